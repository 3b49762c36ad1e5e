import type { ArtifactView } from '@af/agent/claim-check';
import { parseXml as parseTree, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';

const MAX_DEPTH = 200;
const SHAPE_NOTE =
  'Child elements are always lists, even of one. "@x" is an attribute. Every value is a string.';

type Value = string | { [name: string]: string | Value[] };

/** Without a value, the notes say why there is none. */
export function parseXml(text: string): ArtifactView {
  let entity: string | undefined;
  const source = text.trimStart();
  try {
    const root = parseTree(source, {
      resolveUndefinedEntity: (written) => ((entity ??= written), written),
    }).root!;
    const converter = new Converter(root);
    const value = { [root.name]: converter.valueOf(root, '') };
    const notes = [
      entity && `Entities such as ${entity.slice(0, 40)} are not expanded, and stay as written.`,
      SHAPE_NOTE,
      converter.interleavedIn &&
        `In <${converter.interleavedIn}>, children of different names alternate. Only the text has their order.`,
    ];
    return { text, value, notes: notes.filter((note) => typeof note === 'string') };
  } catch (error) {
    if (error instanceof RangeError)
      return { text, notes: [`This XML nests over ${MAX_DEPTH} elements deep, so it has no value.`] };
    if (!(error instanceof XmlError)) throw error;
    const line = error.line + text.slice(0, text.length - source.length).split('\n').length - 1;
    const cause = error.message.replace(/ \(line \d+.*/s, '').slice(0, 100);
    return {
      text,
      notes: [`This XML is cut off or not well-formed, so it has no value (line ${line}: ${cause}).`],
    };
  }
}

/** Elements of one name under parents of one name all get one shape: strings if none has more than text, else objects. */
class Converter {
  /** The first element whose children lose their order by being grouped by name. */
  interleavedIn?: string;
  readonly #objects = new Set<string>();
  readonly #withText = new Set<string>();

  constructor(root: XmlElement) {
    this.#survey(root, '', 1);
  }

  valueOf(element: XmlElement, parent: string): Value {
    const kind = `${parent}/${element.name}`;
    if (!this.#objects.has(kind)) return element.text;
    const value = Object.create(null) as Exclude<Value, string>;
    for (const [name, text] of Object.entries(element.attributes)) value[`@${name}`] = text;
    const children = childElements(element);
    // Text that is mixed with elements is given whole, so that a sentence keeps the words that are marked up.
    if (this.#withText.has(kind))
      value['#text'] = children.length === 0 || hasOwnText(element) ? element.text : '';
    for (const [index, child] of children.entries()) {
      if (child.name in value && children[index - 1]!.name !== child.name)
        this.interleavedIn ??= element.name;
      ((value[child.name] ??= []) as Value[]).push(this.valueOf(child, element.name));
    }
    return value;
  }

  #survey(element: XmlElement, parent: string, depth: number): void {
    if (depth > MAX_DEPTH) throw new RangeError('Too deep');
    const kind = `${parent}/${element.name}`;
    const children = childElements(element);
    if (children.length > 0 || Object.keys(element.attributes).length > 0) this.#objects.add(kind);
    if (hasOwnText(element)) this.#withText.add(kind);
    for (const child of children) this.#survey(child, element.name, depth + 1);
  }
}

function childElements({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}

function hasOwnText({ children }: XmlElement): boolean {
  return children.some((child) => child instanceof XmlText && /[^ \t\r\n]/.test(child.text));
}
