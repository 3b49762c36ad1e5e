import type { ArtifactView } from '@af/agent/claim-check';
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseAllDocuments } from 'yaml';
import type { ParsedNode, Scalar, YAMLMap } from 'yaml';
import { countOf, unreadable } from './wording.js';
import { AS_WRITTEN } from './yaml-or-prose.js';

/** Aliases may make the value this many times as long as the text, or `MIN_ROOM` characters if that is more. */
const MAX_GROWTH = 20;
const MIN_ROOM = 1_000_000;
const STANDARD_TAG = 'tag:yaml.org,2002:';
const TYPED_TAG = /:(int|float|bool|null)$/;
/** All that YAML 1.2 takes for a number. */
const NUMBER = /^([-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?|0x[\da-f]+|0o[0-7]+|[-+]?\.inf|\.nan)$/i;
/** `2.0`, `.5` and `1e-4` print otherwise as numbers, but are not taken for codes or versions. */
const PLAINLY_A_NUMBER = /^-?((0|[1-9]\d{0,14})\.0|\.\d{0,14}[1-9]|\d(\.\d{1,14})?e[-+]\d\d?)$/i;

type Fields = Record<string, unknown>;

/**
 * Without a value, the notes say why there is none.
 *
 * @param isDeclared Otherwise each document must be a record or a list of them. Markdown under front matter is valid YAML.
 */
export function parseYaml(text: string, isDeclared: boolean): ArtifactView {
  const lines = new LineCounter();
  const documents = parseAllDocuments(text, { ...AS_WRITTEN, lineCounter: lines });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) {
    const cause = `line ${lines.linePos(error.pos[0]).line}: ${error.message.slice(0, 100)}`;
    return { text, notes: [`This YAML is cut off or not valid, so it has no value (${cause}).`] };
  }
  const roots = documents.flatMap(({ contents }) => (contents && !isEmpty(contents) ? [contents] : []));
  if (!isDeclared && !roots.every(holdsRecords)) return { text, notes: ['It is not data.'] };
  const converter = new Converter(lines, Math.max(MIN_ROOM, text.length * MAX_GROWTH));
  const values = roots.map((root) => converter.document(root));
  const notes = [...converter.notes.values()];
  if (values.length > 1) return { text, value: values, notes, outline: [countOf(values.length, 'document')] };
  return { text, value: values[0] ?? null, notes };
}

function isEmpty(node: ParsedNode): boolean {
  return isScalar(node) && node.type === 'PLAIN' && !node.source;
}

function holdsRecords(node: ParsedNode): boolean {
  return isMap(node) || (isSeq(node) && node.items.every((item) => isMap(item) || isAlias(item)));
}

class Converter {
  /** One of each kind, about the first place where it applies. */
  readonly notes = new Map<string, string>();
  readonly #anchors = new Map<string, { readonly value: unknown; readonly size: number }>();
  /** About how long the values so far are as JSON, with each alias written out. */
  #size = 0;

  constructor(
    private readonly lines: LineCounter,
    private readonly maxSize: number,
  ) {}

  document(root: ParsedNode): unknown {
    this.#anchors.clear();
    return this.#valueOf(root);
  }

  #valueOf(node: ParsedNode | null): unknown {
    if (!node) return null;
    if (isAlias(node)) return this.#aliased(node.source, node);
    const sizeBefore = this.#size;
    this.#size += 2 + (isScalar(node) ? node.source.length : 0);
    if (node.anchor) this.#anchors.delete(node.anchor);
    let value: unknown;
    if (isScalar(node)) value = this.#scalar(node);
    else value = isMap(node) ? this.#fields(node) : node.items.map((item) => this.#valueOf(item));
    // A program's own tag, such as `!Ref`, is part of the meaning.
    if (node.tag && node.tag !== '!' && !node.tag.startsWith(STANDARD_TAG)) value = { [node.tag]: value };
    if (node.anchor) this.#anchors.set(node.anchor, { value, size: this.#size - sizeBefore });
    return value;
  }

  #aliased(name: string, node: ParsedNode): unknown {
    const anchor = this.#anchors.get(name);
    if (!anchor) {
      this.#note(
        'alias',
        node,
        `the alias *${name} has no anchor before it or lies within it, and stays as written.`,
      );
      return `*${name}`;
    }
    this.#size += anchor.size;
    if (this.#size > this.maxSize)
      throw unreadable('The aliases in this YAML expand hugely, so it has no value. Its text can be read.');
    return anchor.value;
  }

  #fields({ items }: YAMLMap.Parsed): Fields {
    const fields = Object.create(null) as Fields;
    const ownKeys = new Set<string>();
    for (const pair of items) {
      const key = this.#keyOf(pair.key);
      const value = this.#valueOf(pair.value);
      const merged =
        key === '<<' && isScalar(pair.key) && pair.key.type === 'PLAIN' ? [value].flat() : undefined;
      if (merged?.every((each) => typeof each === 'object' && each !== null)) {
        for (const [name, field] of merged.flatMap((each) => Object.entries(each as Fields)))
          if (!(name in fields)) fields[name] = field;
        continue;
      }
      if (ownKeys.has(key))
        this.#note(
          'key',
          pair.key,
          `the key "${key.slice(0, 40)}" is repeated. The value has only the last of a repeated key.`,
        );
      ownKeys.add(key);
      fields[key] = value;
    }
    return fields;
  }

  #keyOf(node: ParsedNode | null): string {
    if (isScalar(node) && !node.anchor) {
      this.#size += node.source.length;
      return node.source;
    }
    const key = this.#valueOf(node);
    if (typeof key === 'string') return key;
    const written = JSON.stringify(key, (_name, part: unknown) =>
      typeof part === 'bigint' ? String(part) : part,
    );
    // Keys within keys double their escapes at each level.
    this.#size += written.length;
    if (this.#size > this.maxSize)
      throw unreadable('The keys in this YAML expand hugely, so it has no value.');
    return written;
  }

  #scalar(node: Scalar.Parsed): unknown {
    const { source, type, tag } = node;
    const isTyped = tag?.startsWith(STANDARD_TAG) ? TYPED_TAG.test(tag) : type === 'PLAIN' && tag !== '!';
    if (!isTyped) return source;
    if (/^(~|null|Null|NULL|)$/.test(source)) return null;
    if (/^(true|True|TRUE|false|False|FALSE)$/.test(source)) return /^t/i.test(source);
    if (/^(yes|no|on|off)$/i.test(source))
      this.#note('word', node, `${source} is a string, as are all of yes, no, on and off.`);
    if (!NUMBER.test(source)) return source;
    if (/^-?[1-9]\d*$/.test(source))
      return Number.isSafeInteger(Number(source)) ? Number(source) : BigInt(source);
    if (String(Number(source)) === source || PLAINLY_A_NUMBER.test(source)) return Number(source);
    this.#note(
      'number',
      node,
      `${source.slice(0, 40)} is a string, as is any number that would not read back as written.`,
    );
    return source;
  }

  #note(kind: string, node: ParsedNode | null, sentence: string): void {
    if (!this.notes.has(kind))
      this.notes.set(kind, `Line ${this.lines.linePos(node?.range[0] ?? 0).line}: ${sentence}`);
  }
}
