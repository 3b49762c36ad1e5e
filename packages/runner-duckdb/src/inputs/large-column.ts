import { readCsvColumn } from '@af/csv/internal';
import { typed } from './csv.js';
import type { TypedValues } from './typed-values.js';

type Cell = string | null;

const MAX_KNOWN_CELLS = 200_000;
const MAX_RETYPINGS = 6;
/** A double keeps every numeral of this many digits. */
const MAX_DIGITS = 15;
const BARE_DECIMAL = /^\d+\.(\d+)$/;
const TIME = String.raw`\d{4}-\d\d-\d\d[T ]([01]\d|2[0-3]):\d\d:\d\d(\.\d{1,6})?`;
/** Spellings that DuckDB casts by itself. One is used only in a column where the table reader gives `example` as `read`. */
const SHORTCUTS = [
  { type: 'BIGINT', pattern: String.raw`-?(0|[1-9]\d{0,14})`, example: '7', read: '7' },
  { type: 'DOUBLE', pattern: String.raw`-?(0|[1-9]\d*)(\.(DECIMALS))?`, example: '1.25', read: '1.25' },
  { type: 'DOUBLE', pattern: String.raw`-?(0|[1-9]\d*)(,\d+)?`, example: '1,25', read: '1.25' },
  { type: 'BOOLEAN', pattern: '(?i)true|false', example: 'true', read: 'true' },
  { type: 'DATE', pattern: String.raw`\d{4}-\d\d-\d\d`, example: '2024-01-31', read: '2024-01-31' },
  { type: 'TIMESTAMP', pattern: TIME, example: '2024-01-31 10:00:00', read: '2024-01-31 10:00:00' },
  { type: 'TIMESTAMPTZ', pattern: `${TIME}Z`, example: '2024-01-31T10:00:00Z', read: '2024-01-31 10:00:00Z' },
];

/**
 * A column of a file that is scanned. A sample decides its type, and each cell that a query reads is held to it. Cells
 * that do not fit join the sample, and the query runs again. So the rules are those of the table reader.
 */
export class LargeColumn {
  typing!: TypedValues;
  /** Whether the file may spell one number in two ways, such as `3.1` and `3.10`. That would make the column text. */
  mayHoldCodes!: boolean;
  #sample: Cell[] = [];
  /** As few cells as decide the type and the notation in the same way as the whole sample. */
  #witnesses: Cell[] = [];
  #misfits: Cell[] = [];
  #retypings = 0;
  /** To how many decimals the sample's numbers are padded with zeros. */
  #padding = 1;
  #areCodesSettled = false;
  readonly #known = new Map<Cell, Cell>();

  constructor(
    readonly name: string,
    cells: readonly Cell[],
    private readonly delimiter: string,
  ) {
    this.learn(cells);
  }

  get isEmpty(): boolean {
    return this.#sample.length === 0;
  }

  get isNumeric(): boolean {
    return /BIGINT|DOUBLE/.test(this.typing.type);
  }

  /** How many decimals the sample's numbers have at most. */
  get decimals(): number {
    return this.typing.values.reduce(
      (most, value) => Math.max(most, /\.(\d{0,8}[1-9])/.exec(value ?? '')?.[1]!.length ?? 0),
      0,
    );
  }

  /** @param pair Two such cells, or none if the file has none. */
  settleCodes(pair: readonly Cell[]): void {
    this.#areCodesSettled = true;
    this.learn(pair);
  }

  forgetMisfits(): void {
    this.#misfits = [];
  }

  learn(cells: readonly Cell[]): void {
    this.#known.clear();
    this.#sample = [...new Set([...cells, ...this.#sample])].filter((cell) => cell !== null);
    this.typing = this.#type(this.#sample);
    this.#padding = paddingIn(this.#sample);
    this.mayHoldCodes = this.#isUnevenlyPadded(this.#sample);
    for (let count = 32; ; count *= 2) {
      this.#witnesses = this.#sample.slice(0, count);
      if (count >= this.#sample.length || this.#read([])) return;
    }
  }

  /** Whether cells did not fit, so that the column now has another type or notation. */
  retype(): boolean {
    if (this.#misfits.length === 0) return false;
    this.learn(this.#misfits.splice(0));
    if (++this.#retypings >= MAX_RETYPINGS) {
      const doubt = { cause: 'its cells are written in several ways.', fix: 'Cast it.' };
      this.typing = { type: 'VARCHAR', values: [], doubt };
      this.mayHoldCodes = false;
    }
    return true;
  }

  /** Each cell as DuckDB casts it, or `undefined` if some do not fit. */
  spell(cells: readonly Cell[]): Cell[] | undefined {
    if (this.#known.size > MAX_KNOWN_CELLS) this.#known.clear();
    const fresh = [...new Set(cells)].filter((cell) => cell !== null && !this.#known.has(cell));
    const values = fresh.length > 0 ? this.#read(fresh) : [];
    if (!values || (!this.mayHoldCodes && this.#isUnevenlyPadded(fresh)))
      return void this.#misfits.push(...fresh);
    fresh.forEach((cell, at) => this.#known.set(cell, values[at] || null));
    return cells.map((cell) => this.#known.get(cell) ?? null);
  }

  /**
   * The SQL of the column's value.
   *
   * @param cell The SQL of its text.
   * @param spelled The SQL that calls `spell`, which is far slower than a cast.
   */
  expression(cell: string, spelled: string): string {
    const { type } = this.typing;
    const shortcut = SHORTCUTS.find(
      (each) => each.type === type && this.#read([each.example])?.[0] === each.read,
    );
    if (!shortcut) return `${spelled}::${type}`;
    const plain = shortcut.example.includes(',') ? `replace(${cell}, ',', '.')` : cell;
    const pattern = shortcut.pattern.replace('DECIMALS', this.#plainDecimals);
    const cast = `try_cast(${plain} AS ${type})`;
    const tests = [`regexp_full_match(${cell}, '${pattern}')`];
    if (type === 'DOUBLE')
      tests[0] += ` AND (strlen(${cell}) <= ${MAX_DIGITS} OR ${cast}::VARCHAR = ${plain})`;
    // For prices, this takes half as long as the pattern.
    if (type === 'DOUBLE' && plain === cell && this.#padding > 1)
      tests.unshift(`try_cast(${cell} AS DECIMAL(${MAX_DIGITS}, ${this.#padding}))::VARCHAR = ${cell}`);
    return `coalesce(CASE ${tests.map((test) => `WHEN ${test} THEN ${cast}`).join(' ')} END, ${spelled}::${type})`;
  }

  /** As `spell`, but cells that do not fit change nothing. */
  #read(cells: readonly Cell[]): readonly Cell[] | undefined {
    const { type, values, currency } = this.#type([...this.#witnesses, ...cells]);
    const isSame =
      type === this.typing.type &&
      currency === this.typing.currency &&
      this.#witnesses.every((_, at) => values[at] === this.typing.values[at]);
    return isSame ? values.slice(this.#witnesses.length) : undefined;
  }

  /** A pattern of decimals. Until the file has been searched for codes, it allows only one spelling of each number. */
  get #plainDecimals(): string {
    return this.#areCodesSettled ? '\\d+' : `\\d{${this.#padding}}|\\d{${this.#padding},}[1-9]`;
  }

  #isUnevenlyPadded(cells: readonly Cell[]): boolean {
    const plain = new RegExp(`^(${this.#plainDecimals})$`);
    return this.typing.type === 'DOUBLE' && decimalsIn(cells).some((digits) => !plain.test(digits));
  }

  #type(cells: readonly Cell[]): TypedValues {
    return typed({ name: this.name, ...readCsvColumn(this.name, cells, this.delimiter) });
  }
}

function decimalsIn(cells: readonly Cell[]): string[] {
  return cells.flatMap((cell) => BARE_DECIMAL.exec(cell ?? '')?.[1] ?? []);
}

function paddingIn(sample: readonly Cell[]): number {
  const decimals = decimalsIn(sample);
  const isPadded = decimals.some((digits) => /\d0$/.test(digits));
  return isPadded ? decimals.reduce((least, { length }) => Math.min(least, length), MAX_DIGITS) : 1;
}
