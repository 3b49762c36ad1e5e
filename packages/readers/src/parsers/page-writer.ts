import { TableWriter, type Spans } from './table-writer.js';

const BLOCKS = new Set(
  `address article aside blockquote body br caption dd details div dl dt fieldset figcaption figure footer form h1 h2 h3
  h4 h5 h6 header hr legend li main nav ol option p pre section summary table title tr ul`.split(/\s+/),
);
const HEADING = /^h([1-6])$/;
const TABLE_SECTIONS = new Set(['thead', 'tbody', 'tfoot']);
/** Unmarked, an old price would read as the price, or run into the new one. */
const STRUCK = new Set(['del', 's', 'strike']);
const MAX_INDENT = 8;

/** Writes HTML's tags and text as lines: one for each heading, paragraph, item and table row. */
export class PageWriter {
  readonly #lines: string[] = [];
  readonly #headings: string[] = [];
  /** The number of each open list's next item, or `undefined` for bullets. */
  readonly #lists: (number | undefined)[] = [];
  readonly #links: (string | undefined)[] = [];
  /** Addresses wait for the end of the line, so that a phrase which runs through a link can still be found. */
  readonly #addresses: string[] = [];
  /** The open tables. The first takes rows that are in none, as in a fragment. */
  readonly #openTables = [new TableWriter()];
  /** Where each open cell starts among the lines. */
  readonly #cells: { start: number; spans: Spans }[] = [];
  /** The lines of the open heading or title, without their addresses. */
  #heading?: string[];
  #line = '';
  #marker = '';
  #preDepth = 0;
  #tables = 0;

  write(text: string): void {
    this.#line += text;
  }

  open(tag: string, attributes: Record<string, string | undefined>): void {
    if (BLOCKS.has(tag) || isCell(tag)) this.#endLine();
    const level = HEADING.exec(tag)?.[1];
    if (level || tag === 'title') this.#heading = [];
    if (level) this.#marker = `${'#'.repeat(Number(level))} `;
    else if (tag === 'li') this.#marker = this.#nextItemMarker();
    else if (tag === 'ul') this.#lists.push(undefined);
    else if (tag === 'ol') this.#lists.push(Number(/^-?\d+/.exec(attributes.start ?? '')?.[0] ?? 1));
    else if (tag === 'a') this.#links.push(attributes.href);
    else if (tag === 'img' && attributes.alt) this.write(` [image: ${attributes.alt}] `);
    else if (tag === 'sup') this.write('^');
    else if (STRUCK.has(tag)) this.write('~~');
    else if (tag === 'pre') this.#preDepth++;
    else if (tag === 'table') this.#startTable();
    else if (tag === 'tr') this.#table.startRow();
    else if (isCell(tag)) this.#cells.push({ start: this.#lines.length, spans: attributes });
  }

  close(tag: string): void {
    if (BLOCKS.has(tag) || isCell(tag)) this.#endLine();
    if (HEADING.test(tag) || tag === 'title') this.#endHeading();
    else if (tag === 'li') this.#marker = '';
    else if (tag === 'ul' || tag === 'ol') this.#lists.pop();
    else if (tag === 'a') this.#endLink();
    else if (tag === 'button' || tag === 'label') this.write(' ');
    else if (STRUCK.has(tag)) this.#endStruck();
    else if (tag === 'pre') this.#preDepth--;
    else if (tag === 'table') this.#openTables.pop();
    else if (TABLE_SECTIONS.has(tag)) this.#table.endSection();
    else if (tag === 'tr') this.#endRow();
    else if (isCell(tag)) this.#endCell();
  }

  finish(): { text: string; headings: string[]; tables: number } {
    this.#endLine();
    return { text: this.#lines.join('\n'), headings: this.#headings, tables: this.#tables };
  }

  #nextItemMarker(): string {
    const depth = Math.max(this.#lists.length - 1, 0);
    const number = this.#lists[depth];
    if (number !== undefined) this.#lists[depth] = number + 1;
    return '  '.repeat(Math.min(depth, MAX_INDENT)) + (number === undefined ? '- ' : `${number}. `);
  }

  #endLink(): void {
    const address = this.#links.pop()?.trim();
    if (address && !/^(#|javascript:|data:)/i.test(address)) this.#addresses.push(` <${address}>`);
  }

  #endHeading(): void {
    if (this.#heading?.length) this.#headings.push(this.#heading.join(' '));
    this.#heading = undefined;
    this.#marker = '';
  }

  /** An empty one, as pages use for an icon, leaves no mark. */
  #endStruck(): void {
    this.#line = this.#line.endsWith('~~') ? this.#line.slice(0, -2) : `${this.#line}~~`;
  }

  #endLine(): void {
    const text =
      this.#preDepth > 0
        ? this.#line.replace(/^\r?\n/, '').trimEnd()
        : this.#line.replace(/\s+/g, ' ').trim();
    const addresses = this.#addresses.splice(0).join('');
    this.#line = '';
    if (!text) {
      // A link around whole blocks closes after its last line.
      if (addresses) this.#lines.push(addresses.trim());
      return;
    }
    const line = this.#marker + text;
    this.#lines.push(line + addresses);
    this.#heading?.push(line);
    this.#marker = '';
  }

  get #table(): TableWriter {
    return this.#openTables.at(-1)!;
  }

  #startTable(): void {
    this.#tables++;
    this.#openTables.push(new TableWriter());
  }

  #endRow(): void {
    for (const line of this.#table.endRow()) this.#lines.push(line);
  }

  #endCell(): void {
    const cell = this.#cells.pop();
    if (cell && this.#table.isInRow) this.#table.addCell(this.#lines.splice(cell.start), cell.spans);
  }
}

function isCell(tag: string): boolean {
  return tag === 'td' || tag === 'th';
}
