const TAIL_CHARS = 1000;

/**
 * Collects what a program prints. It keeps the first `maxChars` characters, because the log may be used as the
 * program's result. Of the output after those, it keeps only the last `TAIL_CHARS` characters.
 */
export class Log {
  #head = '';
  #tail = '';
  #charsWithNewlines = 0;
  readonly #maxChars: number;

  constructor(maxChars: number) {
    this.#maxChars = maxChars;
  }

  get chars(): number {
    return Math.max(0, this.#charsWithNewlines - 1);
  }

  add(line: string): void {
    const added = this.#charsWithNewlines === 0 ? line : `\n${line}`;
    this.#charsWithNewlines += line.length + 1;
    if (this.#head.length < this.#maxChars) this.#head += added;
    else this.#tail = (this.#tail + added).slice(-TAIL_CHARS);
  }

  /** Returns the whole log if it fits in `maxChars`. Otherwise returns its start and end, with a note between them. */
  show(maxChars: number): string {
    const text = this.#head + this.#tail;
    if (this.chars <= Math.min(maxChars, text.length)) return text;
    const tail = Math.min(TAIL_CHARS, Math.ceil(maxChars / 2));
    const head = Math.min(maxChars - tail, this.#maxChars);
    const cut = `\n[${this.chars - head - tail} characters of the log left out]\n`;
    return (text.slice(0, head) + cut + text.slice(-tail)).toWellFormed();
  }
}
