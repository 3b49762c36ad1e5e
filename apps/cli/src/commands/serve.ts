import { parseCommandLine, portNumber, UsageError, wholeNumber } from '../input/command-line.js';
import { STORE_HELP, STORE_OPTION } from '../input/place.js';
import { loadOptional } from '../process/load-optional.js';
import { print } from '../output/terminal.js';
import { stopController, sweepUntil } from '../process/service.js';
import { withStore } from '../stores/artifacts.js';
import { keepOutOfGit } from '../stores/git-ignore.js';

export const help = `Usage: af serve [OPTIONS]

Serves an analyst agent and its page on loopback. Drop in a CSV, JSON or Parquet file,
and ask about it.

  --model PROVIDER:ID
                     A model of anthropic, openai or google, with that vendor's usual
                     key variable (default: a scripted analyst)
  --silence SECONDS  How long that model may send nothing (default: 60)
  --port N           The port; 0 takes any that is free (default: 4173)
  --ttl SECONDS      How long an artifact is kept (default: a week)
  --sessions FILE    Where conversations are kept (default: .af/sessions.db)
${STORE_HELP}`;

const OPTIONS = {
  ...STORE_OPTION,
  model: { type: 'string' },
  silence: { type: 'string', default: '60' },
  port: { type: 'string', default: '4173' },
  ttl: { type: 'string', default: '604800' },
  sessions: { type: 'string', default: '.af/sessions.db' },
} as const;

export async function run(args: string[]): Promise<void> {
  const { values } = parseCommandLine(args, OPTIONS);
  // Read as a path, a URL would become folders named for its password.
  if (values.sessions.includes('://')) throw new UsageError('--sessions takes a file here, not a URL.');
  const port = portNumber(values.port);
  const silenceMs = wholeNumber('silence', values.silence)! * 1000;
  const retention = { ttlMs: wholeNumber('ttl', values.ttl)! * 1000 };
  const { startViewer } = await loadOptional('@af/viewer', 'af serve', () => import('@af/viewer'));
  keepOutOfGit(values.sessions, { create: true });
  await withStore({ ...values, retention, writes: true }, async (store) => {
    const viewer = await startViewer({
      store,
      sessionsFile: values.sessions,
      model: values.model,
      silenceMs,
      port,
    });
    const { signal } = stopController();
    print(`Open ${viewer.url}`);
    print(`The model is ${values.model ?? 'scripted; --model picks a real one'}. Ctrl+C stops.`);
    await sweepUntil(store, signal);
    await viewer.close();
  });
}
