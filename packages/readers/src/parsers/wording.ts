export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(note: string): string {
  return note.charAt(0).toUpperCase() + note.slice(1);
}

/** One row of a table, on one line. */
export function rowText(cells: readonly string[]): string {
  return cells.map((cell) => cell.replace(/\s+/g, ' ').trim()).join(' | ');
}

/** For a cause that is in the file, so that another try would end the same way. */
export function unreadable(sentence: string): Error {
  return Object.assign(new Error(sentence), { isPermanent: true });
}

/** For a file that its library gave up on. */
export function damaged(format: string, cause: unknown): Error {
  const detail = (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, ' ').slice(0, 100);
  return unreadable(
    `This ${format} is cut off or damaged (${detail.replace(/\.$/, '')}), so fetch it again.`,
  );
}
