/** How text that is more than its letters is written, in the same way for a page, a Word document and a PDF. */

/** From the outermost to the innermost. */
const MARKS = [
  'hidden',
  'white text',
  'pending insertion',
  'pending deletion',
  'placeholder',
  'may be garbled',
  'struck',
  'superscript',
  'subscript',
] as const;

export type Mark = (typeof MARKS)[number];

export interface Run {
  readonly text: string;
  readonly marks: readonly Mark[];
}

export function tick(isChecked: boolean): string {
  return isChecked ? '☒' : '☐';
}

/** Stands where something is that a person would see, and the text cannot give. */
export function notRead(what: string): string {
  return `[${what}, not read]`;
}

export function formField(name: string, value: string): string {
  const field = `field ${name}`.trim();
  return value.trim() ? `[${field}: ${value.trim()}]` : `[${field}, empty]`;
}

/** One line. Each mark is closed within it, so that a search hit shows the mark too. */
export function markedText(runs: readonly Run[]): string {
  const mark = MARKS.find((each) => runs.some(({ marks }) => marks.includes(each)));
  if (!mark) return runs.map(({ text }) => text).join('');
  const isScript = mark === 'superscript' || mark === 'subscript';
  const groups: { isMarked: boolean; runs: Run[] }[] = [];
  for (const { text, marks } of runs) {
    const isMarked = marks.includes(mark);
    if (groups.at(-1)?.isMarked !== isMarked) groups.push({ isMarked, runs: [] });
    groups.at(-1)!.runs.push({ text, marks: marks.filter((each) => each !== mark) });
  }
  const texts = groups.map((group) => markedText(group.runs));
  return texts
    .map((text, index) => {
      const inner = text.trim();
      if (!groups[index]!.isMarked || !inner) return text;
      const [lead, trail] = [text.slice(0, -text.trimStart().length), text.slice(text.trimEnd().length)];
      if (!isScript) return lead + (mark === 'struck' ? `~~${inner}~~` : `[${mark}: ${inner}]`) + trail;
      const before = (lead || texts[index - 1] || '').slice(-1);
      const after = (trail || texts[index + 1] || '').slice(0, 2);
      return lead + scriptText(mark, inner, before, after) + trail;
    })
    .join('');
}

function scriptText(mark: Mark, text: string, before: string, after: string): string {
  const isFormula = /\p{L}|\)/u.test(before) && /^\d+$/.test(text) && !/^[.,]?\d/.test(after);
  // A search for CO2 should find it.
  if (mark === 'subscript' && isFormula) return text;
  const runsOn = /[\p{L}\p{N}]$/u.test(text) && /^([\p{L}\p{N}]|[.,]\d)/u.test(after);
  const isClear = /^\[[^\]]*\]$/.test(text) || (!runsOn && !/\s/.test(text));
  return (mark === 'superscript' ? '^' : '_') + (isClear ? text : `(${text})`);
}

/** A part of an equation, in brackets unless it is one number or one letter. */
export function operand(text: string): string {
  return /^(\d+([.,]\d+)?|.?|\([^()]*\))$/u.test(text.trim()) ? text.trim() : `(${text.trim()})`;
}

/** The space keeps what follows out of the scripts. */
export function withScripts(base: string, subscript: string, superscript: string): string {
  return `${base}${subscript && `_${operand(subscript)}`}${superscript && `^${operand(superscript)}`} `;
}

/** The spaces keep 3½ from reading as 31/2. */
export function fraction(numerator: string, denominator: string): string {
  return ` ${operand(numerator)}/${operand(denominator)} `;
}

export function root(radicand: string, degree: string): string {
  return degree.trim() ? ` root(${degree.trim()}, ${radicand.trim()})` : `√(${radicand.trim()})`;
}

export function equation(text: string): string {
  const line = text.replace(/[\u2061-\u2064\s]+/g, ' ').trim();
  return line ? `[equation: ${line}]` : notRead('equation');
}
