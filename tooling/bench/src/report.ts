import { readFile, writeFile } from 'node:fs/promises';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { textOfCell, type Comparison, type Figure, type Row } from './measure.js';
import { plot } from './plot.js';

const DOCS = new URL('../../../docs/', import.meta.url);

const rounded = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

const isComparison = (row: Row): row is Comparison => 'cells' in row;

/** The head of the table that a row belongs in. */
export function headOf(row: Row): string {
  if (!isComparison(row))
    return '| Work | Against | af | That | Ratio | Target |\n| --- | --- | --: | --: | --: | --- |';
  const names = row.cells.map(({ contender }) => contender);
  return `| Tokens | ${names.join(' | ')} |\n| --- |${' --: |'.repeat(names.length)}`;
}

export function lineOf(row: Row): string {
  return isComparison(row) ? comparisonLine(row) : figureLine(row);
}

function comparisonLine({ work, cells }: Comparison): string {
  return `| ${[work, ...cells.map(textOfCell)].join(' | ')} |`;
}

function figureLine({ work, against, unit, ours, theirs, target }: Figure): string {
  const amount = (value: number): string => {
    if (unit === 'tokens' || unit === 'count') return value.toLocaleString('en');
    return unit === 'ms' && theirs < 1
      ? `${rounded.format(value * 1000)} µs`
      : `${rounded.format(value)} ${unit}`;
  };
  const cells = [work, against, amount(ours), amount(theirs)];
  const ratio = theirs === 0 ? '' : `${(ours / theirs).toFixed(2)}×`;
  if (!target) return `| ${[...cells, ratio, ''].join(' | ')} |`;
  const [limit, most] =
    'times' in target
      ? [`${target.times}×`, target.times * theirs]
      : [`+${target.plus} ${unit}`, theirs + target.plus];
  return `| ${[...cells, ratio, `≤ ${limit}${ours <= most ? '' : ' **missed**'}`].join(' | ')} |`;
}

/** Replaces one suite's marked part of the page, and draws the plot if the suite has rows for it. */
export async function writeDocs(suite: string, rows: readonly Row[]): Promise<void> {
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}, Node ${process.versions.node}.`;

  const page = fileURLToPath(new URL('benchmarks.md', DOCS));
  let text = await readFile(page, 'utf8');
  text = withPart(text, 'machine', machine);
  text = withPart(text, suite, [headOf(rows[0]!), ...rows.map(lineOf)].join('\n'));
  await writeFile(page, await format(text, { ...(await resolveConfig(page)), filepath: page }));

  const plotted = rows.filter(isComparison).filter(({ isPlotted }) => isPlotted);
  if (plotted.length > 0) await writeFile(new URL('tokens.svg', DOCS), await plot(plotted));
}

function withPart(page: string, name: string, part: string): string {
  const marked = new RegExp(`(?<=<!-- ${name} -->).*?(?=<!-- end -->)`, 's');
  if (!marked.test(page)) {
    throw new Error(`docs/benchmarks.md has no place for "${name}". Add <!-- ${name} --> and <!-- end -->.`);
  }
  return page.replace(marked, () => `\n\n${part}\n\n`);
}
