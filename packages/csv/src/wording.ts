/** The start of a cell, for a note. */
export function quote(cell: string, maxChars = 40): string {
  return JSON.stringify(cell.length > maxChars ? `${cell.slice(0, maxChars).toWellFormed()}…` : cell);
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
