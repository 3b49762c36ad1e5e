/** The part of CSS that changes what a page says: what is hidden, struck, raised or set apart. */
import {
  CssTypes,
  parse,
  type CssDeclarationAST,
  type CssRuleAST,
  type CssStylesheetAST,
} from '@adobe/css-tools';
import { compile } from 'css-select';
import { parse as parseSelector, SelectorType, type Selector } from 'css-what';
import type { AnyNode, Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { Mark } from './marks.js';

export type Style = Partial<Record<string, string>>;

const PROPERTY =
  /^(display|visibility|opacity|float|position|vertical-align|font-(size|family)|list-style(-type)?|text-decoration(-line)?)$/i;
const IMPORTANT = /\s*!\s*important$/;
const TAG_MARKS: Partial<Record<string, Mark>> = {
  del: 'struck',
  s: 'struck',
  strike: 'struck',
  sup: 'superscript',
  sub: 'subscript',
};
/** The weights of a declaration's parts in the cascade. */
const WEIGHT = { tag: 1, class: 1e2, id: 1e4, inline: 1e6, important: 1e7 };

interface Declaration {
  readonly property: string;
  readonly value: string;
  readonly weight: number;
  readonly order: number;
}

interface Rule {
  readonly matches: (element: Element) => boolean;
  readonly declarations: readonly Declaration[];
}

/** The rules of a page's own `<style>` elements, as a wide screen applies them. */
export class StyleSheet {
  /** By the id, class or tag that the rule's subject must have, so that an element is tested against few. */
  readonly #rules = new Map<string, Rule[]>();
  #declarations = 0;

  constructor(elements: readonly Element[]) {
    for (const element of elements) {
      const isStyle = element.name === 'style' && (element.parent as Element | null)?.name !== 'noscript';
      if (isStyle && appliesToScreen(element.attribs.media))
        this.#addAll(rulesOf(DomUtils.textContent(element)));
    }
  }

  of(element: Element): Style {
    const { id, class: classes = '', style, hidden, open } = element.attribs;
    const keys = ['', element.name, `#${id}`, ...classes.split(/\s+/).map((name) => `.${name}`)];
    const declarations = keys
      .flatMap((key) => this.#rules.get(key) ?? [])
      .flatMap((rule) => (rule.matches(element) ? rule.declarations : []));
    const [inline] = style ? rulesOf(`a{${style}}`) : [];
    if (inline?.type === CssTypes.rule) declarations.push(...this.#read(inline, WEIGHT.inline));
    declarations.sort((a, b) => a.weight - b.weight || a.order - b.order);
    const own: Style = Object.fromEntries(declarations.map(({ property, value }) => [property, value]));
    const isClosed = hidden !== undefined || (element.name === 'dialog' && open === undefined);
    return isClosed ? { ...own, display: 'none' } : own;
  }

  #addAll(rules: CssStylesheetAST['stylesheet']['rules']): void {
    for (const rule of rules) {
      if (rule.type === CssTypes.rule) for (const selector of rule.selectors) this.#add(selector, rule);
      else if (
        rule.type === CssTypes.layer ||
        rule.type === CssTypes.supports ||
        (rule.type === CssTypes.media && appliesToScreen(rule.media))
      )
        this.#addAll((rule.rules ?? []) as typeof rules);
    }
  }

  #add(selector: string, rule: CssRuleAST): void {
    if (this.#read(rule, 0).length === 0) return;
    try {
      const [parts = []] = parseSelector(selector);
      const subject = parts.slice(parts.findLastIndex(({ type }) => !isSimple(type)) + 1);
      const key = subject.map(keyOf).findLast(Boolean) ?? '';
      const declarations = this.#read(
        rule,
        parts.reduce((sum, part) => sum + weightOf(part), 0),
      );
      const matches = compile<AnyNode, Element>(selector);
      if (!this.#rules.has(key)) this.#rules.set(key, []);
      this.#rules.get(key)!.push({ matches, declarations });
    } catch {
      // A selector such as `::before` or `:focus` selects no element of a page at rest.
    }
  }

  #read(rule: CssRuleAST, weight: number): Declaration[] {
    return rule.declarations
      .filter(
        (each): each is CssDeclarationAST =>
          each.type === CssTypes.declaration && PROPERTY.test(each.property),
      )
      .map(({ property, value }) => ({
        property: property.toLowerCase().replace(/-(line|type)$/, ''),
        value: value.toLowerCase().replace(IMPORTANT, ''),
        weight: weight + (IMPORTANT.test(value.toLowerCase()) ? WEIGHT.important : 0),
        order: this.#declarations++,
      }));
  }
}

/** An element's marks, with those of the elements around it. */
export function marksOf(element: Element, style: Style, outer: readonly Mark[]): readonly Mark[] {
  // A container's font size of zero is a layout trick, which its children undo.
  const isTiny = isZero(style['font-size']) && !element.children.some(({ type }) => type === element.type);
  const isHidden =
    style.display === 'none' ||
    /^(hidden|collapse)$/.test(style.visibility ?? '') ||
    isZero(style.opacity) ||
    isTiny;
  const align = style['vertical-align'] ?? '';
  const isInline =
    /^(span|small|font|b|i|em|strong|a)$/.test(element.name) && (style.display ?? 'inline') === 'inline';
  const isRaised =
    align === 'super' ||
    (isInline && 'font-size' in style && /^(top|text-top|0?\.0*[1-9]|[1-9])/.test(align));
  const own = [
    Object.hasOwn(TAG_MARKS, element.name) && TAG_MARKS[element.name],
    isHidden && 'hidden',
    style['text-decoration']?.includes('line-through') && 'struck',
    isRaised && 'superscript',
    align === 'sub' && 'subscript',
  ].filter(Boolean) as Mark[];
  return own.length > 0 ? [...new Set([...outer, ...own])] : outer;
}

function rulesOf(css: string): CssStylesheetAST['stylesheet']['rules'] {
  return parse(css.replace(/<!--|-->/g, ''), { silent: true }).stylesheet.rules;
}

function appliesToScreen(media = 'all'): boolean {
  return media
    .split(',')
    .some((query) => /^\s*(only\s+)?(all|screen)?(\s*(and\s*)?\(\s*min-width[^)]*\))?\s*$/i.test(query));
}

function isZero(value = ''): boolean {
  return Number.parseFloat(value) === 0;
}

function isSimple(type: SelectorType): boolean {
  return [SelectorType.Tag, SelectorType.Attribute, SelectorType.Pseudo, SelectorType.Universal].includes(
    type,
  );
}

function keyOf(part: Selector): string {
  if (part.type === SelectorType.Tag) return part.name.toLowerCase();
  // Only `#id` and `.class` are parsed with this `ignoreCase`.
  if (part.type !== SelectorType.Attribute || part.ignoreCase !== 'quirks') return '';
  return (part.name === 'id' ? '#' : '.') + part.value;
}

function weightOf(part: Selector): number {
  if (part.type === SelectorType.Tag) return WEIGHT.tag;
  if (keyOf(part).startsWith('#')) return WEIGHT.id;
  return part.type === SelectorType.Attribute || part.type === SelectorType.Pseudo ? WEIGHT.class : 0;
}
