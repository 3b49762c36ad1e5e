/** What the model reads of a failure. All but the log fits the 1,500 characters that it is shown. */
import type { CodeResult } from '@af/agent';
import type { HostOffer } from './job.js';

const SHAPES_CHARS = 700;
const MESSAGE_CHARS = 300;
const LINE_CHARS = 160;

const NO_TIMERS = /'set(?:Timeout|Interval|Immediate)' is not defined/;
const PAST_A_LIMIT = /^(?:Timed out|Out of memory)/;

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /'(?:require|fetch|process|fs|XMLHttpRequest|Deno|module|exports)' is not defined|could not load module|'import(?:\.meta)?'/,
    'There are no modules, files, network or process. Use plain JavaScript on the input variables.',
  ],
  [
    /'(?:string|number|boolean|any|unknown)' is not defined/,
    'Write plain JavaScript, without TypeScript types.',
  ],
  [NO_TIMERS, 'There are no timers. Compute the result directly.'],
  [/'Buffer' is not defined/, 'There is no Buffer. Use atob, btoa, TextEncoder, TextDecoder and Uint8Array.'],
  [
    /'(?:crypto|Blob|DOMParser)' is not defined/,
    'That built-in does not exist here. Write the step in plain JavaScript.',
  ],
  [
    /is not defined/,
    'The only variables are the inputs, each under its own name, and those that the code declares.',
  ],
  [
    /stack overflow|call stack size|stack space/i,
    'The recursion or nesting is too deep. Give it a base case, or use a loop.',
  ],
  [
    /^SyntaxError.*(?:JSON|expecting property name|unexpected token: 'object')/,
    'A JSON input is already parsed.',
  ],
];

export interface Place {
  /** From 1. */
  readonly line: number;
  readonly column: number;
}

/** An error of the model's code, or of its inputs. */
export class Fault extends Error {
  readonly place: Place | undefined;

  constructor(message: string, place?: Place) {
    super(message);
    this.place = place;
  }
}

interface Details {
  readonly host?: HostOffer | undefined;
  readonly shapes?: readonly string[];
  readonly log?: string;
  readonly code?: string;
  readonly place?: Place | undefined;
}

export function failed(
  message: string,
  { shapes = [], log, code = '', place, host }: Details = {},
): CodeResult {
  const shapeChars = Math.max(60, Math.floor(SHAPES_CHARS / shapes.length));
  const shown = shapes.map((shape) => clip(shape, shapeChars)).join('\n');
  const lines = [
    log,
    shown,
    place && quoteLine(code, place),
    clip(message, MESSAGE_CHARS + Math.max(0, SHAPES_CHARS - shown.length)),
    adviceFor(message, host),
  ];
  return { ok: false, stdout: '', stderr: lines.filter(Boolean).join('\n') };
}

function adviceFor(
  message: string,
  { functions, objects = {} }: HostOffer = { functions: [] },
): string | undefined {
  // A plain `Error` comes from the host or from a `throw`. Its words are not about the sandbox.
  if (message.startsWith('Error: ')) return undefined;
  if (functions.includes('sleep') && NO_TIMERS.test(message))
    return 'There are no timers. Use await sleep(ms), which is built in: do not declare it.';
  if (functions.includes('sql') && PAST_A_LIMIT.test(message)) {
    const refAdvice =
      'tools' in objects ? " tools.NAME(args, { as: 'ref' }) gives a result's ref without loading it." : '';
    return `For large tables, use await sql('SELECT … FROM art_…').${refAdvice}`;
  }
  const [, object = '', member = ''] = /^TypeError: ([\w$]+)\.(\S+) is not a function/.exec(message) ?? [];
  if (Object.hasOwn(objects, object) && member.includes('.'))
    return `Write a name with a dot as ${object}[${JSON.stringify(member)}].`;
  return ADVICE.find(([symptom]) => symptom.test(message))?.[1];
}

export function tooManyOpenCalls(maxCalls: number): string {
  return (
    `More than ${maxCalls} calls wait for an answer (maxOpenCalls). ` +
    'Look for a loop that never ends, and await the calls, one by one or in batches.'
  );
}

export function argumentsTooLong(maxChars: number): string {
  return (
    `The arguments of the calls that wait for an answer have more than ${maxChars} characters (maxResultChars). ` +
    'Pass less, or await each call before the next.'
  );
}

export function timedOut(timeoutMs: number): string {
  return (
    `Timed out after ${timeoutMs / 1000} s. Look for a loop that never ends, a regex with nested repeats, ` +
    'or a search inside a loop (use a Map). If the data has millions of rows, return totals, and take less of it in each call.'
  );
}

export function outOfMemory(maxBytes: number): string {
  return (
    `Out of memory: the code and its inputs may use ${Math.floor(maxBytes / 2 ** 20)} MiB (maxMemoryBytes). ` +
    'Look for something that grows without end, make fewer copies, or use smaller inputs.'
  );
}

export function tooLong(chars: number, maxChars: number): string {
  return (
    `The result has ${chars} characters, and the limit is ${maxChars} (maxResultChars). ` +
    'Return fewer rows or fields, or a summary.'
  );
}

/** How the code can name an input. */
export function variableName(name: string): string {
  return /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name) ? name : `globalThis[${JSON.stringify(name)}]`;
}

function quoteLine(code: string, { line, column }: Place): string | undefined {
  const text = code.split('\n')[line - 1];
  if (text === undefined) return undefined;
  const from = Math.max(0, Math.min(column - LINE_CHARS / 2, text.length - LINE_CHARS));
  return `Line ${line}: ${from > 0 ? '…' : ''}${clip(text.slice(from).trim(), LINE_CHARS)}`.toWellFormed();
}

function clip(text: string, maxChars: number): string {
  return text.length > maxChars ? `${text.slice(0, maxChars).toWellFormed()}…` : text;
}
