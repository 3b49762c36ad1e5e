import { STORE_OPTION } from '../input/place.js';
import { DEFAULT_SESSION } from '../input/scope-flags.js';
import { formatNumber, plural } from '../output/format.js';
import { withoutPassword } from '../output/passwords.js';
import { ownCommand, paint, printable, table } from '../output/terminal.js';
import type { Analysis, Step } from './analyse.js';
import type { Chart } from './chart.js';
import type { Dataset } from './dataset.js';
import { tokensIn } from './tokens.js';

const BAR_WIDTH = 36;
// At most 88 characters, ending after a comma or a space where there is one.
const WRAPPED_LINE = /.{1,88}$|.{40,87}[, ]|.{1,88}/gu;

export function renderReport(dataset: Dataset, analysis: Analysis, storeLocation: string): string {
  const { steps, answer, chart } = analysis;
  const sections = [
    `${paint('bold', `af demo: ${printable(dataset.name)}, ${plural(dataset.rows.length, 'row')}`)}
The model is scripted, and decides only from what it is sent. The tools and the store are real.`,
    ...steps.map(renderStep),
    section('Answer', answer.split('\n').map(printable).join('\n')),
    chart && section(printable(chart.spec.title), renderBars(chart.spec)),
    section('Tokens (o200k)', renderTokens(analysis)),
    paint('dim', renderNextSteps(analysis, storeLocation)),
  ];
  return sections.filter(Boolean).join('\n\n');
}

function renderNextSteps({ chart }: Analysis, storeLocation: string): string {
  return [
    `Kept for an hour in ${printable(withoutPassword(storeLocation))}, session "${DEFAULT_SESSION}".`,
    `List it:   ${ownCommand()} ls`,
    chart && `The chart: ${ownCommand()} cat ${chart.ref}`,
    storeLocation !== STORE_OPTION.store.default && 'Add the same --store to each.',
  ]
    .filter(Boolean)
    .join('\n');
}

function section(title: string, body: string): string {
  return `${paint('bold', title)}\n${body.replace(/^/gm, '   ')}`;
}

function renderStep({ tool, args, result }: Step, index: number): string {
  const lines = result.split('\n').flatMap((line) => printable(line).match(WRAPPED_LINE) ?? []);
  const quoted = lines.map((line) => paint('dim', `│ ${line}`));
  const heading = `The model read ${plural(tokensIn(result), 'token')}:`;
  const code = (args as { code?: string }).code?.split('\n').map(printable) ?? [];
  const title = `${index + 1}. ${tool}${code.length > 0 ? '' : ` ${JSON.stringify(args)}`}`;
  return section(title, [...code, heading, ...quoted].join('\n'));
}

function renderBars({ data }: Chart): string {
  return bars(data.values.map(({ label, rows }) => [label, rows]));
}

function renderTokens({ payloadTokens, contextTokens, requests }: Analysis): string {
  const ratio = payloadTokens / contextTokens;
  const verdict =
    ratio > 1
      ? `The model read ${formatNumber(Number(ratio.toFixed(ratio < 10 ? 1 : 0)))} times fewer tokens than the rows hold.`
      : 'Data this small costs less than the conversation about it. Tickets pay off on larger files.';
  return `${bars([
    ['The rows, as JSON', payloadTokens],
    ['All that the model read', contextTokens],
  ])}
${paint('green', verdict)}
That counts all ${requests} requests, each with its system prompt, tool schemas and history.`;
}

function bars(entries: readonly [label: string, count: number][]): string {
  const max = Math.max(...entries.map(([, count]) => count));
  const digits = formatNumber(max).length;
  const bar = (count: number): string =>
    '█'.repeat(Math.round((count / max) * BAR_WIDTH)) || (count ? '▏' : '');
  return table(entries.map(([label, count]) => [label, formatNumber(count).padStart(digits), bar(count)]));
}
