/** Why a file has no table, and what to do. A person reads these as they are. */

const ATTACH_A_TABLE = 'Attach the data as CSV, Excel (.xlsx), JSON or Parquet.';
const SAVE_AS_CSV = 'In Excel, save as CSV UTF-8.';
const TOO_LARGE = 'is too large to read. Split it, or save it as Parquet.';

/** By kind or media type. */
const KINDS: readonly [RegExp, string][] = [
  [/pdf/, 'a PDF'],
  [/image\//, 'an image'],
  [/audio\/|video\//, 'a recording'],
  [/html/, 'a web page'],
  [/word|docx/, 'a Word document'],
  [/opendocument\.spreadsheet/, 'an OpenDocument spreadsheet'],
  [/zip|x-tar|compressed/, 'an archive'],
];

/** By what a reader told the model. */
const WORKBOOK_PROBLEMS: readonly [RegExp, string][] = [
  [/encrypted/, 'has a password. Save a copy without one.'],
  [/old Excel/, 'is an old Excel file (.xls). In Excel, save as .xlsx or CSV UTF-8.'],
  [/old Word/, `is a Word document, not a table. ${ATTACH_A_TABLE}`],
  [/allowed/, `is too large a workbook to read. ${SAVE_AS_CSV}`],
];

const lookUp = (table: readonly [RegExp, string][], text: string): string | undefined =>
  table.find(([pattern]) => pattern.test(text))?.[1];

/** Its message continues a sentence that starts with the file's name. */
export class Refusal extends Error {}

export const expired = (): Refusal => new Refusal('has expired. Attach it again.');

export const noRows = (): Refusal => new Refusal('has no rows of data. Attach a file that has some.');

export const notUtf8 = (): Refusal => new Refusal(`is text that is not UTF-8. ${SAVE_AS_CSV}`);

export const damaged = (format: string): Refusal =>
  new Refusal(`is ${format} that is cut off or damaged. Save or download it again.`);

export function notATable(types: string, otherwise: string): Refusal {
  return new Refusal(`is ${lookUp(KINDS, types) ?? otherwise}, not a table. ${ATTACH_A_TABLE}`);
}

export function unreadableWorkbook(problem: string): Refusal {
  const known = lookUp(WORKBOOK_PROBLEMS, problem);
  return known ? new Refusal(known) : damaged('an Excel workbook');
}

/** @param failure What the SQL runner said. */
export function unreadableTable(format: 'CSV' | 'JSON' | 'Parquet', failure: string): Refusal {
  const reason = /^Cannot read input "\w+": (.*)/s.exec(failure)?.[1];
  if (!reason)
    return new Refusal(/timed out|memory/.test(failure) ? TOO_LARGE : `cannot be read now. ${failure}`);
  if (format !== 'CSV') return damaged(`a ${format} file`);
  const advice = reason.startsWith('Quote Not Closed')
    ? 'a quotation mark is never closed. Close it, or save the file again.'
    : reason;
  return new Refusal(`is a broken CSV file: ${advice}`);
}
