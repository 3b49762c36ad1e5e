import { attempt, call, CannotAnswer, refIn, textOf, type Script } from './script.js';
import { over } from './sql.js';
import { counted, figure } from './wording.js';
import type { Source } from './files.js';

const MAX_ROWS = 200_000;

/** Shows as many of the first rows as one result can hold. */
export function* showTable({ label, table }: Source): Script<string[]> {
  for (let count = Math.min(table.rowCount, MAX_ROWS); count > 0; count = Math.floor(count / 2)) {
    const result = yield* attempt('sql', over(table.ref, `FROM data LIMIT ${count}`));
    if (result.isError && result.text.includes('over the limit')) continue;

    const whole = counted(table.rowCount, 'row');
    const title = `${label}: ${count < table.rowCount ? `the first ${figure(count)} of ${whole}` : whole}`;
    yield* call('present', { ref: refIn(textOf(result)), as: 'table', label: title });
    return [`${title}.`, ...table.columns.flatMap(({ name, doubt }) => (doubt ? `${name}: ${doubt}` : []))];
  }
  throw new CannotAnswer(`The first row of ${label} is too large to show.`);
}
