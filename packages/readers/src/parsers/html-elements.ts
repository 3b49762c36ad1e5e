/** The elements of a page that show something other than their text. */
import { isTag, isText, type AnyNode, type Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { Style } from './html-styles.js';
import { equation, formField, fraction, notRead, root, tick, withScripts } from './marks.js';
import { alphabetic, numeral } from './numerals.js';

const LIST_TYPES = new Map(
  Object.entries({ 1: 'decimal', a: 'lower-alpha', A: 'upper-alpha', i: 'lower-roman', I: 'upper-roman' }),
);

/** What stands for the element and all its content. `undefined` for an element whose content is read as usual. */
export function embeddedText(element: Element): string | undefined {
  const { name, attribs } = element;
  const label = attribs.alt || attribs['aria-label'] || attribs.title;
  switch (name) {
    case 'img':
      // An empty alt declares that the image says nothing.
      return label ? `[image: ${label}]` : attribs.alt === '' ? '' : notRead('image');
    case 'svg': {
      const text = [label, ...textsOf(element, /^(title|text|foreignobject)$/i)].join(' ').trim();
      return text && `[image: ${text}]`;
    }
    case 'iframe':
    case 'embed':
      return notRead(`embedded page ${label ?? attribs.src?.slice(0, 200) ?? ''}`.trim());
    case 'canvas':
    case 'video':
    case 'audio':
      return `${notRead(label ? `${name} ${label}` : name)} ${DomUtils.textContent(element)}`;
    case 'math':
      return equation(mathText(element));
    case 'input':
      return inputText(element);
    case 'textarea':
      return formField(attribs.name ?? '', DomUtils.textContent(element));
    case 'select':
      return selectText(element);
    case 'progress':
    case 'meter':
      return attribs.value && `[${name}: ${attribs.value} of ${attribs.max ?? 1}]`;
    default:
      return undefined;
  }
}

function textsOf(element: Element, tags: RegExp): string[] {
  return DomUtils.findAll(({ name }) => tags.test(name), element.children).map(DomUtils.textContent);
}

function inputText({ attribs }: Element): string {
  const { type = '', name = '', value = '', checked, alt } = attribs;
  switch (type.toLowerCase()) {
    case 'checkbox':
    case 'radio':
      return tick(checked !== undefined);
    // These hold tokens and passwords, which no visitor sees.
    case 'hidden':
      return '';
    case 'password':
      return formField(name, value && '•••');
    case 'submit':
    case 'reset':
    case 'button':
    case 'image':
      return alt ?? value;
    default:
      return formField(name, value);
  }
}

function selectText(select: Element): string {
  const { name = '', multiple } = select.attribs;
  const options = DomUtils.findAll((each) => each.name === 'option', select.children);
  const selected = options.filter(({ attribs }) => 'selected' in attribs);
  const first = options.filter(({ attribs }) => !('disabled' in attribs)).slice(0, 1);
  const shown = multiple === undefined ? [...first, ...selected].slice(-1) : selected;
  const list = (some: Element[]): string =>
    some.map((option) => option.attribs.label ?? DomUtils.textContent(option).trim()).join('; ');
  const others = list(options.filter((option) => !shown.includes(option)));
  return formField(name, list(shown)) + (others && ` [not selected: ${others}]`);
}

/** MathML on one line. */
function mathText(node: AnyNode): string {
  if (isText(node)) return node.data.trim();
  if (!isTag(node) || /^(annotation|mphantom)/.test(node.name)) return '';
  const parts = node.children.filter((child) => !isText(child) || child.data.trim()).map(mathText);
  const [first = '', second = '', third = ''] = parts;
  const { open = '(', close = ')', linethickness } = node.attribs;
  switch (node.name) {
    case 'mfrac':
      return Number.parseFloat(linethickness ?? '') === 0 ? `${first}; ${second}` : fraction(first, second);
    case 'msup':
    case 'mover':
      return withScripts(first, '', second);
    case 'msub':
    case 'munder':
    case 'msubsup':
    case 'munderover':
      return withScripts(first, second, third);
    case 'msqrt':
      return root(parts.join(''), '');
    case 'mroot':
      return root(first, second);
    case 'mfenced':
      return open + parts.join(', ') + close;
    case 'mtable':
      return `[${parts.join('; ')}]`;
    case 'mtr':
      return parts.join(', ');
    case 'mmultiscripts':
      return `scripts(${parts.join(', ')})`;
    case 'mspace':
      return ' ';
    case 'mtext':
      return ` ${parts.join('')} `;
    default:
      return parts.join('');
  }
}

/** Gives each item of one list the label that a browser shows. */
export class ListCounter {
  readonly #type: string;
  readonly #step: number;
  #next: number;

  constructor(list: Element, style: Style) {
    const { start, reversed } = list.attribs;
    const items = list.children.filter((child) => isTag(child) && child.name === 'li');
    this.#type = typeOf(list, style) ?? (list.name === 'ol' ? 'decimal' : 'disc');
    this.#step = reversed === undefined ? 1 : -1;
    this.#next = integerOf(start) ?? (reversed === undefined ? 1 : items.length);
  }

  next(item: Element, style: Style): string {
    if (style.display === 'none') return '-';
    const number = integerOf(item.attribs.value) ?? this.#next;
    this.#next = number + this.#step;
    const type = typeOf(item, style) ?? this.#type;
    if (type === 'disc') return '-';
    if (type === 'decimal' || number < 1) return `${number}.`;
    const text = type.endsWith('roman') ? numeral(number, 'lowerRoman') : alphabetic(number);
    return `${type.startsWith('upper') ? text.toUpperCase() : text}.`;
  }
}

function typeOf({ attribs }: Element, style: Style): string | undefined {
  const styled = /(lower|upper)-(alpha|latin|roman)|decimal|disc/.exec(style['list-style'] ?? '')?.[0];
  return styled ?? LIST_TYPES.get(attribs.type ?? '');
}

function integerOf(text = ''): number | undefined {
  const number = Number.parseInt(text, 10);
  return Number.isSafeInteger(number) ? number : undefined;
}
