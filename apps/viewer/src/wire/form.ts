/** The form with which the scripted analyst asks, as it and the page both know it. */

export const FORM_COMPONENT = 'question-form';

export const AGGREGATES = ['count', 'total', 'average', 'median', 'minimum', 'maximum'] as const;

export type Aggregate = (typeof AGGREGATES)[number];

export interface FormColumn {
  readonly name: string;
  readonly isNumber: boolean;
}

export interface FormChart {
  readonly aggregate: Aggregate;
  /** A count of rows has none. */
  readonly measure?: string;
  readonly group: string;
}

export interface FormProps {
  readonly files: readonly { readonly label: string; readonly columns: readonly FormColumn[] }[];
  readonly recognised: Partial<FormChart> & { readonly file?: string };
  /** The question asked for the table, so only the file is open. */
  readonly isTable: boolean;
}

export interface FormAnswer {
  readonly file: string;
  /** Without it, the file's table is shown. */
  readonly chart?: FormChart;
}
