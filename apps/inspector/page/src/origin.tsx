import { useMemo, type ReactElement } from 'react';
import { ArtifactPane, createAgentClient } from '@af/react';
import { mayHoldSecrets, type Origin } from '../../src/api.js';
import { Call } from './call.js';
import { Drawing } from './drawing.js';
import { hrefOf, rememberOpen } from './place.js';
import { artifactName, formatMoment, GONE, sessionName, visible } from './words.js';
import type { ExplainedArtifact } from '@af/agent/records';

/** The drawing of where an artifact or an answer came from, beside whichever box of it is open. */
export function OriginScreen({ origin, open }: { origin: Origin; open: string }): ReactElement {
  const { ref, scope, sessionId, calls, artifacts } = origin;
  const subject = artifacts.find((each) => each.ref === ref);
  const artifact = artifacts.find((each) => each.ref === open);
  const call = calls.find((each) => each.ref === (artifact?.madeBy ?? open));
  return (
    <>
      <div>
        <nav>
          <a href="#">Sessions</a> / <a href={hrefOf({ session: sessionId })}>{sessionName(scope)}</a> /
        </nav>
        <h1>{subject ? artifactName(subject) : `A call of ${visible(calls[0]!.tool)}`}</h1>
        <code className="af-muted">{visible(ref)}</code>
      </div>
      <div className="columns">
        <section>
          <h2>Where it came from</h2>
          <Drawing origin={origin} open={open} onOpen={rememberOpen} />
        </section>
        <section key={open}>
          {artifact && (
            <>
              <h2>Contents</h2>
              <Contents artifact={artifact} session={sessionId} />
            </>
          )}
          <h2>{artifact ? 'Made by' : 'The call'}</h2>
          <div className="card padded">
            {call ? (
              <Call call={call} session={sessionId} />
            ) : (
              <p className="af-muted">No call that has a record.</p>
            )}
          </div>
        </section>
      </div>
    </>
  );
}

function Contents({ artifact, session }: { artifact: ExplainedArtifact; session: string }): ReactElement {
  const client = useMemo(() => createAgentClient({ url: 'contents', sessionId: session }), [session]);
  const { ref, state, meta, expiresAt } = artifact;
  const note = (text: string): ReactElement => <p className="card af-card">{text}</p>;
  if (state === 'expired') return note(`${artifactName(artifact)} expired on ${formatMoment(expiresAt!)}.`);
  if (state !== 'live') return note(`${artifactName(artifact)}: ${GONE[state]}.`);
  if (mayHoldSecrets(meta!.kind))
    return note('A script’s log may hold secrets, so it is not shown. The script’s calls are below, masked.');
  const snapshot = { ...meta!, label: artifactName(artifact) };
  return <ArtifactPane client={client} presentation={{ ref, as: 'artifact', snapshot }} />;
}
