import { useState, type ReactElement } from 'react';
import { Problems } from './answer.js';
import { hrefOf } from './place.js';
import { Saved, SavingsChart } from './savings.js';
import { formatPeriod, plural, sessionName, visible } from './words.js';
import type { Overview, SessionSummary } from '../../src/api.js';

const SESSIONS_AT_ONCE = 20;

export function OverviewScreen({ sessions, savings, problems }: Overview): ReactElement {
  const [shown, setShown] = useState(SESSIONS_AT_ONCE);
  return (
    <>
      <Problems problems={problems} />
      {sessions.length === 0 ? (
        <NoRecords />
      ) : (
        <div className="columns">
          <section>
            <h1>Sessions</h1>
            <ol className="sessions card">
              {sessions.slice(0, shown).map((session) => (
                <SessionRow key={session.id} {...session} />
              ))}
            </ol>
            {sessions.length > shown && (
              <button className="af-button" onClick={() => setShown(shown * 2)}>
                Show more of the {plural(sessions.length, 'session')}
              </button>
            )}
          </section>
          <SavingsChart savings={savings} />
        </div>
      )}
    </>
  );
}

function SessionRow({
  id,
  scope,
  sources,
  calls,
  failed,
  startedAt,
  endedAt,
  saved,
}: SessionSummary): ReactElement {
  return (
    <li>
      <a href={hrefOf({ session: id })}>
        <span className="line">
          <strong>{sessionName(scope)}</strong>
          <Saved tokens={saved} />
        </span>
        <span className="af-muted">
          {plural(calls, 'call')}
          {failed > 0 && `, ${failed} failed`}
          {sources.length > 0 && ` · ${visible(sources.join(', '))}`}
        </span>
        <span className="af-muted">{formatPeriod(startedAt, endedAt)}</span>
      </a>
    </li>
  );
}

function NoRecords(): ReactElement {
  return (
    <section className="empty">
      <h1>No calls are recorded here yet</h1>
      <p>af records each call that makes or uses an artifact. A small result leaves no record.</p>
      <ol>
        <li>
          Run <code>af wrap</code>, and restart your MCP client. In a program of your own, give{' '}
          <code>records: true</code> to <code>createClaimCheck</code>.
        </li>
        <li>Ask the assistant about something large, such as a long file.</li>
        <li>Refresh this page.</li>
      </ol>
      <p className="af-muted">
        If you expected calls, they may have expired, or be elsewhere: check <code>--store</code> and{' '}
        <code>--session</code>. In a folder that has <code>.af</code>, the calls of wrapped clients need{' '}
        <code>--store ~/.af/artifacts</code>.
      </p>
    </section>
  );
}
