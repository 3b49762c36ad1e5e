/** The XML parts of a Word or PowerPoint file. */
import { posix } from 'node:path';
import { decodeText } from '@af/agent/internal';
import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml';
import { unzipSync } from 'fflate';

/** The drawings, text boxes and charts of Word 2010 and later. Their fallbacks say the same, or less. */
const KNOWN_CHOICE = /^(wps|wpg|wpc|wpi|w14|a14|cx\d*)$/;

/** An element. Names have no prefix, since a program may choose any. */
export interface Xml {
  readonly name: string;
  readonly attributes: Partial<Record<string, string>>;
  readonly children: readonly Xml[];
  /** Without that of its children. */
  readonly text: string;
}

export interface Part {
  readonly root: Xml;
  readonly relationships: readonly Relationship[];
}

interface Relationship {
  readonly id?: string;
  readonly type: string;
  readonly target: string;
  /** Of the part that `target` names. */
  readonly path: string;
}

export class OfficeFile {
  readonly main: Part;
  readonly #files: Record<string, Uint8Array>;

  /** @param mainPath Where the main part is, if the file does not say. */
  constructor(bytes: Uint8Array, mainPath: string) {
    this.#files = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
    const declared = this.#relationshipsOf('').find(({ type }) => type === 'officeDocument');
    const main = this.#part(declared?.path ?? mainPath);
    if (!main) throw new Error('its main part is missing');
    this.main = main;
  }

  /** A part of which there is one, such as `styles`. */
  ofType(type: string, from = this.main): Part | undefined {
    return this.#part(from.relationships.find((each) => each.type === type)?.path);
  }

  related(from: Part, id: string | undefined): Part | undefined {
    return this.#part(from.relationships.find((each) => each.id === id)?.path);
  }

  #part(path = ''): Part | undefined {
    const root = this.#parse(path);
    return root && { root, relationships: this.#relationshipsOf(path) };
  }

  #relationshipsOf(path: string): Relationship[] {
    const folder = posix.dirname(path);
    const list = this.#parse(posix.join(folder, '_rels', `${posix.basename(path)}.rels`));
    return (list?.children ?? []).map(({ attributes: { Id: id, Type: type = '', Target: target = '' } }) => ({
      id,
      type: posix.basename(type),
      target,
      path: posix.resolve('/', folder, target).slice(1),
    }));
  }

  #parse(path: string): Xml | undefined {
    if (!Object.hasOwn(this.#files, path)) return undefined;
    const { root } = parseXml(decodeText(this.#files[path]!, 'application/xml').text);
    return simplified(root!)[0];
  }
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Of content that is stored in two forms, only one is kept. */
function simplified(element: XmlElement): Xml[] {
  const name = localName(element.name);
  const children = element.children.flatMap((each) => (each instanceof XmlElement ? simplified(each) : []));
  if (name === 'AlternateContent') {
    const known = children.find(({ attributes }) => KNOWN_CHOICE.test(attributes.Requires ?? ''));
    return [...((known ?? children.at(-1))?.children ?? [])];
  }
  const attributes: Xml['attributes'] = {};
  for (const [key, value] of Object.entries(element.attributes)) {
    // A slide has both `id` and `r:id`, and only the second leads to its part.
    if (key.includes(':') || !Object.hasOwn(attributes, key)) attributes[localName(key)] = value;
  }
  const text = element.children.map((each) => (each instanceof XmlText ? each.text : '')).join('');
  return [{ name, attributes, children, text }];
}

export function childAt(xml: Xml | undefined, ...path: string[]): Xml | undefined {
  return path.reduce((parent, name) => parent?.children.find((each) => each.name === name), xml);
}

export function childrenNamed(xml: Xml | undefined, name: string): Xml[] {
  return xml?.children.filter((each) => each.name === name) ?? [];
}

export function valueAt(xml: Xml | undefined, ...path: string[]): string | undefined {
  return childAt(xml, ...path)?.attributes.val;
}

/** A switch is on by being there, unless its value says otherwise. */
export function isOn(xml: Xml | undefined): boolean {
  return xml !== undefined && !/^(0|false|off)$/.test(xml.attributes.val ?? '');
}

/** The outermost descendants that have one of the names. */
export function descendants(xml: Xml | undefined, ...names: string[]): Xml[] {
  return (
    xml?.children.flatMap((each) => (names.includes(each.name) ? [each] : descendants(each, ...names))) ?? []
  );
}
