import { useId, useState, type ReactElement, type ReactNode } from 'react';
import {
  AGGREGATES,
  type Aggregate,
  type FormAnswer,
  type FormColumn,
  type FormProps,
} from '../../src/wire/form.js';

/** The parts of a question, filled in with what the scripted analyst recognised. */
export function QuestionForm({
  files,
  recognised,
  isTable,
  onAnswer,
}: FormProps & { onAnswer: (answer: FormAnswer) => void }): ReactElement {
  const [file, setFile] = useState(recognised.file ?? '');
  const [aggregate, setAggregate] = useState(recognised.aggregate ?? 'count');
  const [wantedMeasure, setMeasure] = useState(recognised.measure);
  const [wantedGroup, setGroup] = useState(recognised.group);

  const offered = files.filter(({ label }) => !file || label === file).flatMap(({ columns }) => columns);
  const columns = [...new Map(offered.map((column) => [column.name, column])).values()];
  // A choice outlasts a change of file if that file has the column too.
  const measure = columns.find(({ name }) => name === wantedMeasure)?.name;
  const group = columns.find(({ name }) => name === wantedGroup)?.name;

  return (
    <form
      className="question-form"
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(isTable ? { file } : { file, chart: { aggregate, measure, group: group! } });
      }}
    >
      <Field label="File" value={file} onChange={setFile}>
        <option value="">Choose…</option>
        <Options names={files.map(({ label }) => label)} />
      </Field>
      {!isTable && (
        <>
          <Field label="Aggregate" value={aggregate} onChange={(name) => setAggregate(name as Aggregate)}>
            <Options names={AGGREGATES} />
          </Field>
          <Field label="Measure" value={measure} onChange={setMeasure} isOptional={aggregate === 'count'}>
            <option value="">{aggregate === 'count' ? 'All rows' : 'Choose…'}</option>
            <Measures columns={columns} />
          </Field>
          <Field label="Group" value={group} onChange={setGroup}>
            <option value="">Choose…</option>
            <Options names={columns.map(({ name }) => name)} />
          </Field>
        </>
      )}
      <div className="af-options">
        <button className="af-button primary">{isTable ? 'Show the table' : 'Draw the chart'}</button>
        {!isTable && (
          <button type="button" className="af-button" disabled={!file} onClick={() => onAnswer({ file })}>
            Show the table
          </button>
        )}
      </div>
    </form>
  );
}

interface FieldProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly isOptional?: boolean;
  readonly children: ReactNode;
  readonly onChange: (value: string) => void;
}

function Field({ label, value = '', isOptional, children, onChange }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <select id={id} required={!isOptional} value={value} onChange={(event) => onChange(event.target.value)}>
        {children}
      </select>
    </div>
  );
}

function Measures({ columns }: { columns: readonly FormColumn[] }): ReactElement[] {
  const kinds = {
    Numbers: columns.filter(({ isNumber }) => isNumber),
    'Not numbers': columns.filter(({ isNumber }) => !isNumber),
  };
  return Object.entries(kinds)
    .filter(([, members]) => members.length > 0)
    .map(([label, members]) => (
      <optgroup key={label} label={label}>
        <Options names={members.map(({ name }) => name)} />
      </optgroup>
    ));
}

function Options({ names }: { names: readonly string[] }): ReactElement[] {
  return names.map((name) => (
    <option key={name} value={name}>
      {name}
    </option>
  ));
}
