/** The forms in which an artifact reaches a tool: text, base64 or a value. */
import { toBase64 } from '../../text/binary.js';
import { payloadBytes, payloadText } from '../../text/payload.js';
import { errorText } from '../../text/result-text.js';
import { anyOf } from '../../text/words.js';
import { previewOf } from '../../views/describe-view.js';
import { reach, type MemberForm, type Reached } from '../../views/reach.js';
import { select, type Selection } from '../../views/select.js';
import { fetchClaim, viewOfClaim } from '../scoped/redeem.js';
import { reportRefusal, type Claim } from '../scoped/refusal.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { View } from '../../views/view.js';
import type { ScopedStore } from '../scoped/context.js';
import type { Expectation } from './schema.js';

const HINT_PREVIEW_CHARS = 300;

/** A live ref that stands as an argument. */
export interface PassedRef extends Claim {
  readonly meta: ArtifactMeta;
  /** `text`, `base64` or a JSON Pointer. */
  readonly selector?: string;
  readonly expected: Expectation;
}

/** What the tool gets in place of the ref. What does not fit is refused, with what would work. */
export async function dataFor(scoped: ScopedStore, passed: PassedRef): Promise<unknown> {
  const { selector, expected } = passed;
  const isStringForm = selector === 'text' || selector === 'base64';
  if (isStringForm && !takesString(expected)) {
    unfit(
      scoped,
      passed,
      `takes ${nameTypes(expected)}, and #${selector} gives a string. Leave #${selector} out`,
    );
  }
  if (selector === 'text') return viewText(scoped, passed);
  if (selector === 'base64' || (selector === undefined && expected.isBase64)) {
    return toBase64(payloadBytes(await fetchClaim(scoped, passed)));
  }
  return selector === undefined && takesString(expected)
    ? storedText(scoped, passed)
    : selectedValue(scoped, passed);
}

async function storedText(scoped: ScopedStore, passed: PassedRef): Promise<string> {
  const { data, meta } = await fetchClaim(scoped, passed);
  return (
    payloadText(data, meta.mediaType) ?? refuseAsText(scoped, passed, await viewOfClaim(scoped, passed, meta))
  );
}

async function viewText(scoped: ScopedStore, passed: PassedRef): Promise<string> {
  const view = await viewOfClaim(scoped, passed, passed.meta);
  return view.text === undefined || view.isLossy ? refuseAsText(scoped, passed, view) : view.text;
}

function refuseAsText(scoped: ScopedStore, passed: PassedRef, { text, isLossy, problem }: View): never {
  const { ref } = passed.meta;
  const cause = isLossy ? 'has bytes that are not valid text' : 'is binary';
  const asText = text === undefined || isLossy ? '' : `, or ${ref}#text for its text`;
  return unfit(
    scoped,
    passed,
    `${cause}. Pass ${ref}#base64 if the tool takes base64${asText}. ${problem ?? ''}`.trim(),
  );
}

async function selectedValue(scoped: ScopedStore, passed: PassedRef): Promise<unknown> {
  const { meta, selector = '', expected } = passed;
  const { view, pointer } = await reachOrRefuse(scoped, passed, await viewOfClaim(scoped, passed, meta));
  if (view.isLossy) refuseAsText(scoped, passed, view);
  const selected = selectOrRefuse(scoped, passed, { view, pointer });
  const fits = ({ json }: Selection): boolean =>
    typeOf(json) === 'null'
      ? expected.takesNull
      : expected.types.size === 0 || expected.types.has(typeOf(json));
  if (!fits(selected) && expected.types.has('string')) return selected.json;

  const chosen = fits(selected) ? selected : selected.inner();
  if (!chosen || !fits(chosen)) {
    const advice = `Select a part, as in ${meta.ref}#${selector}/key. The whole holds ${previewOf(view, HINT_PREVIEW_CHARS)}`;
    return unfit(
      scoped,
      passed,
      `takes ${nameTypes(expected)}, and this is ${withArticle(typeOf(selected.json))}. ${advice}`,
    );
  }
  const { longIntegerAt } = chosen;
  if (longIntegerAt !== undefined) {
    const where = longIntegerAt ? ` at ${longIntegerAt}` : '';
    unfit(
      scoped,
      passed,
      `has an integer${where} that is too long to pass as a number without rounding. Pass it where a string is taken, or leave it out`,
    );
  }
  return JSON.parse(chosen.json);
}

/** A member of an archive reaches a tool in the form that it would as an artifact of its own. */
async function reachOrRefuse(scoped: ScopedStore, passed: PassedRef, view: View): Promise<Reached> {
  const { selector = '', expected } = passed;
  const form: MemberForm = expected.isBase64 ? 'base64' : takesString(expected) ? 'raw' : 'value';
  try {
    return await reach(view, selector, scoped.signal, form);
  } catch (error) {
    scoped.signal.throwIfAborted();
    return unfit(scoped, passed, `gives no value. ${errorText(error)}`);
  }
}

function takesString({ types }: Expectation): boolean {
  return types.size === 0 || types.has('string');
}

function selectOrRefuse(scoped: ScopedStore, passed: PassedRef, { view, pointer }: Reached): Selection {
  try {
    return select(view, pointer);
  } catch (error) {
    return unfit(scoped, passed, `gives no value. ${errorText(error)}`);
  }
}

const TYPE_BY_FIRST_CHARACTER: Record<string, string> = {
  '[': 'array',
  '{': 'object',
  '"': 'string',
  t: 'boolean',
  f: 'boolean',
  n: 'null',
};

function typeOf(json: string): string {
  return TYPE_BY_FIRST_CHARACTER[json.trimStart().charAt(0)] ?? 'number';
}

function nameTypes({ types }: Expectation): string {
  return anyOf([...types].map(withArticle));
}

function withArticle(type: string): string {
  return `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`;
}

function unfit(scoped: ScopedStore, claim: Claim, problem: string): never {
  throw new Error(reportRefusal(scoped, claim, { reason: 'invalid-input' }, problem));
}
