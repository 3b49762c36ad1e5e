import { readCell, type ShownCell, type StoredCell } from './xlsx-cells.js';
import { Grid, isRowNumber, MAX_COLUMNS, positionOf, type Position } from './xlsx-grid.js';
import type { ReportDoubt } from './xlsx-notes.js';
import { isTrue, relationshipId, type Attributes, type XmlVisitor } from './xlsx-parts.js';
import { hidden, RichText, struck } from './xlsx-strings.js';
import type { Workbook } from './xlsx-workbook.js';

interface Link {
  readonly position: Position;
  readonly relationshipId: string | undefined;
}

/** What the cells of one column have had so far. */
interface ColumnFacts {
  readonly units: Set<string>;
  readonly rowsWithDateOnly: number[];
  hasTimes: boolean;
}

/** A longer text is not repeated in each row that it spans. */
const MAX_REPEATED_CHARS = 200;

/** Fills a grid from a sheet's XML. Call `finish` afterwards, also if the XML was damaged. */
export class SheetReader implements XmlVisitor {
  readonly grid = new Grid();
  readonly links: Link[] = [];
  /** For each form control, the id of its shape in the drawing and of the relationship to its state. */
  readonly controls = new Map<string | undefined, string | undefined>();
  /** The currencies and other units that the formats of its numbers show. */
  readonly units = new Set<string>();
  /** Whether a formula has a result other than 0, which some programs write in place of every result. */
  hasCalculated = false;
  private readonly columns: (ColumnFacts | undefined)[] = [];
  private readonly merges: [Position, Position][] = [];
  private readonly string = new RichText();
  /** A row or a cell without an address follows the one before it. */
  private position: Position = { row: -1, column: -1 };
  private cell: StoredCell | undefined;

  constructor(
    private readonly workbook: Workbook,
    private readonly report: ReportDoubt,
  ) {}

  open(name: string, attributes: Attributes): void {
    if (name === 'c') {
      this.position = positionOf(attributes.r) ?? {
        row: this.position.row,
        column: this.position.column + 1,
      };
      this.cell = { attributes };
    } else if (this.cell) this.string.open(name, attributes);
    else if (name === 'row') this.openRow(attributes);
    else if (name === 'col') this.openColumns(attributes);
    else if (name === 'control') this.controls.set(attributes.shapeId, relationshipId(attributes));
    else if (name === 'mergeCell') {
      const [first, last] = (attributes.ref ?? '').split(':').map((address) => positionOf(address));
      if (first && last) this.merges.push([first, last]);
    } else if (name === 'hyperlink') {
      const position = positionOf(attributes.ref);
      if (position) this.links.push({ position, relationshipId: relationshipId(attributes) });
    }
  }

  close(name: string, text: string): void {
    if (!this.cell) return;
    if (name === 'v') this.cell.value = text.trim();
    else if (name === 'c') {
      this.addCell(this.cell);
      this.cell = undefined;
    } else if (name === 'f') this.cell.formula = text;
    else if (name === 'is') this.cell.inlineString = this.string.take();
    else this.string.close(name, text);
  }

  finish(): void {
    // Dates in one column have one spelling, so that they compare as text.
    this.columns.forEach((facts, column) => {
      for (const row of facts?.hasTimes ? facts.rowsWithDateOnly : []) {
        const position = { row, column };
        this.grid.set(position, `${this.grid.valueAt(position)}T00:00:00`, this.grid.textAt(position));
      }
    });
    for (const [first, last] of this.merges) this.merge(first, last);
  }

  private openRow({ r, hidden: isHidden, ht }: Attributes): void {
    const row = isRowNumber(Number(r)) ? Number(r) - 1 : this.position.row + 1;
    this.position = { row, column: -1 };
    if (isTrue(isHidden) || Number(ht) === 0) this.grid.hiddenRows.add(row);
  }

  private openColumns({ min, max, hidden: isHidden, width }: Attributes): void {
    if (!isTrue(isHidden) && Number(width) !== 0) return;
    for (let number = Math.max(Number(min), 1); number <= Math.min(Number(max), MAX_COLUMNS); number++) {
      this.grid.hiddenColumns.add(number - 1);
    }
  }

  private addCell(stored: StoredCell): void {
    const { grid, position } = this;
    const style = this.workbook.styles[Number(stored.attributes.s ?? 0)];
    const cell = readCell(stored, this.workbook.strings, style?.format);
    if (!cell) return;
    if (grid.hiddenRows.has(position.row) && !grid.rows[position.row]) this.report('hiddenRow', position);
    grid.set(position, cell.value, cell.text);
    if (style?.isStruck && !grid.textAt(position).includes('~~')) {
      grid.set(position, cell.value, struck(grid.textAt(position)));
      this.report('struck', position);
    }
    if (stored.formula !== undefined && stored.value) {
      if (stored.value !== '0') this.hasCalculated = true;
      else this.report('placeholder', position);
    }
    this.recordInColumn(cell, typeof cell.value === 'number' ? style?.format.unit : undefined);
  }

  private recordInColumn({ kind }: ShownCell, unit: string | undefined): void {
    const { position } = this;
    let facts = this.columns[position.column];
    if (!facts) {
      facts = this.columns[position.column] = { units: new Set(), rowsWithDateOnly: [], hasTimes: false };
      if (this.grid.hiddenColumns.has(position.column)) this.report('hiddenColumn', position);
    }
    if (kind === 'date') facts.rowsWithDateOnly.push(position.row);
    else if (kind === 'dateAndTime') facts.hasTimes = true;
    else if (kind && kind !== 'time') this.report(kind, position);
    if (unit && !facts.units.has(unit)) {
      this.units.add(unit);
      if (facts.units.add(unit).size === 2) this.report('mixedUnits', position);
    }
  }

  /** A label stands in each row that it spans. A number stands once, since a sum would count it again. */
  private merge(first: Position, last: Position): void {
    const { grid } = this;
    const value = grid.valueAt(first);
    const text = grid.textAt(first);
    const isLabel = typeof value === 'string' && value.length <= MAX_REPEATED_CHARS;
    for (let row = first.row; row <= Math.min(last.row, grid.rows.length); row++) {
      const width = grid.rows[row]?.values.length ?? 0;
      for (let column = first.column; column <= Math.min(last.column, width - 1); column++) {
        const covered = grid.textAt({ row, column });
        if (!covered || (row === first.row && column === first.column)) continue;
        if (isLabel && covered === text) continue;
        grid.set({ row, column }, grid.valueAt({ row, column }), hidden(covered));
        this.report('hidden', { row, column });
      }
      const start = { row, column: first.column };
      if (isLabel && width > 0 && !grid.textAt(start)) grid.set(start, value, text);
    }
    if (typeof value === 'number' && last.row > first.row) this.report('mergedNumber', first);
  }
}
