import { useCallback, type ReactElement } from 'react';
import { Timeline } from '@af/react';
import { Problems } from './answer.js';
import { Call } from './call.js';
import { hrefOf, rememberOpen, type Place } from './place.js';
import { SavingsChart } from './savings.js';
import { formatNumber, formatPeriod, formatTime, gistOf, plural, sessionName, visible } from './words.js';
import type { CallRecord } from '@af/agent/records';
import type { Neighbour, SessionPage } from '../../src/api.js';

export function SessionScreen({ page, place }: { page: SessionPage; place: Place }): ReactElement {
  const { session, calls, savings, problems } = page;
  const steps = calls.map((call) => ({
    title: <CallTitle call={call} />,
    time: formatTime(call.startedAt),
    detail: <Call call={call} session={session.id} isLinked />,
  }));
  const opened = calls.findIndex(({ ref }) => ref === place.open);
  const onStep = useCallback((index: number) => rememberOpen(calls[index]?.ref), [calls]);
  return (
    <>
      <div>
        <nav>
          <a href="#">Sessions</a> /
        </nav>
        <h1>{sessionName(session.scope)}</h1>
        {session.calls > 0 && (
          <p className="af-muted">
            {plural(session.calls, 'call')} · {formatPeriod(session.startedAt, session.endedAt)}
          </p>
        )}
      </div>
      <Problems problems={problems} />
      <section aria-label="Calls">
        <Pager page={page} tool={place.tool} />
        {steps.length === 0 ? (
          <p className="af-card">These calls have no records any more. Refresh to see what is left.</p>
        ) : (
          <Timeline steps={steps} startAt={opened < 0 ? steps.length - 1 : opened} onStep={onStep} />
        )}
      </section>
      <SavingsChart savings={savings} />
    </>
  );
}

function CallTitle({ call }: { call: CallRecord }): ReactElement {
  return (
    <span className={call.parentId === undefined ? 'call-title' : 'call-title nested'}>
      <span>
        <strong>{visible(call.tool)}</strong>
        {call.outcome !== 'succeeded' && <span className="loss"> {call.outcome}</span>}
      </span>
      <code>{gistOf(call)}</code>
    </span>
  );
}

function Pager({ page, tool }: { page: SessionPage; tool?: string }): ReactElement {
  const { session, tools, calls, total, earlier, earlierPage, laterPage } = page;
  const go = (place: Place): void => void (location.hash = hrefOf({ session: session.id, ...place }));
  const turn = (name: string, neighbour?: Neighbour): ReactElement => (
    <button className="af-button" disabled={!neighbour} onClick={() => go({ tool, ...neighbour })}>
      {name}
    </button>
  );
  return (
    <div className="pager">
      <select
        className="af-button"
        aria-label="Tool"
        value={tool ?? ''}
        onChange={({ target }) => go({ tool: target.value })}
      >
        <option value="">All tools</option>
        {tools.map((name) => (
          <option key={name} value={name}>
            {visible(name)}
          </option>
        ))}
      </select>
      {(earlierPage ?? laterPage) !== undefined && (
        <>
          <span className="af-muted">
            {formatNumber(earlier + 1)}–{formatNumber(earlier + calls.length)} of {formatNumber(total)}
          </span>
          {turn('Earlier', earlierPage)}
          {turn('Later', laterPage)}
        </>
      )}
    </div>
  );
}
