import { useEffect, type ReactElement, type SubmitEvent } from 'react';
import { Answer } from './answer.js';
import { OriginScreen } from './origin.js';
import { OverviewScreen } from './overview.js';
import { hrefOf, usePlace, type Place } from './place.js';
import { SessionScreen } from './session.js';
import type { Origin, Overview, SessionPage } from '../../src/api.js';

const REF = /art_\w{22}/;

export function App(): ReactElement {
  const place = usePlace();
  const screenKey = hrefOf({ ...place, open: undefined });
  useEffect(() => void scrollTo(0, 0), [screenKey]);
  return (
    <>
      <header>
        <a href="#" className="brand">
          af <span>inspect</span>
        </a>
        <form role="search" onSubmit={findRef}>
          <input
            name="ref"
            aria-label="A ref to look up"
            placeholder="Paste a ref: art_…"
            title="A ref is art_ and 22 letters or digits."
            pattern={`.*${REF.source}.*`}
            autoComplete="off"
            required
          />
        </form>
        <button className="af-button" onClick={() => location.reload()}>
          Refresh
        </button>
      </header>
      <main key={screenKey}>{screenOf(place)}</main>
    </>
  );
}

function findRef(event: SubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  location.hash = hrefOf({ ref: REF.exec(new FormData(event.currentTarget).get('ref') as string)?.[0] });
  event.currentTarget.reset();
}

function screenOf(place: Place): ReactElement {
  const { session, ref, before, tool, open } = place;
  if (ref)
    return (
      <Answer<Origin> path={`origins/${encodeURIComponent(ref)}`} query={{ session }}>
        {(origin) => <OriginScreen origin={origin} open={open ?? ref} />}
      </Answer>
    );
  if (session)
    return (
      <Answer<SessionPage> path={`sessions/${encodeURIComponent(session)}`} query={{ before, tool }}>
        {(page) => <SessionScreen page={page} place={place} />}
      </Answer>
    );
  return <Answer<Overview> path="overview">{(overview) => <OverviewScreen {...overview} />}</Answer>;
}
