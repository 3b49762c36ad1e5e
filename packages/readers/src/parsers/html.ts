import type { ArtifactView } from '@af/agent/claim-check';
import { isTag, isText, type AnyNode, type Element } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { embeddedText, ListCounter } from './html-elements.js';
import { StyleSheet, marksOf, type Style } from './html-styles.js';
import type { Mark } from './marks.js';
import { PageWriter } from './page-writer.js';
import { shownText } from './symbols.js';

const UNSEEN = new Set(['script', 'style', 'template', 'datalist', 'rp']);
const BLOCKS = new Set(
  `address article aside blockquote body br caption center dd details dialog div dl dt fieldset figcaption figure footer
  form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol option p pre section summary table td th title tr
  ul`.split(/\s+/),
);
/** Each is a box of its own within a line. */
const BOXES = new Set(['button', 'label', 'output']);
const HEADING = /^h([1-6])$/;
/** With this many times more script than text, what a visitor sees is probably made by the script. */
const MOSTLY_SCRIPT = 10;

/** What an element passes on to its content. */
interface Context {
  readonly marks: readonly Mark[];
  readonly font?: string;
}

export function parseHtml(html: string): ArtifactView {
  const document = parseDocument(html, { recognizeSelfClosing: true });
  const elements = DomUtils.findAll(() => true, document.children);
  const textsOf = (tag: string): string[] =>
    elements.filter(({ name }) => name === tag).map(DomUtils.textContent);
  const walker = new PageWalker(new StyleSheet(elements));
  walker.walk(document.children);

  const { text, outline } = walker.page.finish();
  const notes: string[] = [];
  if (textsOf('script').join('').length > text.length * MOSTLY_SCRIPT)
    notes.push('The page is mostly script, which was not run. Data in it is only in the raw text.');
  if (walker.splitNumber) {
    notes.push(
      `Some digits that read as one number are styled apart, such as ${walker.splitNumber}. One part may be raised or hidden: check the raw text.`,
    );
  }
  return { text, outline, notes };
}

class PageWalker {
  readonly page = new PageWriter();
  /** The first number whose digits differ in class. A style sheet that is not in the page may set them apart. */
  splitNumber?: string;
  readonly #styles: StyleSheet;
  readonly #lists: ListCounter[] = [];
  #previous?: { text: string; look: string; marks: string };

  constructor(styles: StyleSheet) {
    this.#styles = styles;
  }

  /** Keeps its own stack, since tags that are never closed nest deeper than calls can. */
  walk(nodes: readonly AnyNode[]): void {
    const steps: ([AnyNode, Context] | (() => void))[] = [];
    const enter = (children: readonly AnyNode[], context: Context): void => {
      for (const child of children.toReversed()) steps.push([child, context]);
    };
    enter(nodes, { marks: [] });
    for (let step = steps.pop(); step; step = steps.pop()) {
      if (typeof step === 'function') {
        step();
        continue;
      }
      const [node, outer] = step;
      if (isText(node)) this.#writeText(node.data, node.parent, outer);
      if (!isTag(node) || UNSEEN.has(node.name)) continue;
      const style = this.#styles.of(node);
      const context = {
        marks: marksOf(node, style, outer.marks),
        font: (style['font-family'] ?? node.attribs.face)?.replace(/,.*|["']/gs, '') ?? outer.font,
      };
      const embedded = embeddedText(node);
      if (embedded !== undefined) {
        this.page.write(embedded && ` ${embedded} `, context.marks);
        if (embedded) this.#previous = undefined;
        continue;
      }
      this.#separate(node, style);
      const close = this.#open(node, style, context);
      steps.push(() => {
        this.#separate(node, style);
        close?.();
      });
      enter(node.children, context);
    }
  }

  #writeText(text: string, parent: AnyNode | null, { marks, font }: Context): void {
    const look = parent && isTag(parent) ? (parent.attribs.class ?? '') : '';
    const previous = this.#previous;
    if (previous && previous.look !== look && previous.marks === marks.join() && /^\d/.test(text)) {
      const digits = /\d+$/.exec(previous.text.slice(-20))?.[0];
      if (digits) this.splitNumber ??= `${digits} and ${/^\d{1,20}/.exec(text)![0]}`;
    }
    this.#previous = { text, look, marks: marks.join() };
    this.page.write(shownText(text, font), marks);
  }

  /** Keeps an element that has a box of its own from running into its neighbours. */
  #separate({ name, prev }: Element, { display = 'inline', float = 'none', position }: Style): void {
    const isBox = !/^(inline|none|contents)$/.test(display) || float !== 'none' || position === 'absolute';
    const isNextLink = name === 'a' && prev !== null && isTag(prev) && prev.name === 'a';
    if (BLOCKS.has(name)) this.page.endLine();
    else if (BOXES.has(name) || isBox || isNextLink) this.page.write(' ');
    else return;
    this.#previous = undefined;
  }

  /** Gives what is left to do where the element ends. */
  #open(element: Element, style: Style, { marks }: Context): (() => void) | undefined {
    const { page } = this;
    const { name, attribs } = element;
    if (HEADING.test(name) || name === 'title') {
      page.startHeading(Number(HEADING.exec(name)?.[1] ?? 0));
      return () => page.endHeading();
    }
    switch (name) {
      case 'ul':
      case 'ol':
        this.#lists.push(new ListCounter(element, style));
        return () => this.#lists.pop();
      case 'li': {
        const label = this.#lists.at(-1)?.next(element, style) ?? '-';
        page.startItem(label, Math.max(this.#lists.length - 1, 0));
        return () => page.endItem();
      }
      case 'a':
        return () => page.addAddress(attribs.href);
      case 'rt':
        page.write('(', marks);
        return () => page.write(')', marks);
      case 'pre': {
        const before = page.isPreformatted;
        page.isPreformatted = true;
        return () => (page.isPreformatted = before);
      }
      case 'table':
        page.startTable();
        return () => page.endTable();
      case 'thead':
      case 'tbody':
      case 'tfoot':
        return () => page.table.endSection();
      case 'tr':
        page.table.startRow();
        return () => page.endRow();
      case 'td':
      case 'th':
        page.startCell(attribs);
        return () => page.endCell();
      default:
        return undefined;
    }
  }
}
