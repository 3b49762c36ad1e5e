import { saveFile } from '../save-file.js';
import { csvFile } from './csv-file.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { ReactElement } from 'react';
import type { TableData } from './table-data.js';

interface Props {
  readonly table: TableData;
  readonly meta: ArtifactMeta;
  readonly shownRows: number;
  readonly shownColumns?: number;
}

/** Says how much of a table is shown above it, and offers all of it. */
export function TableFooter({ table, meta, shownRows, shownColumns = Infinity }: Props): ReactElement {
  const { rowCount, columns, notes } = table;
  const rows = `${rowCount.toLocaleString()} ${rowCount === 1 ? 'row' : 'rows'}`;
  const facts = [
    shownRows < rowCount ? `The first ${shownRows.toLocaleString()} of ${rows}` : rows,
    shownColumns < columns.length &&
      `the first ${shownColumns} of ${columns.length.toLocaleString()} columns`,
    ...notes,
  ];
  return (
    <p className="af-note af-footer">
      <span>{facts.filter(Boolean).join(' · ')}</span>
      <button type="button" className="af-button" onClick={() => saveFile(csvFile(table, meta.label))}>
        Download CSV
      </button>
    </p>
  );
}
