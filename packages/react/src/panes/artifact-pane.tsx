import { useCallback, useState, type ReactElement, type ReactNode } from 'react';
import { Boundary } from './boundary.js';
import { formatBytes, messageOf } from '../format.js';
import { viewsFor, type ArtifactView } from '../registry.js';
import { saveFile } from '../save-file.js';
import { useLoaded } from './use-loaded.js';
import { stockViews } from '../views/stock.js';
import type { Presentation } from '@af/agent';
import type { AgentClient } from '../client.js';

const MAX_SHOWN_BYTES = 64 * 2 ** 20;

export interface ArtifactPaneProps {
  readonly client: AgentClient;
  /** An entry of a reply's `presented`. */
  readonly presentation: Presentation;
  /** Default: `stockViews`. To add your own, pass a constant such as `[mine, ...stockViews]`. */
  readonly views?: readonly ArtifactView[];
}

/**
 * Shows a presented artifact. Where it cannot, it says why, and describes the artifact from its snapshot.
 *
 * @example
 * ```tsx
 * import { ArtifactPane, createAgentClient } from '@af/react';
 *
 * const client = createAgentClient({ url: '/api' });
 * const { presented } = await client.send('Chart the sales.');
 * const panes = presented.map((each) => <ArtifactPane key={each.ref} client={client} presentation={each} />);
 * ```
 */
export function ArtifactPane({ client, presentation, views = stockViews }: ArtifactPaneProps): ReactElement {
  const { ref, as, snapshot } = presentation;
  const { value: content, error } = useLoaded(
    useCallback((signal) => draw(client, { ref, as }, views, signal), [client, ref, as, views]),
  );
  const isExpired = content === null;
  const showProblem = (problem: string): ReactElement => <Card>This cannot be shown. {problem}</Card>;
  return (
    <figure className="af-pane" aria-busy={content === undefined && error === undefined}>
      <figcaption>
        <div>
          <strong>{snapshot.label ?? snapshot.kind}</strong>
          <span className="af-muted">
            {as} · {formatBytes(snapshot.bytes)}
            {isExpired && ' · expired'}
          </span>
        </div>
        {!isExpired && <DownloadButton key={ref} client={client} artifact={ref} />}
      </figcaption>
      <Boundary key={ref} fallback={showProblem}>
        {isExpired && <Card>This {as} has expired. Ask for it again to see it.</Card>}
        {error !== undefined ? showProblem(error) : content === undefined ? <Card>Loading…</Card> : content}
      </Boundary>
    </figure>
  );
}

function Card({ children }: { children: ReactNode }): ReactElement {
  return <p className="af-card">{children}</p>;
}

/** Resolves to `null` if the artifact is gone. */
async function draw(
  client: AgentClient,
  { ref, as }: Omit<Presentation, 'snapshot'>,
  views: readonly ArtifactView[],
  signal: AbortSignal,
): Promise<ReactElement | null> {
  const meta = await client.head(ref, { signal });
  if (!meta) return null;
  const noView = <Card>There is no view for this {meta.mediaType}. Download it to open it.</Card>;
  const fitting = viewsFor(views, meta, as);
  if (fitting.length === 0) return noView;
  if (meta.bytes > MAX_SHOWN_BYTES) return <Card>This is too large to show. Download it to open it.</Card>;
  const payload = await client.download(ref, { signal });
  if (!payload) return null;
  for (const view of fitting) {
    const drawn = await view.draw(payload, meta);
    if (drawn) return drawn;
  }
  return noView;
}

function DownloadButton({ client, artifact }: { client: AgentClient; artifact: string }): ReactElement {
  const [problem, setProblem] = useState<string>();
  async function save(): Promise<void> {
    const file = await client.download(artifact);
    setProblem(file ? undefined : 'It has expired.');
    if (file) saveFile(file);
  }
  return (
    <>
      {problem && <span role="alert">{problem}</span>}
      <button
        type="button"
        className="af-button"
        onClick={() => void save().catch((error) => setProblem(messageOf(error)))}
      >
        Download
      </button>
    </>
  );
}
