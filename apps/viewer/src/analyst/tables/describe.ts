import type { TableDescription } from '@af/runner-duckdb';
import type { Column } from './table.js';

const NUMBER = /^(U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\([\d, ]+\))$/;
const DATE = /^(DATE|TIMESTAMP[\w ]*)$/;

/** A column as the SQL runner describes it, for a person. */
export function columnOf({
  name,
  type,
  currency,
  doubt,
  localColumn,
}: TableDescription['columns'][number]): Column {
  return {
    name,
    type: NUMBER.test(type) ? 'number' : DATE.test(type) ? 'date' : type === 'VARCHAR' ? 'text' : 'other',
    ...(currency && { currency }),
    ...(localColumn && { localColumn }),
    ...(doubt && { doubt: `${asSentence(doubt.cause)} ${doubt.fix}` }),
  };
}

export function asSentence(note: string): string {
  return note.charAt(0).toUpperCase() + note.slice(1);
}
