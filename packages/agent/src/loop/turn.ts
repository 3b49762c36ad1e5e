import { refuse } from '../base/checks.js';
import { deleteJournal } from '../claim-check/scripts/journal.js';
import { newRunId } from '../events/events.js';
import { newProgress } from '../turns/progress.js';
import { checkedInput, userMessage, type RunInput } from './input.js';
import { scopeOf, type RunOptions } from './options.js';
import { Run, settingsFor, type RunHost, type RunSettings } from './run.js';
import type { Turn } from './outcome.js';

export async function startTurn(host: RunHost, given: RunInput, options: RunOptions): Promise<Turn> {
  const input = checkedInput(given);
  const settings = newSettings(host, options);
  const { runId, scope, ledger } = settings;
  const progress = (await ledger?.prepare(runId)) ?? newProgress(runId, []);
  const run = new Run(host, settings, progress);
  return run.drive({ message: input.message }, async () => {
    progress.messages.push(await userMessage(input, host.blueprint.setup, run));
    const cancelled = (await ledger?.begin(progress)) ?? [];
    input.onAttached?.();
    const store = host.blueprint.services.claimCheck?.store;
    if (store) await Promise.allSettled(cancelled.map((journal) => deleteJournal(store, scope, journal)));
  });
}

export async function retryTurn(host: RunHost, options: RunOptions): Promise<Turn> {
  const settings = newSettings(host, options);
  if (!settings.ledger) refuse('A retry needs a sessionId, and an agent that was given sessions.');
  // From its first entry on, the new turn must not look like one that a second retry could take up.
  host.running.add(settings.runId);
  try {
    const progress = await settings.ledger.retry(settings.runId, host.running);
    const { content, userText = content } = progress.messages[0]!;
    return await new Run(host, settings, progress).drive({ message: userText });
  } finally {
    host.running.delete(settings.runId);
  }
}

function newSettings({ blueprint }: RunHost, options: RunOptions): RunSettings {
  const runId = newRunId();
  return settingsFor(blueprint, { ...options, runId, scope: scopeOf(options, runId) });
}
