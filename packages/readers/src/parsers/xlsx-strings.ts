import { isTrue, type Attributes, type XmlVisitor } from './xlsx-parts.js';

/** How a workbook writes a character that XML cannot hold. */
const ESCAPED_CHARACTER = /_x([0-9a-f]{4})_/gi;

/** Collects the runs of one string: a shared string, a cell's own string or a comment. */
export class RichText implements XmlVisitor {
  private text = '';
  private isStruck = false;
  private position: string | undefined;
  /** A phonetic run spells out how Japanese text is read, and is no part of that text. */
  private isPhonetic = false;

  open(name: string, attributes: Attributes): void {
    if (name === 'strike') this.isStruck = isTrue(attributes.val ?? 'true');
    else if (name === 'vertAlign') this.position = attributes.val;
    else if (name === 'rPh') this.isPhonetic = true;
  }

  close(name: string, text: string): void {
    if (name === 't' && !this.isPhonetic) this.text += this.marked(unescaped(text));
    else if (name === 'rPh') this.isPhonetic = false;
    else if (name === 'r') {
      this.isStruck = false;
      this.position = undefined;
    }
  }

  /** Gives the string, and starts the next. */
  take(): string {
    const { text } = this;
    this.text = '';
    return text.trim();
  }

  /** Unmarked, a raised or lowered digit would join the number before it. */
  private marked(run: string): string {
    if (!run.trim()) return run;
    if (this.isStruck) return struck(run);
    if (this.position === 'superscript' && /^\s*[-−+]?\d/.test(run)) return `^${run}`;
    return this.position === 'subscript' && /\d$/.test(this.text) ? `_${run}` : run;
  }
}

export function struck(text: string): string {
  return `~~${text}~~`;
}

export function hidden(text: string): string {
  return `[hidden: ${text}]`;
}

export function unescaped(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(ESCAPED_CHARACTER, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
