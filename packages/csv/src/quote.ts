const MAX_CHARS = 40;

/** The start of a cell, for a note. */
export function quote(cell: string): string {
  return JSON.stringify(cell.length > MAX_CHARS ? `${cell.slice(0, MAX_CHARS).toWellFormed()}…` : cell);
}
