import { childAt, descendants, isOn, valueAt, type Part, type OfficeFile, type Xml } from './office-parts.js';
import type { Mark } from './marks.js';
import { numeral } from './numerals.js';

/** Text that stands outside the body, and is written after it. */
export interface Aside {
  readonly label: string;
  readonly content: Xml;
  readonly part: Part;
  readonly marks: readonly Mark[];
}

type Kind = 'footnote' | 'endnote' | 'comment';

/** Numbers footnotes, endnotes and comments in the order that the text refers to them. */
export class Notes {
  readonly referred: Aside[] = [];
  readonly #file: OfficeFile;
  readonly #sections: Xml[];
  readonly #labels = new Map<Xml, string>();
  readonly #counts = new Map<Kind, number>();
  readonly #parts = new Map<Kind, { part?: Part; byId: Map<string | undefined, Xml> }>();

  constructor(file: OfficeFile) {
    this.#file = file;
    this.#sections = descendants(file.main.root, 'sectPr');
  }

  /** Gives what stands at the reference. `ownSign` is the text that follows it. */
  refer(kind: Kind, { attributes }: Xml, marks: readonly Mark[], ownSign: string): string {
    const { part, byId } = this.#partOf(kind);
    const content = byId.get(attributes.id);
    if (!part || !content) return `[${kind}, missing]`;
    if (!this.#labels.has(content)) {
      const hasOwnSign = /^(1|true|on)$/.test(attributes.customMarkFollows ?? '');
      const name = `${kind} ${hasOwnSign ? ownSign : this.#nextNumber(kind, marks)}`.trim();
      const { author } = content.attributes;
      this.#labels.set(content, `[${name}]`);
      this.referred.push({ label: author ? `[${name} by ${author}]` : `[${name}]`, content, part, marks });
    }
    return this.#labels.get(content)!;
  }

  endSection(): void {
    this.#sections.shift();
    for (const kind of ['footnote', 'endnote'] as const)
      if (valueAt(this.#sections[0], `${kind}Pr`, 'numRestart') === 'eachSect') this.#counts.delete(kind);
  }

  #nextNumber(kind: Kind, marks: readonly Mark[]): string {
    const setting = (name: string): string | undefined => valueAt(this.#sections[0], `${kind}Pr`, name);
    const count = this.#counts.get(kind) ?? 0;
    if (kind === 'comment' || !marks.includes('pending deletion')) this.#counts.set(kind, count + 1);
    const format = setting('numFmt') ?? (kind === 'endnote' ? 'lowerRoman' : 'decimal');
    return numeral(count + Number(setting('numStart') ?? 1), format);
  }

  #partOf(kind: Kind): { part?: Part; byId: Map<string | undefined, Xml> } {
    if (!this.#parts.has(kind)) {
      const part = this.#file.ofType(`${kind}s`);
      this.#parts.set(kind, {
        part,
        byId: new Map(part?.root.children.map((note) => [note.attributes.id, note])),
      });
    }
    return this.#parts.get(kind)!;
  }
}

/** Each of them once. One for first or even pages is hidden unless the document uses it. */
export function headersAndFooters(file: OfficeFile): Aside[] {
  const sections = descendants(file.main.root, 'sectPr');
  const isUsed: Partial<Record<string, boolean>> = {
    first: sections.some((section) => isOn(childAt(section, 'titlePg'))),
    even: isOn(childAt(file.ofType('settings')?.root, 'evenAndOddHeaders')),
  };
  const asides = new Map<string, Aside>();
  for (const { name, attributes } of sections.flatMap(({ children }) => children)) {
    const kind = /^(header|footer)Reference$/.exec(name)?.[1];
    const part = kind && file.related(file.main, attributes.id);
    if (!part) continue;
    const { type = 'default' } = attributes;
    const label = type === 'default' ? `[${kind}]` : `[${type}-page ${kind}]`;
    const marks: Mark[] = isUsed[type] === false ? ['hidden'] : [];
    asides.set(label + attributes.id, { label, content: part.root, part, marks });
  }
  return [...asides.values()];
}
