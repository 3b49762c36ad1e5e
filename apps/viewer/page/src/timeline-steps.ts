import { formatBytes } from '@af/react';
import { readUserMessage } from '../../src/wire/user-message.js';
import type { ObservedStep, SessionTurn } from '@af/agent';

export interface Step {
  readonly title: string;
  readonly detail: string;
  /** Milliseconds into the recorded run. What came before that has none. */
  readonly at?: number;
}

/** A remark of the model's, or a call. */
type Move =
  | { readonly type: 'model'; readonly text: string }
  | Pick<Extract<ObservedStep, { type: 'tool' }>, 'type' | 'name' | 'args' | 'result' | 'error'>;

/** A recording begins at the turn's last pick or retry. The transcript supplies what came before. */
export function stepsOf(turn: SessionTurn, recorded: readonly ObservedStep[]): Step[] {
  const { text, attachments } = readUserMessage(turn.messages[0]);
  const uploads = attachments.map((file) => ({ title: `You upload ${file.name}`, detail: json(file) }));
  return [
    ...uploads,
    { title: 'You ask', detail: text },
    ...unrecordedMoves(turn, recorded).flatMap(describeMove),
    ...recorded
      .filter((step) => !isUpload(step))
      .flatMap((step) => describeRecorded(step).map((described) => ({ ...described, at: step.at }))),
  ];
}

function isUpload(step: ObservedStep): boolean {
  return (
    step.type === 'artifact' &&
    step.event.type === 'agentfootprint.artifacts.minted' &&
    !step.event.payload.tool
  );
}

function unrecordedMoves(turn: SessionTurn, recorded: readonly ObservedStep[]): Move[] {
  const kindOf = (step: Move | ObservedStep): string =>
    step.type === 'tool' ? `tool ${step.name}` : step.type;
  const moves = movesOf(turn);
  for (const step of recorded) {
    const index = moves.findLastIndex((move) => kindOf(move) === kindOf(step));
    if (index !== -1) moves.splice(index, 1);
  }
  return moves;
}

function movesOf({ messages }: SessionTurn): Move[] {
  return messages.flatMap(({ role, content, toolCalls = [] }, position) => {
    const remarks: Move[] = role === 'assistant' && content ? [{ type: 'model', text: content }] : [];
    const calls = toolCalls.map(({ name, args }, index): Move => {
      const { content: result, error } = messages[position + 1 + index] ?? {};
      return { type: 'tool', name, args, result, error };
    });
    return [...remarks, ...calls];
  });
}

function describeRecorded(step: ObservedStep): Step[] {
  if (step.type === 'tool') return describeMove(step);
  if (step.type === 'model') return describeMove({ type: 'model', text: step.text });
  // The question is a step already, and a run that paused or failed stores no recording.
  if (step.type !== 'artifact') return [];
  const { type, payload } = step.event;
  const size = 'bytes' in payload ? ` ${formatBytes(payload.bytes)}` : '';
  return [{ title: `Ticket ${type.split('.').at(-1)}${size}`, detail: json(payload) }];
}

function describeMove(move: Move): Step[] {
  if (move.type === 'model') return [{ title: 'The model answers', detail: move.text }];
  const { name, args = {}, result = '', error } = move;
  // Each of the analyst's tools that asks the person takes a `question`.
  const { question, ...offered } = Object(args) as Record<string, unknown>;
  if (typeof question === 'string' && !error)
    return [
      { title: 'The analyst asks', detail: `${question}\n\n${json(offered)}` },
      { title: 'You choose', detail: result },
    ];
  return [
    { title: `${name} ${error ? 'fails' : 'runs'}`, detail: `${json(args)}\n\nThe model read:\n${result}` },
  ];
}

function json(value: unknown): string {
  return JSON.stringify(value, null, 2);
}
