import { lazy, Suspense, useState, type ComponentType, type ReactElement } from 'react';
import { ArtifactPane, type AgentClient } from '@af/react';
import type { SessionTurn } from '@af/agent';
import type { Exchange } from './conversation/exchanges.js';

// The first screen needs neither, so each loads on first use. By then the server may be gone.
const Markdown = lazy<ComponentType<{ text: string }>>(() =>
  import('./markdown.js').then(
    (loaded) => ({ default: loaded.Markdown }),
    () => ({ default: PlainText }),
  ),
);
const Timeline = lazy<ComponentType<{ client: AgentClient; turn: SessionTurn }>>(() =>
  import('./timeline.js').then(
    (loaded) => ({ default: loaded.Timeline }),
    () => ({ default: NoTimeline }),
  ),
);

function PlainText({ text }: { text: string }): ReactElement {
  return <p className="answer plain">{text}</p>;
}

function NoTimeline(): ReactElement {
  return <p className="af-muted">The replay did not load. Reload the page while af serve is running.</p>;
}

const NOTICES = {
  length: 'This answer was cut off before its end.',
  'content-filter': 'This answer was cut short by the vendor’s content filter.',
  failed: 'This turn failed before it was answered.',
  stopped: 'This turn was stopped before it was answered.',
  open: 'This turn has no answer. The server ended during it.',
};

interface TurnProps {
  readonly client: AgentClient;
  readonly exchange: Exchange;
  /** The chat says below the turn how it stands: that it is running, or why it failed. */
  readonly isExplained: boolean;
  /** The scripted analyst's answers are not: they quote the user's names and values as they are. */
  readonly isMarkdown: boolean;
}

export function Turn({ client, exchange, isExplained, isMarkdown }: TurnProps): ReactElement {
  const { asked, tools, presented, answer, ending, stored } = exchange;
  const [isReplaying, setReplaying] = useState(false);
  const plain = <PlainText text={answer} />;
  return (
    <article>
      <div className="asked">
        {asked.files.map((name, index) => (
          <span key={index} className="file">
            {name}
          </span>
        ))}
        {asked.text && <p>{asked.text}</p>}
      </div>
      {presented.map((presentation, index) => (
        <ArtifactPane key={index} client={client} presentation={presentation} />
      ))}
      {answer && <Suspense fallback={plain}>{isMarkdown ? <Markdown text={answer} /> : plain}</Suspense>}
      {ending && !isExplained && (
        <p role="note" className="notice">
          {NOTICES[ending]}
        </p>
      )}
      <div className="steps">
        {tools.length > 0 && <span className="af-muted">{tools.join(' → ')}</span>}
        {stored?.recordingRef && (
          <button className="link" aria-expanded={isReplaying} onClick={() => setReplaying(!isReplaying)}>
            Replay
          </button>
        )}
      </div>
      <Suspense>{isReplaying && stored && <Timeline client={client} turn={stored} />}</Suspense>
    </article>
  );
}
