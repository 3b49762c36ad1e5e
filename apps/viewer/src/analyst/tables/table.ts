/** What `open_file({ file, name })` answers, as JSON. A file that has no table is an error, worded for a person. */
export interface OpenedFile {
  /** One or more. */
  readonly tables: readonly Table[];
}

export interface Table {
  /** Of the sheet or the list, where the file has several tables. */
  readonly name?: string;
  /** An input for `sql`, with these columns and rows. */
  readonly ref: string;
  readonly rowCount: number;
  readonly columns: readonly Column[];
  /** Whole sentences for a person, on what was skipped or left out. */
  readonly notes: readonly string[];
}

export interface Column {
  readonly name: string;
  /** As SQL sees it. A `date` is a date or a timestamp. */
  readonly type: 'number' | 'date' | 'text' | 'other';
  /** Such as `€`, if every amount had it. */
  readonly currency?: string;
  /** Where this column is in UTC and the file was not: the column that has the file's own days and hours. */
  readonly localColumn?: string;
  /** Whole sentences for a person: why the type may not be the one that was meant, and what to do. */
  readonly doubt?: string;
}
