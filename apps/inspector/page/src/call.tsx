import { useState, type ReactElement, type ReactNode } from 'react';
import { Answer } from './answer.js';
import { hrefOf } from './place.js';
import { artifactName, codeOf, formatMoment, formatNumber, formatValue, plural, visible } from './words.js';
import type { CallRecord, ExplainedCall, ScriptLogEntry } from '@af/agent/records';
import type { Origin } from '../../src/api.js';

const LOGGED_CALLS_AT_ONCE = 50;

/** What a call was given, and what it answered. With `isLinked`, it leads to the drawing of its origin. */
export function Call({
  call,
  session,
  isLinked,
}: {
  call: CallRecord;
  session: string;
  isLinked?: boolean;
}): ReactElement {
  const { ref, tool, source, builtIn, parentId, startedAt, durationMs, outcome, args, result, used, made } =
    call;
  const code = codeOf(call);
  // Where the answer is a ticket, the artifact behind it is what a person asks about.
  const subject = made.find((each) => result?.startsWith(`{"placed":true,"ref":"${each}"`)) ?? ref;
  const facts = [
    source && visible(source),
    parentId !== undefined && 'in a script',
    formatMoment(startedAt),
    `${outcome} in ${formatNumber(Math.round(durationMs))} ms`,
  ];
  const links = (refs: readonly string[]): ReactElement[] =>
    refs.map((each) => (
      <a key={each} className="chip" href={hrefOf({ session, ref: each })}>
        {artifactName(call.artifacts.find((artifact) => artifact.ref === each) ?? { ref: each })}{' '}
        <code>{visible(each.slice(0, 8))}…</code>
      </a>
    ));
  return (
    <article className="call">
      <div>
        <div className="line">
          <h3>{visible(tool)}</h3>
          {isLinked && <a href={hrefOf({ session, ref: subject })}>Where this came from</a>}
        </div>
        <p className={outcome === 'succeeded' ? 'af-muted' : 'af-muted loss'}>
          {facts.filter(Boolean).join(' · ')}
        </p>
      </div>
      <Field name={code === undefined ? 'Arguments' : 'Code'}>
        {args === undefined ? (
          <p className="af-muted">Not recorded, since a guard may have changed or refused them.</p>
        ) : (
          <pre>{formatValue(code ?? args, 2)}</pre>
        )}
      </Field>
      {result && (
        <Field name={parentId === undefined ? 'What the model read' : 'What the script got'}>
          <pre>{visible(result)}</pre>
        </Field>
      )}
      {used.length > 0 && <Field name="Used">{links(used)}</Field>}
      {made.length > 0 && <Field name="Made">{links(made)}</Field>}
      {builtIn === 'script' && (
        <Answer<Origin> path={`origins/${ref}`} query={{ session }}>
          {({ calls }) => calls[0]?.log && <ScriptLog calls={calls[0].log.calls} />}
        </Answer>
      )}
    </article>
  );
}

function Field({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div className="field">
      <h4>{name}</h4>
      {children}
    </div>
  );
}

function ScriptLog({ calls }: Pick<NonNullable<ExplainedCall['log']>, 'calls'>): ReactElement {
  const [shown, setShown] = useState(LOGGED_CALLS_AT_ONCE);
  if (!calls) return <p className="af-muted">The log of its calls has expired or was removed.</p>;
  return (
    <Field name={`Its log: ${plural(calls.length, 'call')}`}>
      <ol className="script-log">
        {calls.slice(0, shown).map((entry, index) => (
          <LoggedCall key={index} {...entry} />
        ))}
      </ol>
      {calls.length > shown && (
        <button className="af-button" onClick={() => setShown(shown * 2)}>
          Show more
        </button>
      )}
    </Field>
  );
}

function LoggedCall({ tool, args, status, result }: ScriptLogEntry): ReactElement {
  return (
    <li>
      <details>
        <summary>
          <strong>{visible(tool)}</strong> <span className="af-muted">{visible(status)}</span>{' '}
          <code>{formatValue(args)}</code>
        </summary>
        <pre>{result === undefined ? 'No result is logged.' : formatValue(result, 2)}</pre>
      </details>
    </li>
  );
}
