/** Places an origin's calls and artifacts as boxes, with the sources at the top. */
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from '@dagrejs/dagre';
import { formatBytes } from '@af/react';
import { artifactName, gistOf, GONE, visible } from './words.js';
import type { ExplainedArtifact, ExplainedCall, Explanation } from '@af/agent/records';

/** More cannot be read, and take long to place. */
const MAX_BOXES = 60;
export const BOX_HEIGHT = 54;

interface Box {
  readonly ref: string;
  readonly type: 'tool' | 'artifact' | 'gone' | 'answer';
  readonly title: string;
  readonly note: string;
  /** The ids of the boxes that lead to this one. */
  readonly from: readonly string[];
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Each with its centre, in reading order. */
  readonly boxes: readonly (Box & Point & { readonly id: string })[];
  readonly arrows: readonly (readonly Point[])[];
  /** How many boxes, the furthest back, were left out. */
  readonly omitted: number;
}

export function layOut(explanation: Explanation, boxWidth: number): Layout {
  const all = boxesOf(explanation);
  const boxes = new Map([...all].slice(0, MAX_BOXES));
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>().setGraph({
    nodesep: 12,
    ranksep: 30,
    marginx: 4,
    marginy: 4,
  });
  for (const id of boxes.keys()) graph.setNode(id, { width: boxWidth, height: BOX_HEIGHT });
  for (const [id, { from }] of boxes)
    for (const source of from) if (boxes.has(source)) graph.setEdge(source, id, {});
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: [...boxes]
      .map(([id, box]) => ({ ...box, id, x: graph.node(id).x!, y: graph.node(id).y! }))
      .sort((a, b) => a.y - b.y || a.x - b.x),
    arrows: graph.edges().map((edge) => graph.edge(edge).points!),
    omitted: all.size - boxes.size,
  };
}

/** By id, the nearest first. A box's id is its ref, but for an answer, which shares the ref of its call. */
function boxesOf({ ref, calls, artifacts }: Explanation): Map<string, Box> {
  const callsByRef = new Map(calls.map((call) => [call.ref, call]));
  const boxes = new Map<string, Box>();
  const asked = callsByRef.get(ref);
  if (asked?.result)
    boxes.set('answer', {
      ref,
      type: 'answer',
      title: visible(asked.result.slice(0, 200)),
      note: 'the answer',
      from: [ref],
    });
  if (asked) boxes.set(ref, callBox(asked));
  for (const artifact of artifacts) {
    const maker = callsByRef.get(artifact.madeBy ?? '');
    boxes.set(artifact.ref, artifactBox(artifact, maker));
    if (maker) boxes.set(maker.ref, callBox(maker));
  }
  return boxes;
}

function callBox(call: ExplainedCall): Box {
  const title = visible(call.tool) + (call.outcome === 'succeeded' ? '' : ` (${call.outcome})`);
  return { ref: call.ref, type: 'tool', title, note: gistOf(call), from: call.used };
}

function artifactBox(artifact: ExplainedArtifact, maker?: ExplainedCall): Box {
  const { ref, state, meta, from } = artifact;
  return {
    ref,
    type: state === 'live' ? 'artifact' : 'gone',
    title: artifactName(artifact),
    note: state === 'live' ? `${formatBytes(meta!.bytes)} · ${ref.slice(0, 8)}…` : GONE[state],
    from: maker ? [maker.ref, ...from.filter((parent) => !maker.used.includes(parent))] : from,
  };
}
