import { markedText, type Mark, type Run } from './marks.js';
import { TableWriter, type Spans } from './table-writer.js';
import { countOf } from './wording.js';

const MAX_INDENT = 8;

/** Writes a page or a Word document as lines: one for each heading, paragraph, item and table row. */
export class PageWriter {
  /** Whether white space is kept, as in `<pre>`. */
  isPreformatted = false;
  readonly #lines: string[] = [];
  readonly #headings: string[] = [];
  /** Addresses wait for the end of the line, so that a phrase which runs through a link can still be found. */
  readonly #addresses: string[] = [];
  /** The open tables. The first takes rows that are in none, as in a fragment. */
  readonly #openTables = [new TableWriter()];
  /** Where each open cell starts among the lines. */
  readonly #cells: { start: number; spans: Spans }[] = [];
  /** The lines of the open heading or title, without their addresses. */
  #heading?: string[];
  #runs: Run[] = [];
  /** What the next line starts with. */
  #marker = '';
  #tables = 0;

  write(text: string, marks: readonly Mark[] = []): void {
    if (text) this.#runs.push({ text, marks });
  }

  addAddress(address: string | undefined): void {
    const trimmed = address?.trim();
    if (trimmed && !/^(#|javascript:|data:)/i.test(trimmed)) this.#addresses.push(` <${trimmed}>`);
  }

  endLine(): void {
    const line = markedText(this.#runs);
    const text = this.isPreformatted
      ? line.replace(/^\r?\n/, '').trimEnd()
      : line.replace(/\s+/g, ' ').trim();
    const addresses = this.#addresses.splice(0).join('');
    this.#runs = [];
    if (!text) {
      // A link around whole blocks closes after its last line.
      if (addresses) this.#lines.push(addresses.trim());
      return;
    }
    this.#lines.push(this.#marker + text + addresses);
    this.#heading?.push(this.#marker + text);
    this.#marker = '';
  }

  /** Level 0 is a page's title, which has no `#`. */
  startHeading(level: number): void {
    this.#heading = [];
    if (level > 0) this.#marker = `${'#'.repeat(level)} ${this.#marker.trimStart()}`;
  }

  endHeading(): void {
    if (this.#heading?.length) this.#headings.push(this.#heading.join(' '));
    this.#heading = undefined;
    this.#marker = '';
  }

  /** The next line starts with `label`, after that of an item or a note which has no line yet. */
  startItem(label: string, depth = 0): void {
    this.#marker ||= '  '.repeat(Math.min(depth, MAX_INDENT));
    if (label) this.#marker += `${label} `;
  }

  endItem(): void {
    this.#marker = '';
  }

  get table(): TableWriter {
    return this.#openTables.at(-1)!;
  }

  startTable(): void {
    this.#tables++;
    this.#openTables.push(new TableWriter());
  }

  endTable(): void {
    this.#openTables.pop();
  }

  endRow(): void {
    for (const line of this.table.endRow()) this.#lines.push(line);
  }

  startCell(spans: Spans): void {
    this.#cells.push({ start: this.#lines.length, spans });
  }

  endCell(): void {
    const cell = this.#cells.pop();
    if (cell && this.table.isInRow) this.table.addCell(this.#lines.splice(cell.start), cell.spans);
  }

  finish(): { text: string; outline: string[] } {
    this.endLine();
    const text = this.#lines.join('\n');
    const size = [countOf(text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0, 'word')];
    if (this.#tables > 0) size.push(countOf(this.#tables, 'table'));
    return { text, outline: [size.join(', '), ...this.#headings] };
  }
}
