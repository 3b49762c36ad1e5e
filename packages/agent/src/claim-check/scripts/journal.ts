/**
 * What a paused script keeps, so that a resume can run its code again without making a call again. It is stored among the
 * conversation's records, where no model or client can read it and it evicts none of the script's data.
 */
import { recordsScopeOf, type ArtifactScope, type ArtifactStore } from '@af/artifacts-core';
import { fromBase64, toBase64 } from '../../text/binary.js';
import { payloadText } from '../../text/payload.js';
import { putResult, type CallIdentity } from '../scoped/put.js';
import type { CodeHost, HostReply } from '../../runner/runner.js';
import type { InputsRecord } from '../code/inputs.js';
import type { ScopedStore } from '../scoped/context.js';
import type { LoggedCall } from './log.js';

const JOURNAL_VERSION = 1;

/** One thing that the code asked of its host. */
export interface Request {
  /** Counts the code's requests from 1. */
  readonly number: number;
  /** The function and its arguments, as JSON. */
  readonly key: string;
}

export interface Answered extends Request {
  readonly time: number;
  /** Absent for a `load` that succeeded, which a resume makes again. */
  readonly reply?: HostReply;
}

export interface Journal extends NonNullable<CodeHost['repeatable']> {
  /** In the order in which the code got them. */
  readonly answered: Answered[];
  /** What waited for a person. */
  readonly waiting: readonly Request[];
  readonly log: readonly LoggedCall[];
  /** What the kept replies were made from, since a resume does not make them again. */
  readonly inputs?: InputsRecord;
}

export function newJournal(): Journal {
  return {
    seed: Math.floor(Math.random() * 2 ** 32),
    startTime: Date.now(),
    answered: [],
    waiting: [],
    log: [],
  };
}

/** Resolves to its ref, or to `undefined` if the store cannot take it. */
export async function storeJournal(
  scoped: ScopedStore,
  script: CallIdentity,
  journal: Journal,
): Promise<string | undefined> {
  const data = JSON.stringify(
    { version: JOURNAL_VERSION, ...journal },
    function (this: Record<string, unknown>, key, value: unknown) {
      const given = this[key];
      return given instanceof Uint8Array ? { base64: toBase64(given) } : value;
    },
  );
  const scope = await recordsScopeOf(scoped.scope);
  const stored = await putResult({ ...scoped, scope, onEvent: undefined, records: undefined }, script, {
    kind: 'script/journal',
    label: 'paused script',
    mediaType: 'application/json',
    data,
  });
  return 'refused' in stored ? undefined : stored.ref;
}

/** Takes the journal out of the store, so that a later resume of the same pause makes no call. */
export async function takeJournal({ store, scope, signal }: ScopedStore, ref: string): Promise<Journal> {
  const record = await store.get(await recordsScopeOf(scope), ref, { signal });
  if (!record)
    throw new Error(
      'The script cannot go on after its pause: the results that it had are gone from the store.',
    );
  const { version, ...journal } = JSON.parse(payloadText(record.data, 'application/json')!) as Journal & {
    version: number;
  };
  if (version > JOURNAL_VERSION)
    throw new Error('The script was paused by a newer release of af, and cannot go on in this one.');
  await deleteJournal(store, scope, ref);
  return { ...journal, answered: journal.answered.map(withBytes) };
}

export async function deleteJournal(store: ArtifactStore, scope: ArtifactScope, ref: string): Promise<void> {
  await store.delete(await recordsScopeOf(scope), ref);
}

function withBytes(answered: Answered): Answered {
  const { base64 } = Object((answered.reply as { data?: unknown } | undefined)?.data) as { base64?: string };
  return base64 === undefined
    ? answered
    : { ...answered, reply: { ...answered.reply, data: fromBase64(base64) } };
}
