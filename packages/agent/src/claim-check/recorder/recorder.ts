/** Gathers what each call does with artifacts, for its record. */
import { scopeId } from '../../base/scope-id.js';
import { SecretMask } from '../../records/secrets.js';
import { resultText } from '../../text/result-text.js';
import { sampleTokens } from '../../text/tokens.js';
import { refFooter } from '../scoped/footer.js';
import { ANY_REF } from '../scoped/ref-syntax.js';
import { RecordWriter } from './writer.js';
import type { ArtifactScope } from '@af/artifacts-core';
import type { Draft } from '../../records/draft.js';
import type { CallSummary, NamedArtifact } from '../../records/format.js';
import type { ToolCall } from '../../vocabulary/tools.js';
import type { CallRecorder, RecordedEnding } from '../call/steps.js';
import type { CallListener, ScopedStore } from '../scoped/context.js';
import type { Placed } from '../scoped/placed.js';

type RecordedCall = ToolCall & { readonly parentId?: string };

/** What has been heard of a call that is under way. */
interface Notes {
  readonly stored: NamedArtifact[];
  readonly keptOut: { readonly tokens: number; readonly ref?: string }[];
  readonly mask: SecretMask;
  /** Another call had the same id meanwhile, as two clients of one proxy may. What was heard may then be that one's. */
  isAmbiguous: boolean;
}

/** The records of one claim check. A host may open a conversation for each step of a call, so calls are known by their ids. */
export class Recorder {
  readonly #open = new Map<string, Set<Notes>>();
  readonly #writer = new RecordWriter();

  listenerFor(scope: ArtifactScope, runId: string): CallListener {
    const notesOf = (callId: string): Iterable<Notes> => this.#open.get(keyOf(scope, runId, callId)) ?? [];
    return {
      onStored(callId, artifact) {
        for (const { stored } of notesOf(callId)) stored.push(artifact);
      },
      onKeptOut(callId, text, ref) {
        for (const { keptOut } of notesOf(callId)) keptOut.push({ tokens: sampleTokens(text), ref });
      },
      onScriptCall(scriptId, args, isWithheld) {
        for (const { mask } of notesOf(scriptId)) mask[isWithheld ? 'learnAll' : 'learn'](args);
      },
    };
  }

  begin(scoped: ScopedStore, call: RecordedCall, builtIn: CallSummary['builtIn']): CallRecorder {
    const { scope, runId } = scoped;
    const key = keyOf(scope, runId, call.id);
    const notes: Notes = { stored: [], keptOut: [], mask: new SecretMask(), isAmbiguous: false };
    const sharing = (this.#open.get(key) ?? new Set()).add(notes);
    if (sharing.size > 1) for (const each of sharing) each.isAmbiguous = true;
    this.#open.set(key, sharing);
    const startedAt = Date.now();
    // Written now, since a tool may change the object that it is given.
    const written = jsonOf(call.args);
    let isAllowed = (): boolean => false;

    const forget = (): void => {
      if (sharing.delete(notes) && sharing.size === 0) this.#open.delete(key);
    };
    return {
      forget,
      showArguments: (given = () => true) => void (isAllowed = given),
      end: async (ending) => {
        forget();
        const mayShowArguments = isAllowed();
        if (call.parentId !== undefined)
          scoped.records?.onScriptCall(call.parentId, JSON.parse(written), !mayShowArguments);
        const { placed } = ending;
        // Without `search`, a global pattern would remember where it stopped.
        const hasRefs = written.search(ANY_REF) >= 0;
        // A listing, or a search of the whole scope, quotes artifacts that only its answer names.
        const quoted = builtIn === 'read' && !hasRefs && placed?.text;
        const dealings = dealingsOf(notes, ending, quoted || (mayShowArguments ? written : ''));
        if (!builtIn && !hasRefs && dealings.used.length + dealings.made.length === 0) return;

        // The result may repeat a secret of arguments that the record leaves out.
        if (!mayShowArguments) notes.mask.learn(JSON.parse(written));
        const isForModel = call.parentId === undefined && placed !== undefined;
        const writing = this.#writer.write(scoped, call.id, {
          tool: call.name,
          builtIn,
          source: scoped.records?.source,
          parentId: call.parentId,
          startedAt,
          durationMs: Math.max(0, Date.now() - startedAt),
          outcome: !placed ? 'stopped' : placed.error ? 'failed' : 'succeeded',
          ...dealings,
          // A query's answer would not exist without the claim check, so its ticket keeps nothing out.
          keptOut: placed && builtIn !== 'query' ? keptOutOf(notes, placed, builtIn) : 0,
          spentOn: !isForModel ? '' : builtIn ? `${written}\n${placed.text}` : ticketsIn(placed, notes),
          args: mayShowArguments ? written : undefined,
          result: placed?.text,
          mask: notes.mask,
        });
        if (placed && !scoped.records?.isFlushed) await writing;
      },
    };
  }

  flush(scope: ArtifactScope): Promise<void> {
    return this.#writer.flush(scope);
  }
}

function keyOf(scope: ArtifactScope, runId: string, callId: string): string {
  return JSON.stringify([scopeId(scope), runId, callId]);
}

function jsonOf(args: unknown): string {
  try {
    return typeof args === 'string' ? JSON.stringify(args) : resultText(args ?? {});
  } catch {
    return '{}';
  }
}

function isOwn({ isAmbiguous }: Notes, placed: Placed | undefined, ref: string | undefined): boolean {
  return !isAmbiguous || (ref !== undefined && placed?.text.includes(ref) === true);
}

function dealingsOf(
  notes: Notes,
  { placed, outcome }: RecordedEnding,
  namingRefs: string,
): Pick<Draft, 'used' | 'made' | 'artifacts'> {
  const inputs = Object.values(outcome?.inputs ?? {});
  const made = [...notes.stored.filter(({ ref }) => isOwn(notes, placed, ref)), ...(outcome?.stored ?? [])];
  const byRef = new Map([...made.toReversed(), ...inputs].map((artifact) => [artifact.ref, artifact]));
  return {
    used: [...new Set([...inputs.map(({ ref }) => ref), ...(namingRefs.match(ANY_REF) ?? [])])],
    made: [...new Set(made.map(({ ref }) => ref))],
    artifacts: [...byRef.values()],
  };
}

/** A script keeps out the results of its calls. Its own result is made of those, and is not counted again. */
function keptOutOf(notes: Notes, placed: Placed, builtIn: CallSummary['builtIn']): number {
  return notes.keptOut
    .filter(({ ref }) => isOwn(notes, placed, ref) && (builtIn !== 'script' || ref === undefined))
    .reduce((sum, { tokens }) => sum + tokens, 0);
}

/** The part of a tool's answer that stands for stored data. */
function ticketsIn({ text, ticket, ref }: Placed, { keptOut }: Notes): string {
  if (ticket || keptOut.length > 0) return text;
  return ref ? refFooter(ref) : '';
}
