import { refuse } from '../base/checks.js';
import { assertOptions, rule } from '../base/options.js';
import { evictedFile } from '../claim-check/evicted.js';
import { conversationOf } from '../dispatch/context.js';
import { messageWithFiles } from '../turns/user-message.js';
import type { Attached } from '../claim-check/attach.js';
import type { Setup } from '../dispatch/setup.js';
import type { NamedFile } from '../text/file.js';
import type { LLMMessage } from '../vocabulary/model.js';
import type { LoopRun } from './step.js';

export type Attachment = NamedFile;

interface UserInput {
  readonly message: string;
  readonly attachments?: readonly Attachment[];
  /** Called once the message is saved and its attachments' data is needed no more, before the model is asked. */
  readonly onAttached?: () => void;
}

export type RunInput = string | UserInput;

/** The user's message. Its attachments are stored, and a ticket for each follows the text. */
export async function userMessage(
  { message, attachments = [] }: UserInput,
  setup: Setup,
  run: LoopRun,
): Promise<LLMMessage> {
  if (attachments.length === 0) return { role: 'user', content: message };
  const conversation = conversationOf({ setup, run });
  if (!conversation) refuse('Attachments need a store. Give one to Agent.create({ artifacts }).');

  const attached: Attached[] = [];
  for (const file of attachments) attached.push(await conversation.attach(file));
  // An aborted run has already ended. Saving its message now would leave a turn that stays open.
  run.signal.throwIfAborted();
  return messageWithFiles(
    message,
    attached.map(({ attachment }) => attachment),
    attached.map(({ attachment, text }) =>
      run.evicted.has(attachment.ref) ? evictedFile(attachment) : text,
    ),
  );
}

const ATTACHMENT = rule.group(
  {
    name: rule.such((name) => typeof name === 'string' && name !== '', 'must be a file name'),
    data: rule.such((data) => data !== null, "must be the file's text or bytes"),
    mediaType: rule.text,
  },
  ['name', 'data'],
);

export function checkedInput(input: RunInput): UserInput {
  if (typeof input === 'string') return { message: input };
  const attachments = rule.listOf(ATTACHMENT, 'must be an array of { name, data }');
  assertOptions("A run's input", input, { message: rule.text, attachments, onAttached: rule.callback }, [
    'message',
  ]);
  return input;
}
