/** Follows a selector into the members of an archive or a mail, and loads one that the view only lists. */
import { keyOfStep, stepOfKey } from '../base/json-pointer.js';
import { toBase64 } from '../text/binary.js';
import { payloadText } from '../text/payload.js';
import { partOf, type Members } from './read-members.js';
import { Nesting, PastLimit, type MemberSource } from './nesting.js';
import { WeakMemo } from '../base/once.js';
import { makeView, viewOfJson, type View } from './view.js';
import type { ArtifactMember } from './reader.js';

/** What a selector that ends at a member gives. `raw` is its own text, and `text` is what a reader makes of it. */
export type MemberForm = 'value' | 'raw' | 'text' | 'base64';

/** A view that has what was asked for at `pointer`. */
export interface Reached {
  readonly view: View;
  readonly pointer: string;
}

interface Step {
  readonly name: string;
  readonly member: ArtifactMember;
  /** The keys that lead to the member, and the pointer that goes on from it. */
  readonly keys: readonly string[];
  readonly rest: string;
  readonly form?: MemberForm;
}

const FORM = /#(raw|text|base64)$/;
const FOR_BYTES = 'For its bytes, put #base64 after its name.';

/** Each page of a long member would otherwise read it again. */
const lastReached = new WeakMemo<View, Reached & { readonly asked: string }>();

/**
 * Any other pointer comes back as it is. Throws what the model should read if the member cannot be loaded.
 *
 * @param form For a pointer that ends at a member, and has no `#raw`, `#text` or `#base64` after it.
 */
export async function reach(
  view: View,
  pointer: string,
  signal: AbortSignal,
  form: MemberForm = 'value',
): Promise<Reached> {
  const step = view.members && stepInto(view.members, pointer);
  if (!step) return { view, pointer };
  const { name, member, keys, rest } = step;
  const wanted = rest === '' ? (step.form ?? form) : 'value';
  if (wanted === 'value' && view.members.included.has(name)) return { view, pointer: pointerOf(keys) + rest };
  const asked = `${form} ${pointer}`;
  const last = lastReached.get(view);
  if (last?.asked === asked) return last;

  const { readers, maxViewBytes } = view.members;
  const source = await load(name, member, maxViewBytes, signal);
  const loaded =
    wanted === 'raw' || wanted === 'base64'
      ? { json: JSON.stringify(ownForm(source, wanted, name)), pointer: '', notes: [], isLossy: false }
      : await readAlone(await makeView(source, { readers, maxViewBytes, signal }));
  // The form stays in the pointer, so that the pointer leads here again.
  const keysHere = step.form ? [...keys.slice(0, -1), `${name}#${step.form}`] : keys;
  const json = keysHere.reduceRight((inner, key) => `{${JSON.stringify(key)}:${inner}}`, loaded.json);
  const alone = await viewOfJson(json, signal);
  const { notes, isLossy } = loaded;
  const reached = {
    asked,
    view: { ...alone, notes, isLossy },
    pointer: pointerOf(keysHere) + loaded.pointer,
  };
  lastReached.set(view, reached);
  return reached;

  async function readAlone(
    own: View,
  ): Promise<{ json: string; pointer: string } & Pick<View, 'notes' | 'isLossy'>> {
    if (own.text === undefined)
      throw new Error(`${name} has no text. ${own.problem ?? 'It is binary.'} ${FOR_BYTES}`);
    const inner = await reach(own, rest, signal, form);
    const { json, text, notes } = partOf(name, inner.view);
    const chosen = (wanted === 'value' ? json : undefined) ?? JSON.stringify(text);
    return { json: chosen, pointer: inner.pointer, notes, isLossy: inner.view.isLossy };
  }
}

function pointerOf(keys: readonly string[]): string {
  return keys.map((key) => `/${stepOfKey(key)}`).join('');
}

async function load(
  name: string,
  member: ArtifactMember,
  maxViewBytes: number,
  signal: AbortSignal,
): Promise<MemberSource> {
  try {
    return await Nesting.outermost(maxViewBytes).expand(member, signal);
  } catch (cause) {
    signal.throwIfAborted();
    const alone = cause instanceof PastLimit ? ', even alone' : '';
    throw new Error(`${name} cannot be loaded${alone}. ${(cause as Error).message}`, { cause });
  }
}

function ownForm({ data, mediaType }: MemberSource, form: 'raw' | 'base64', name: string): string {
  const text = form === 'base64' ? toBase64(data) : payloadText(data, mediaType);
  if (text !== undefined) return text;
  throw new Error(
    `${name} is not plain text. ${FOR_BYTES} For the text that is read from it, put #text there.`,
  );
}

/** A slash in a name may be written as it is, as well as `~1`. The longest name that fits is taken. */
function stepInto({ key, byName }: Members, pointer: string): Step | undefined {
  const steps = pointer.replace(/^\//, '').split('/');
  if (key !== undefined && steps.shift() !== key) return undefined;
  for (let count = steps.length; count > 0; count--) {
    const written = keyOfStep(steps.slice(0, count).join('/'));
    const form = count === steps.length && !byName.has(written) ? FORM.exec(written) : null;
    const name = written.slice(0, form?.index);
    const member = byName.get(name);
    if (!member) continue;
    const rest = steps
      .slice(count)
      .map((step) => `/${step}`)
      .join('');
    return {
      name,
      member,
      keys: key === undefined ? [name] : [key, name],
      rest,
      form: form?.[1] as MemberForm | undefined,
    };
  }
  return undefined;
}
