import { analyse } from '../demo/analyse.js';
import { readDataset } from '../demo/dataset.js';
import { renderReport } from '../demo/report.js';
import { generatedSales } from '../demo/sales.js';
import { parseCommandLine } from '../input/command-line.js';
import { STORE_HELP, STORE_OPTION } from '../input/place.js';
import { DEFAULT_SESSION } from '../input/scope-flags.js';
import { print, printError, printJson } from '../output/terminal.js';
import { withStore } from '../stores/artifacts.js';

export const help = `Usage: af demo [FILE] [OPTIONS]

Has an agent load, profile, chart, query and page through a JSON array or CSV file (default:
48,000 generated sales rows), and counts the tokens that its model read. The model is scripted, so it
runs offline. The rows and the chart stay in session "${DEFAULT_SESSION}" for an hour.

  --json             Print { rows, payloadTokens, contextTokens, answer }
${STORE_HELP}`;

// A budget would evict what others keep in the session. With a ttl, each demo clears only what has expired.
const RETENTION = { ttlMs: 60 * 60 * 1000 };

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseCommandLine(args, { ...STORE_OPTION, json: { type: 'boolean' } }, 1);
  const [file] = positionals;
  const dataset = file === undefined ? generatedSales() : await readDataset(file);
  for (const note of dataset.notes) printError(`note: ${note}`);
  const analysis = await withStore({ ...values, retention: RETENTION, writes: true }, (store) =>
    analyse(dataset, store),
  );
  const { payloadTokens, contextTokens, answer } = analysis;
  if (values.json) printJson({ rows: dataset.rows.length, payloadTokens, contextTokens, answer });
  else print(renderReport(dataset, analysis, values.store));
}
