import { useState, type ReactElement } from 'react';
import { formatNumber, plural, visible } from './words.js';
import type { Savings, ToolSavings } from '@af/agent/records';

/** A longer chart shows this many of the largest savings, and every loss. */
const MAX_GAINS = 8;

export function Saved({ tokens }: { tokens: number }): ReactElement {
  return (
    <span className={tokens < 0 ? 'amount loss' : 'amount gain'}>
      ≈ {formatNumber(Math.abs(tokens))} {tokens < 0 ? 'lost' : 'saved'}
    </span>
  );
}

/** A bar for each tool, on one scale: a saving runs right of zero, and a loss left of it. */
export function SavingsChart({ savings: { tools, saved } }: { savings: Savings }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const shown = tools.filter((tool, index) => showsAll || index < MAX_GAINS || tool.saved < 0);
  const [most, least] = [Math.max(0, tools[0]?.saved ?? 0), Math.min(0, tools.at(-1)?.saved ?? 0)];
  const percent = (tokens: number): number => (100 * Math.abs(tokens)) / (most - least || 1);
  return (
    <section aria-label="Estimated savings">
      <h2>Estimated savings</h2>
      <div className="card savings">
        <p className="verdict">
          <b className={saved < 0 ? 'loss' : 'gain'}>≈ {formatNumber(Math.abs(saved))}</b>{' '}
          {saved < 0 ? 'tokens lost: af cost more than it saved' : 'tokens saved'}
        </p>
        <ol>
          {shown.map((tool) => (
            <ToolBar
              key={JSON.stringify([tool.source, tool.tool])}
              savings={tool}
              zero={percent(least)}
              width={percent(tool.saved)}
            />
          ))}
        </ol>
        {shown.length < tools.length && (
          <button className="af-button" onClick={() => setShowsAll(true)}>
            Show all {tools.length} tools
          </button>
        )}
        <p className="af-muted">
          These are estimates, in tokens, for the calls that still have a record. They count each text once,
          and leave out the descriptions of af’s own tools.
        </p>
      </div>
    </section>
  );
}

function ToolBar({
  savings,
  zero,
  width,
}: {
  savings: ToolSavings;
  zero: number;
  width: number;
}): ReactElement {
  const { tool, source, calls, keptOut, tickets, readBack, saved, isAlwaysReadWhole } = savings;
  const bar = saved < 0 ? { right: `${100 - zero}%` } : { left: `${zero}%` };
  return (
    <li>
      <span className="line">
        <span>
          <strong>{visible(tool)}</strong>{' '}
          <span className="af-muted">
            {source !== undefined && `${visible(source)} · `}
            {plural(calls, 'call')}
          </span>
        </span>
        <Saved tokens={saved} />
      </span>
      <span className="track" aria-hidden>
        <span className={saved < 0 ? 'bar loss' : 'bar gain'} style={{ ...bar, width: `${width}%` }} />
        <span className="zero" style={{ left: `${zero}%` }} />
      </span>
      <span className="af-muted">
        {formatNumber(keptOut)} kept out − {formatNumber(tickets)} in tickets − {formatNumber(readBack)} read
        back
      </span>
      {isAlwaysReadWhole && (
        <span className="af-muted">
          The model always reads this whole. To spare it the ticket, name the tool in{' '}
          <code>af wrap --inline</code>.
        </span>
      )}
    </li>
  );
}
