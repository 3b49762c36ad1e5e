import { mintArtifactRef } from '@af/artifacts-core';
import { isBinaryPayload, type BinaryPayload } from '@af/artifacts-core/payload';
import { bytesOf } from '../text/binary.js';
import { binaryMediaType } from '../text/media-type.js';
import { fitOutcome, unwritable, writeOutcome } from '../text/outcome.js';
import { previewInTurns } from '../views/describe-view.js';
import { makeView, type View } from '../views/view.js';
import { previewOfHeldTable } from './code/sql.js';
import { NOT_STORED_FOOTER, REF_FOOTER_CHARS, refFooter, WORTH_A_REF_CHARS } from './scoped/footer.js';
import { placeError } from './place-error.js';
import { showUnstored, type Placing } from './placing.js';
import { formOf } from './reason.js';
import { putResult, type Refused, type ResultPut } from './scoped/put.js';
import {
  placedResultKind,
  refsNamedIn,
  ticketFor,
  ticketText,
  type PlacedToolResult,
} from './scoped/ticket.js';
import type { ArtifactMeta, ArtifactRef, ArtifactRefusalReason } from '@af/artifacts-core';
import type { Placed } from './scoped/placed.js';
import type { Policy } from './policy.js';
import type { CallOutcome } from './scoped/outcome.js';

type Payload = Pick<ResultPut, 'data' | 'mediaType' | 'expendable'>;

export async function place(placing: Placing, outcome: CallOutcome): Promise<Placed> {
  const { call, policy } = placing;
  if (isBinaryPayload(outcome.result) && !outcome.error) return placeBinary(placing, outcome.result, outcome);
  const written = await writeOutcome(call.name, outcome);
  if (written.error) return placeError(placing, written);

  const { text } = written;
  const shown = outcome.note ? { text: `${text}\n${outcome.note}` } : written;
  const { form, needsStore } = decide(text, shown.text.length, policy);
  if (form === 'whole') return showUnstored(shown, policy);
  // A ticket's payload is in no history, so only a result that is shown whole is expendable.
  const placed = await (form === 'ticket'
    ? placeText(placing, text, outcome)
    : placeWithRef(placing, text, outcome, { shown: shown.text, expendable: !needsStore }));
  // If the model can do without the ref, it need not be told that the store failed: the result stays in the request.
  return needsStore || placed.ticket || placed.ref ? placed : showUnstored(shown, policy);
}

interface Decision {
  readonly form: 'whole' | 'whole with ref' | 'ticket';
  /** Without the store, the model cannot read the result or pass it on. */
  readonly needsStore: boolean;
}

/** @param shownChars The length of the text together with its note. */
function decide(text: string, shownChars: number, policy: Policy): Decision {
  const isTooLong = text.length > policy.maxInlineChars || shownChars > policy.maxChars;
  const needsStore = isTooLong || policy.needsRef(text);
  const isStored = needsStore || (policy.storesShown && text.length > WORTH_A_REF_CHARS);
  if (!isStored) return { form: 'whole', needsStore };
  const hasRoomForRef = !isTooLong && shownChars + REF_FOOTER_CHARS <= policy.maxChars;
  return { form: hasRoomForRef ? 'whole with ref' : 'ticket', needsStore };
}

async function placeWithRef(
  placing: Placing,
  text: string,
  outcome: CallOutcome,
  { shown, expendable }: { readonly shown: string; readonly expendable: boolean },
): Promise<Placed> {
  const { maxChars } = placing.policy;
  const { payload } = await viewText(placing, text, outcome);
  const stored = await storeResult(placing, { ...payload, ...(expendable && { expendable }) }, outcome);
  const withRef = (ref: ArtifactRef): Placed => ({
    ...fitOutcome({ text: shown + refFooter(ref) }, maxChars),
    ref,
  });
  if (!('refused' in stored)) return withRef(stored.ref);
  // A full store must not end shelving where the history can answer for the ref.
  if (expendable && stored.refused === 'invalid-input' && placing.scoped.findShelved)
    return withRef(mintArtifactRef());
  return fitOutcome({ text: shown + NOT_STORED_FOOTER }, maxChars);
}

/** Stores a payload as a result of the call, whatever its size. */
export async function placePart(
  placing: Placing,
  part: Payload,
  outcome: Partial<CallOutcome> = {},
): Promise<PlacedToolResult | Refused> {
  return storeForTicket(placing, part, await makeView(part, placing.scoped), outcome);
}

async function placeText(placing: Placing, text: string, outcome: CallOutcome): Promise<Placed> {
  const { payload, view } = await viewText(placing, text, outcome);
  const refs = refsNamedIn(text, outcome.stored ?? []);
  const ticket = await storeForTicket(placing, payload, view, outcome, refs);
  if ('refused' in ticket)
    return notStored(placing, `${text.length} characters`, ticket.refused, refs, outcome.note);
  return showTicket(ticket, placing.policy);
}

async function placeBinary(placing: Placing, binary: BinaryPayload, outcome: CallOutcome): Promise<Placed> {
  const data = await bytesOf(binary).catch(() => undefined);
  if (!data) return fitOutcome(unwritable(placing.call.name, binary), placing.policy.maxChars);
  const ticket = await placePart(placing, { data, mediaType: await binaryMediaType(binary) }, outcome);
  if ('refused' in ticket) return notStored(placing, `${data.length} bytes`, ticket.refused);
  return showTicket(ticket, placing.policy);
}

/** A result that is no string is JSON, and its view need not parse it again. */
export async function viewText(
  { scoped }: Placing,
  data: string,
  { result }: CallOutcome,
): Promise<{ payload: Payload; view: View }> {
  const value = typeof result === 'string' ? undefined : (result ?? null);
  const view = await makeView(
    { data, mediaType: value === undefined ? 'text/plain' : 'application/json', value },
    scoped,
  );
  return {
    view,
    payload: { data, mediaType: value !== undefined || view.isJson ? 'application/json' : 'text/plain' },
  };
}

async function storeForTicket(
  placing: Placing,
  payload: Payload,
  view: View,
  outcome: Partial<CallOutcome>,
  refs?: PlacedToolResult['refs'],
): Promise<PlacedToolResult | Refused> {
  const { scoped, policy } = placing;
  const preview = await previewInTurns(view, policy.previewChars, scoped.signal);
  const stored = await storeResult(placing, payload, outcome);
  if ('refused' in stored) return stored;
  if (typeof payload.data === 'string') scoped.records?.onKeptOut(placing.call.id, payload.data, stored.ref);
  // A reader's work is costly, and the model is about to read or query it.
  if (view.format) scoped.views.set(scoped.scope, stored, view);
  const table = await previewOfHeldTable(scoped, stored, payload.data, view, policy.previewChars);
  return ticketFor(stored, {
    preview: table ?? preview,
    refs,
    note: outcome.note,
    reason: policy.reason(formOf(payload, view), view),
  });
}

export function showTicket(ticket: PlacedToolResult, { maxChars }: Policy): Placed {
  return { text: ticketText(ticket, maxChars), ticket };
}

/** The call stays a success, or the model would repeat its side effects. */
function notStored(
  { call, policy }: Placing,
  size: string,
  reason: ArtifactRefusalReason,
  refs?: PlacedToolResult['refs'],
  note?: string,
): Placed {
  const why = reason === 'invalid-input' ? 'it is too large for the store. Ask for less' : 'the store failed';
  const others = refs ? ` It also stored ${JSON.stringify(refs)}.` : '';
  const text = `${call.name} ran, but its result (${size}) could not be stored: ${why}.${others}${note ? `\n${note}` : ''}`;
  return fitOutcome({ text }, policy.maxChars);
}

function storeResult(
  { scoped, call }: Placing,
  payload: Payload,
  { inputs = {} }: Partial<CallOutcome>,
): Promise<ArtifactMeta | Refused> {
  const put = { ...payload, kind: placedResultKind(call.name), label: `${call.name} result` };
  return putResult(scoped, call, put, Object.values(inputs));
}
