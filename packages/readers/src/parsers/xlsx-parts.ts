import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Element names come without their namespace prefix, which differs between the programs that write workbooks. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what stands between the previous tag and this end tag. */
  close?(name: string, text: string): void;
}

export interface Relationship {
  /** The last word of its URI, such as `worksheet`. */
  readonly type: string;
  /** The path of a part, or an address outside the file. */
  readonly target: string;
}

export type Relationships = ReadonlyMap<string | undefined, Relationship>;

const CHUNK_BYTES = 65_536;

/** The XML files in a workbook's zip. Each is expanded when it is read, so a damaged one costs no other. */
export class Parts {
  /** By the path in lower case, since a relationship may spell a path in another case than the zip does. */
  private readonly entryNames = new Map<string, string>();

  constructor(private readonly zip: Uint8Array) {
    unzipSync(zip, {
      filter: ({ name }) => {
        this.entryNames.set(keyOf(name), name);
        return false;
      },
    });
  }

  /** Throws if the part is missing or damaged, after it has visited what comes before the damage. */
  visit(path: string, visitor: XmlVisitor): void {
    const entryName = this.entryNames.get(keyOf(path));
    const [xml] = Object.values(unzipSync(this.zip, { filter: ({ name }) => name === entryName }));
    if (!xml) throw new Error(`${path} is missing`);
    visitXml(path, xml, visitor);
  }

  /** By id. The path of the file as a whole is the empty string. */
  relationshipsOf(path: string): Relationships {
    const folder = posix.dirname(path);
    const list = posix.join(folder, '_rels', `${posix.basename(path)}.rels`);
    const relationships = new Map<string | undefined, Relationship>();
    if (!this.entryNames.has(keyOf(list))) return relationships;
    this.visit(list, {
      open(name, { Id, Type = '', Target = '', TargetMode }) {
        if (name !== 'Relationship') return;
        const target = TargetMode === 'External' ? Target : posix.resolve('/', folder, Target).slice(1);
        relationships.set(Id, { type: posix.basename(Type), target });
      },
    });
    return relationships;
  }
}

export function targetsOf(relationships: Relationships, type: string): string[] {
  return [...relationships.values()].filter((each) => each.type === type).map(({ target }) => target);
}

/** The `r:id` attribute, under any prefix. */
export function relationshipId(attributes: Attributes): string | undefined {
  return Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
}

/** XML has two spellings of true. Excel writes the first, and LibreOffice the second. */
export function isTrue(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true';
}

/** Runs `read`, and gives whether it ended without an error. */
export function succeeds(read: () => void): boolean {
  try {
    read();
    return true;
  } catch {
    return false;
  }
}

function keyOf(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
}

function visitXml(path: string, xml: Uint8Array, visitor: XmlVisitor): void {
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  let isEmptyElement = false;
  let depth = 0;
  let hasRoot = false;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        text = '';
        isEmptyElement = hasRoot = true;
        depth++;
        visitor.open?.(localName(name), attributes);
      },
      ontext(more) {
        text += more;
        isEmptyElement = false;
      },
      onclosetag(name, isImplied) {
        // The parser supplies an end tag that is missing, as it does for `<c/>`.
        if (isImplied && !isEmptyElement) throw new Error(`${path} is not well-formed`);
        visitor.close?.(localName(name), text);
        text = '';
        isEmptyElement = false;
        depth--;
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for (let at = 0; at < xml.length; at += CHUNK_BYTES) {
    parser.write(decoder.decode(xml.subarray(at, at + CHUNK_BYTES), { stream: true }));
  }
  if (depth > 0 || !hasRoot) throw new Error(`${path} is cut off`);
}
