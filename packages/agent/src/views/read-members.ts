/** Reads the members of an archive or a mail, as far as the limits allow. */
import { errorText } from '../text/result-text.js';
import { NOT_READ, type MemberPart } from './join-members.js';
import { PastLimit, type MemberSource, type Nesting } from './nesting.js';
import type { JsonNode } from './json/node.js';
import type { ArtifactMember, ArtifactView } from './reader.js';

/** Each document takes a process of its own, so hundreds of small ones would take minutes. */
const MAX_READING_MS = 15_000;
const PAUSE_EVERY_MS = 20;
/** The JSON of a table is about this many times its text. More than that counts against the limit. */
const USUAL_GROWTH = 4;
/** Taken now, so that a program's fake timers cannot hold the work up. */
const { setTimeout, clearTimeout } = globalThis;

/** The part of a view that is needed here. */
export interface MemberView {
  readonly text?: string;
  readonly binary?: string;
  readonly problem?: string;
  readonly notes: readonly string[];
  readonly isLossy: boolean;
  readonly mayBeReadLater?: boolean;
  readonly members?: Members;
  root(): JsonNode | undefined;
}

export interface Members {
  /** The key of the value under which they are, if they are not the whole value. */
  readonly key?: string;
  readonly byName: ReadonlyMap<string, ArtifactMember>;
  /** Those whose value is all in the view, so that a path into one need not load it. */
  readonly included: ReadonlySet<string>;
}

type ViewOf = (source: MemberSource, nesting: Nesting, signal: AbortSignal) => Promise<MemberView>;

/** They are read side by side, so that the quick ones do not wait for those that need a process. */
export async function readMembers(
  { members = [], membersKey }: ArtifactView,
  outer: Nesting,
  signal: AbortSignal,
  viewOf: ViewOf,
): Promise<{ members: Members; parts: MemberPart[] }> {
  const byName = withUniqueNames(members);
  const nesting = outer.inside(byName.size);
  const included = new Set<string>();
  const reading = new Set<AbortController>();
  const tooSlow = new PastLimit(`The archive took over ${MAX_READING_MS / 1000} s to read.`);
  let isStopped = false;
  function stop(): void {
    isStopped = true;
    for (const each of reading) each.abort(tooSlow);
  }

  async function read(name: string, source: MemberSource): Promise<MemberPart> {
    const controller = new AbortController();
    reading.add(controller);
    if (isStopped) controller.abort(tooSlow);
    try {
      const view = await viewOf(source, nesting, controller.signal);
      const part = partOf(name, view);
      if (view.members) return part;
      const size = Math.max(part.text.length, (part.json?.length ?? 0) / USUAL_GROWTH);
      if (view.text !== undefined) nesting.spend(Math.max(0, size - source.data.length));
      if (!view.isLossy && !view.problem) included.add(name);
      return part;
    } catch (error) {
      return unreadPart(name, controller.signal.aborted ? tooSlow : error);
    } finally {
      reading.delete(controller);
    }
  }

  const timer = setTimeout(stop, MAX_READING_MS);
  signal.addEventListener('abort', stop);
  const started: Promise<MemberPart>[] = [];
  let pausedAt = performance.now();
  for (const [name, member] of byName) {
    try {
      if (isStopped) throw tooSlow;
      started.push(read(name, await nesting.expand(member, signal)));
    } catch (error) {
      started.push(Promise.resolve(unreadPart(name, error)));
    }
    if (performance.now() - pausedAt < PAUSE_EVERY_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pausedAt = performance.now();
  }
  const parts = await Promise.all(started);
  clearTimeout(timer);
  signal.removeEventListener('abort', stop);
  signal.throwIfAborted();
  return { members: { key: membersKey, byName, included }, parts };
}

export function partOf(name: string, view: MemberView): MemberPart {
  const { text, binary = '', problem, notes, isLossy, mayBeReadLater } = view;
  if (text === undefined)
    return problem ? { ...unreadPart(name, problem), mayBeReadLater } : { name, text: binary, notes };
  const json = problem ? undefined : view.root()?.json;
  return { name, text, json, notes: problem ? [problem, ...notes] : notes, isLossy, mayBeReadLater };
}

function unreadPart(name: string, cause: unknown): MemberPart {
  const advice =
    cause instanceof PastLimit ? " Give the file's name as a path or selector to load it alone." : '';
  const why = errorText(cause);
  return { name, text: `[${NOT_READ} ${why}]`, notes: [`${NOT_READ} ${why}${advice}`] };
}

/** A second `a.csv` is `a.csv (2)`. */
function withUniqueNames(members: readonly ArtifactMember[]): Map<string, ArtifactMember> {
  const byName = new Map<string, ArtifactMember>();
  const counts = new Map<string, number>();
  for (const member of members) {
    let { name } = member;
    while (byName.has(name)) {
      counts.set(member.name, (counts.get(member.name) ?? 1) + 1);
      name = `${member.name} (${counts.get(member.name)})`;
    }
    byName.set(name, member);
  }
  return byName;
}
