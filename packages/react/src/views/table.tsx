import { useMemo, useRef, type ReactElement } from 'react';
import { useVirtualizer } from '@tanstack/react-virtual';
import { defineView, type ArtifactView } from '../registry.js';
import { JSON_TYPES } from './payload.js';
import { DELIMITED_TYPES, readTable, textOf, type TableColumn, type TableData } from './table-data.js';
import { TableFooter } from './table-footer.js';
import type { ArtifactMeta } from '@af/artifacts-core';

const ROW_PX = 32;
/** Firefox lays out nothing taller than about 17 million pixels. */
const MAX_ROWS = 500_000;
const MAX_COLUMNS = 100;
const MAX_CELL_CHARS = 500;
const SAMPLE_ROWS = 200;

/** Only the rows in sight are in the document. */
function Table({ data, meta }: { data: TableData; meta: ArtifactMeta }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const count = Math.min(data.rowCount, MAX_ROWS);
  const columns = useMemo(
    () => data.columns.slice(0, MAX_COLUMNS).map((each) => sized(each, count)),
    [data, count],
  );
  const rows = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    scrollMargin: ROW_PX,
    overscan: 10,
  });
  const grid = {
    gridTemplateColumns: columns.map(({ chars }) => `minmax(${chars}ch, ${chars}fr)`).join(' '),
    height: ROW_PX,
  };
  const size = {
    height: (count + 1) * ROW_PX,
    minWidth: `${columns.reduce((sum, { chars }) => sum + chars, 0)}ch`,
  };

  return (
    <>
      <div
        ref={scroller}
        className="af-table"
        role="table"
        aria-label={meta.label}
        aria-rowcount={count + 1}
        tabIndex={0}
      >
        <div role="rowgroup" style={size}>
          <div role="row" aria-rowindex={1} className="af-head" style={grid}>
            {columns.map(({ name, className }) => (
              <span key={name} role="columnheader" className={className} title={name}>
                {name}
              </span>
            ))}
          </div>
          {rows.getVirtualItems().map(({ index, start }) => (
            <div key={index} role="row" aria-rowindex={index + 2} style={{ ...grid, top: start }}>
              {columns.map(({ name, className, textAt }) => (
                <span key={name} role="cell" className={className} title={textAt(index)}>
                  {textAt(index)}
                </span>
              ))}
            </div>
          ))}
        </div>
      </div>
      <TableFooter table={data} meta={meta} shownRows={count} shownColumns={columns.length} />
    </>
  );
}

function sized(
  column: TableColumn,
  rowCount: number,
): { name: string; className?: string; chars: number; textAt: (row: number) => string } {
  const textAt = (row: number): string => textOf(column.valueAt(row)).slice(0, MAX_CELL_CHARS);
  const sample = Array.from({ length: Math.min(rowCount, SAMPLE_ROWS) }, (_, row) => textAt(row).length);
  const chars = Math.min(Math.max(column.name.length, 4, ...sample), 40) + 5;
  return { name: column.name, className: column.isNumeric ? 'af-number' : undefined, chars, textAt };
}

export const tableView: ArtifactView = defineView({
  name: 'table',
  mediaTypes: [...JSON_TYPES, ...DELIMITED_TYPES, 'application/x-ndjson'],
  read: readTable,
  component: Table,
});
