import { useEffect, useState, type ReactElement } from 'react';
import { formatBytes, type AgentClient } from '@af/react';
import { askServer } from './conversation/server.js';
import type { SessionTurn } from '@af/agent';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { SessionTickets } from '../../src/wire/api.js';

const EMPTY: SessionTickets = { conversation: 0, payloads: {}, tickets: [] };

const roughly = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** What the store holds for this conversation, and what that spared the model. */
export function Tickets({
  client,
  turns,
}: {
  client: AgentClient;
  turns?: readonly SessionTurn[];
}): ReactElement {
  const [{ conversation, payloads, tickets }, setLedger] = useState(EMPTY);
  // If the server is gone, the chat says so.
  useEffect(
    () => void (turns && askServer('tickets', client.sessionId).then(setLedger, () => {})),
    [client, turns],
  );
  const [isOpen, setOpen] = useState(false);
  const keptOut = Object.values(payloads).reduce((sum: number, tokens) => sum + (tokens ?? 0), 0);
  const binaryBytes = tickets.reduce((sum, { ref, bytes }) => sum + (payloads[ref] === null ? bytes : 0), 0);

  return (
    <aside aria-label="Artifacts" className={isOpen ? 'open' : undefined}>
      <div className="savings">
        <p>
          <b>
            {keptOut > 0 && '≈ '}
            {roughly.format(keptOut)}
          </b>{' '}
          tokens kept out of the context
          {binaryBytes > 0 && `, and ${formatBytes(binaryBytes)} of binary data`}
        </p>
        <p className="af-muted">The conversation itself is {conversation.toLocaleString('en')} tokens.</p>
        <button className="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Tickets
        </button>
      </div>
      <div className="tickets" tabIndex={0}>
        <h2>Tickets</h2>
        {tickets.length === 0 && (
          <p className="af-muted">Each file and result in the store is listed here.</p>
        )}
        <ol>
          {tickets.map((meta) => (
            <Ticket key={meta.ref} meta={meta} tokens={payloads[meta.ref]} others={tickets} />
          ))}
        </ol>
        {tickets.length > 0 && <code className="af-muted">af ls --session {client.sessionId}</code>}
      </div>
    </aside>
  );
}

function Ticket(props: {
  meta: ArtifactMeta;
  tokens?: number | null;
  others: readonly ArtifactMeta[];
}): ReactElement {
  const { meta, tokens, others } = props;
  return (
    <li id={meta.ref} tabIndex={-1}>
      <strong>{meta.label ?? meta.kind}</strong>
      <code>{meta.ref}</code>
      <span className="af-muted">
        {meta.kind} · {formatBytes(meta.bytes)}
        {typeof tokens === 'number' && ` · ≈ ${roughly.format(tokens)} tokens`}
      </span>
      {meta.parentRefs?.map((ref) => {
        const parent = others.find((other) => other.ref === ref);
        return (
          <span key={ref} className="af-muted">
            from {parent ? <a href={`#${ref}`}>{parent.label ?? ref}</a> : 'an expired artifact'}
          </span>
        );
      })}
    </li>
  );
}
