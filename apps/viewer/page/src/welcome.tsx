import { SAMPLE_QUESTION, sampleFile } from './sample.js';
import type { ReactElement } from 'react';
import type { Draft } from './conversation/controller.js';

export function Welcome({
  isScripted,
  onSend,
}: {
  isScripted: boolean;
  onSend: (draft: Draft) => void;
}): ReactElement {
  return (
    <section className="welcome">
      <h2>Ask about a data file</h2>
      <p>
        Drop in a CSV, Excel, JSON or Parquet file{!isScripted && ', a PDF or a log'}. It goes into the store,
        and the model gets only a ticket.
      </p>
      <button
        className="af-button primary"
        onClick={() => onSend({ text: SAMPLE_QUESTION, files: [sampleFile()] })}
      >
        Try 48,000 generated sales
      </button>
      {isScripted && <ScriptedForms />}
    </section>
  );
}

function ScriptedForms(): ReactElement {
  return (
    <div className="forms af-muted">
      <p>This analyst is scripted. It knows two forms of question:</p>
      <dl>
        <dt>
          <code>[AGGREGATE] [COLUMN] by COLUMN [in FILE]</code>
        </dt>
        <dd>“total revenue by region”, “count by product in sales.csv”</dd>
        <dt>
          <code>show the table [of FILE]</code>
        </dt>
        <dd>“show the table of sales.csv”</dd>
      </dl>
      <p>
        The aggregates are count, total, average, median, minimum and maximum. For a real model, start af
        serve with <code>--model</code>.
      </p>
    </div>
  );
}
