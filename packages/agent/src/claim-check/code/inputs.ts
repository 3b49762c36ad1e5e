/** How artifacts and results become values in the model's code. */
import { isArtifactRef } from '@af/artifacts-core';
import { toBase64 } from '../../text/binary.js';
import { payloadBody, payloadBytes, payloadText } from '../../text/payload.js';
import { describeNotes } from '../../views/notes.js';
import { reach } from '../../views/reach.js';
import { select } from '../../views/select.js';
import { rejectMistypedRefs } from '../scoped/mistyped.js';
import { checkClaim, fetchClaim, streamClaim, viewOfClaim } from '../scoped/redeem.js';
import { LIKE_A_REF, LOADED_REF, TABLE_NAME } from '../scoped/ref-syntax.js';
import { reportRefusal, type Claim } from '../scoped/refusal.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { CodeInput, CodeRunner, CodeStream } from '../../runner/runner.js';
import type { View } from '../../views/view.js';
import type { ScopedStore } from '../scoped/context.js';

const MAX_NOTES_CHARS = 1000;
const MAX_NAMED_SOURCES = 3;
const MAX_NAMED_FILES = 5;

export type CodeValue = Pick<CodeInput, 'data' | 'mediaType'>;

export function textValue(data: string): CodeValue {
  return { data, mediaType: 'text/plain' };
}

export function jsonValue(data: string): CodeValue {
  return { data, mediaType: 'application/json' };
}

/** Whether a SQL runner reads the payload itself, with no reader before it. */
export function isTableFile({ mediaType }: Pick<ArtifactMeta, 'mediaType'>): boolean {
  return /csv|tab-separated|parquet|gzip/i.test(mediaType);
}

export function streamOf(
  name: string,
  { mediaType, bytes }: Pick<ArtifactMeta, 'mediaType' | 'bytes'>,
  open: CodeStream['open'],
): CodeStream {
  return { name, mediaType, bytes, open };
}

/** What a `CodeInputs` has gathered, as plain JSON. */
export interface InputsRecord {
  readonly used: Record<string, ArtifactMeta>;
  readonly saved: readonly string[];
  readonly notes: readonly (readonly [note: string, sources: readonly string[]])[];
}

/** The inputs of one piece of code, and whatever about them could make its result wrong without an error. */
export class CodeInputs {
  /** The artifacts that the code was given, by ref. */
  readonly used: Record<string, ArtifactMeta>;
  /** A line for each file that the code saved. */
  readonly saved: string[];
  readonly #sources = new Set<string>();
  readonly #sourcesByNote = new Map<string, Set<string>>();

  constructor(
    private readonly scoped: ScopedStore,
    private readonly runner: CodeRunner,
    private readonly toolName: string,
    earlier?: InputsRecord,
  ) {
    this.used = { ...earlier?.used };
    this.saved = [...(earlier?.saved ?? [])];
    for (const [note, sources] of earlier?.notes ?? []) for (const source of sources) this.note(source, note);
  }

  get record(): InputsRecord {
    const notes = Array.from(this.#sourcesByNote, ([note, sources]) => [note, [...sources]] as const);
    return { used: this.used, saved: this.saved, notes };
  }

  /** The refs that the code uses as variables. No payload is fetched until every one has passed. */
  async variablesIn(code: string): Promise<(CodeInput | CodeStream)[]> {
    const words = [...new Set(code.match(LIKE_A_REF))];
    const identifiers = words.length > 0 ? await this.runner.identifiersIn?.(code) : undefined;
    return this.#stage(
      words.filter((word) => identifiers?.includes(word) ?? true),
      this.runner,
    );
  }

  /** The same for the tables that SQL names. */
  tablesIn(text: string, runner: CodeRunner): Promise<(CodeInput | CodeStream)[]> {
    return this.#stage([...new Set(text.match(TABLE_NAME))], runner, isTableFile);
  }

  /** `load` in the code: a ref, with any selector or `#raw`. */
  async load(written: unknown): Promise<CodeValue> {
    const [, ref, selector] = LOADED_REF.exec(typeof written === 'string' ? written : '') ?? [];
    if (!ref) {
      throw new Error(
        "load takes a ref in quotes, perhaps with #/a/path, #text, #base64 or #raw: load('art_…#/rows').",
      );
    }
    return this.#select(await this.#check(ref), selector);
  }

  /**
   * A view's value, else its text, else `undefined`. It throws for a payload that a reader could not read.
   *
   * @param source What the notes call it: a ref, or a tool's name.
   * @param howToGetSource The code that would give what is behind a reader's text.
   */
  valueOf(view: View, source: string, howToGetSource: string): CodeValue | undefined {
    const way = this.runner.callsHost ? howToGetSource : 'read_artifact with raw: true';
    // Code that expects rows would count the characters of the text, or the bytes.
    if (view.problem) {
      const asTable = this.scoped.sql && isArtifactRef(source) ? ' If it is a table, try it in sql().' : '';
      throw new Error(
        `The data of ${source} could not be read. ${view.problem} For its source, use ${way}.${asTable}`,
      );
    }
    this.#noteOn(source, view);
    if (view.hasValue) return jsonValue(select(view, '').safeJson);
    // Code that looks for markup in a reader's text finds none, and would take that for the answer.
    if (view.raw?.text !== undefined) {
      this.note(
        source,
        `The code got the text that was read from this ${view.format}. For its source, use ${way}.`,
      );
    }
    return view.text === undefined ? undefined : textValue(view.text);
  }

  /** A ref in quotes that the code never loaded or passed on was probably meant as data. */
  noteUnusedRefs(code: string): void {
    for (const ref of new Set(code.match(LIKE_A_REF))) {
      const isQuotedOnly = !new RegExp(`(?<!['"\`])${ref}`).test(code);
      const isUnused = this.runner.callsHost ? !(ref in this.used) : true;
      if (isArtifactRef(ref) && isQuotedOnly && isUnused)
        this.#sourcesByNote.set(`In quotes, ${ref} may be only a string. Write it bare.`, new Set());
    }
  }

  /** Each note once, however many inputs have it. */
  describeNotes(): string {
    const notes = Array.from(this.#sourcesByNote, ([note, sources]) => {
      if (this.#sources.size <= 1 || sources.size === 0) return note;
      if (sources.size === this.#sources.size) return `Each input: ${note}`;
      const more = sources.size > MAX_NAMED_SOURCES ? ` and ${sources.size - MAX_NAMED_SOURCES} more` : '';
      return `${[...sources].slice(0, MAX_NAMED_SOURCES).join(', ')}${more}: ${note}`;
    });
    const unnamed = this.saved.length - MAX_NAMED_FILES;
    return [
      ...this.saved.slice(0, MAX_NAMED_FILES),
      unnamed > 0 && `Saved ${unnamed} more.`,
      describeNotes(notes, MAX_NOTES_CHARS),
    ]
      .filter(Boolean)
      .join('\n');
  }

  note(source: string, note: string): void {
    this.#sources.add(source);
    this.#sourcesByNote.set(note, (this.#sourcesByNote.get(note) ?? new Set<string>()).add(source));
  }

  /** @param isTakenAsStored Whether the runner is to get a payload itself, and not what a reader makes of it. */
  async #stage(
    names: readonly string[],
    { takesStreams }: CodeRunner,
    isTakenAsStored?: (meta: ArtifactMeta) => boolean,
  ): Promise<(CodeInput | CodeStream)[]> {
    const { scoped } = this;
    const mistyped = names.filter((name) => !LOADED_REF.test(name)).map((name) => this.#claim(name));
    await rejectMistypedRefs(scoped, mistyped, () => 'Write exactly that');

    const checked: { name: string; meta: ArtifactMeta; selector?: string }[] = [];
    for (const name of names) {
      const [, ref, selector] = LOADED_REF.exec(name) ?? [];
      if (ref) checked.push({ name, selector, meta: await this.#check(ref, takesStreams && !selector) });
    }
    const staged: (CodeInput | CodeStream)[] = [];
    for (const { name, meta, selector } of checked) {
      const claim = this.#claim(meta.ref);
      this.used[meta.ref] = meta;
      this.#sources.add(meta.ref);
      if (meta.bytes > scoped.maxViewBytes) {
        staged.push(streamOf(name, meta, () => streamClaim(scoped, claim)));
      } else if (!selector && isTakenAsStored?.(meta)) {
        const { data } = await fetchClaim(scoped, claim);
        staged.push({ name, mediaType: meta.mediaType, data: payloadBody(data) });
      } else {
        staged.push({ name, ...(await this.#select(meta, selector)) });
      }
    }
    return staged;
  }

  async #select(meta: ArtifactMeta, selector?: string): Promise<CodeValue> {
    const { ref, mediaType } = meta;
    const claim = this.#claim(ref);
    const fetchBytes = async (): Promise<Uint8Array> => payloadBytes(await fetchClaim(this.scoped, claim));
    this.used[ref] = meta;
    if (selector === 'base64') return textValue(toBase64(await fetchBytes()));
    if (selector === 'raw') {
      const { data } = await fetchClaim(this.scoped, claim);
      const text = payloadText(data, mediaType);
      return text === undefined
        ? { data: data as Uint8Array, mediaType: 'application/octet-stream' }
        : textValue(text);
    }

    const view = await viewOfClaim(this.scoped, claim, meta);
    if (selector === undefined)
      return this.valueOf(view, ref, "await load('art_…#raw')") ?? { data: await fetchBytes(), mediaType };
    const reached = await reach(view, selector === 'text' ? '' : selector, this.scoped.signal);
    this.#noteOn(ref, reached.view);
    if (selector !== 'text') return jsonValue(select(reached.view, reached.pointer).safeJson);
    if (view.text === undefined) throw new Error(`${ref} has no text. ${view.problem ?? 'It is binary.'}`);
    return textValue(view.text);
  }

  async #check(ref: string, mayBeLarge = false): Promise<ArtifactMeta> {
    const { scoped } = this;
    const meta = await checkClaim(scoped, this.#claim(ref));
    if (mayBeLarge || meta.bytes <= scoped.maxViewBytes) return meta;
    const way = scoped.sql
      ? `If it is a table, use await sql('SELECT * FROM ${ref} LIMIT 3'), with the ref only inside the string`
      : 'It can still be searched, or passed on';
    const problem = `is too large to query: it has ${meta.bytes} bytes, and maxViewBytes is ${scoped.maxViewBytes}. ${way}`;
    throw new Error(reportRefusal(scoped, this.#claim(ref), { reason: 'invalid-input' }, problem));
  }

  #claim(ref: string): Claim & { readonly ref: string } {
    return { toolName: this.toolName, argument: 'code', ref };
  }

  #noteOn(source: string, { notes, problem }: View): void {
    this.#sources.add(source);
    for (const note of problem ? [...notes, problem] : notes) this.note(source, note);
  }
}
