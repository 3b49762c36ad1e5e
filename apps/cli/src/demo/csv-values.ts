import { clip } from '../format.js';

export interface TypedColumn {
  readonly values: (string | number | null)[];
  /** Why a column that looks numeric was left as text. */
  readonly doubt?: string;
}

// No leading zero is a number here: 02134 is a postal code.
const NOTATIONS = [
  {
    pattern: /^[+-]?(?=\.?\d)(0|[1-9]\d*|[1-9]\d{0,2}([, ']\d{3})+)?(\.\d+)?(e[+-]?\d+)?$/i,
    group: /[, ']/g,
  },
  { pattern: /^[+-]?(0|[1-9]\d*|[1-9]\d{0,2}([. ']\d{3})+)(,\d+)?(e[+-]?\d+)?$/i, group: /[. ']/g },
];
const WITH_UNIT = /^-?(\p{Sc} ?-?[\d.,]+|[\d.,]+ ?[%\p{Sc}])$/u;
const NO_VALUE = /^(|-|#?n\/?a|null|nan)$/i;

/** A column becomes numbers only if every cell is one, in one notation. An empty cell is `null`. */
export function typeColumn(cells: readonly string[], delimiter: string): TypedColumn {
  const text = cells.map((cell) => cell || null);
  const spelled = cells.map((cell) => (NO_VALUE.test(cell) ? null : normalise(cell)));
  if (spelled.every((cell) => cell === null)) return { values: text };

  const [values, other] = NOTATIONS.filter(({ pattern }) =>
    spelled.every((cell) => cell === null || pattern.test(cell)),
  ).map(({ group }) =>
    spelled.map((cell) => (cell === null ? null : Number(cell.replace(group, '').replace(',', '.')))),
  );
  if (!values) return { values: text, doubt: doubtAboutMixture(spelled) };

  const rounded = values.findIndex((value, row) => value !== null && !isExact(value, cells[row] ?? ''));
  if (rounded >= 0)
    return { values: text, doubt: `${clip(cells[rounded] ?? '', 40)} is too long for an exact number.` };

  // 1.234 is a decimal unless semicolons suggest otherwise; 1,234 could be either in any file.
  const disputed = other && cells.find((_, row) => values[row] !== other[row]);
  if (disputed && (disputed.includes(',') || delimiter === ';')) {
    const doubt = `${disputed} could be a decimal or thousands. Save it without thousands separators, and with other than three decimals.`;
    return { values: text, doubt };
  }
  return { values };
}

function normalise(cell: string): string {
  return cell.replace('−', '-').replaceAll('’', "'").replace(/\s/g, ' ');
}

function isExact(value: number, cell: string): boolean {
  return Number.isFinite(value) && (/[.,e]/i.test(cell) || Number.isSafeInteger(value));
}

function doubtAboutMixture(cells: readonly (string | null)[]): string | undefined {
  const present = cells.filter((cell) => cell !== null);
  if (present.every((cell) => WITH_UNIT.test(cell))) {
    return `"${clip(present[0] ?? '', 40)}" has a unit. Move it to the header to get a numeric profile.`;
  }
  const odd = present.filter((cell) => !/^[+-]?[\d., ']+$/.test(cell));
  if (odd.length === 0 || odd.length > present.length / 2) return undefined;
  return `"${clip(odd[0] ?? '', 40)}" is not a number. Correct it to get a numeric profile.`;
}
