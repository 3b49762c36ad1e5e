/* eslint-disable no-control-regex -- control characters are this file's subject */
import type { ArtifactReader } from '@af/agent/claim-check';
import { bufferOf, headOf, isVague, textOf, typeOf } from './input.js';

/** A control sequence, a title or link, or a short escape. */
const ESCAPE = /\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\)|[ -/]*[0-~])/g;
const TO_FIRST_COLUMN = /\x1b\[[01]?G/g;

export const terminalReader: ArtifactReader = {
  format: 'terminal output',
  read(input) {
    if (!(isVague(input) || typeOf(input) === 'text/x-log') || !headOf(input)) return undefined;
    const stored = input.text ?? bufferOf(input.bytes ?? new Uint8Array());
    if (!stored.includes('\x1b') && !stored.includes('\r')) return undefined;
    const { text, notes } = textOf(input);
    // With no line feed at all, \r is what ends each line.
    const endsLinesWithReturn = text.includes('\r') && !text.includes('\n');
    if (!text.includes('\x1b[') && !text.includes('\x1b]') && !endsLinesWithReturn) return undefined;

    // What a terminal would write over is kept, since a stray \r cannot be told from a progress bar's.
    const plain = text.replace(TO_FIRST_COLUMN, '\r').replace(ESCAPE, '');
    return { text: endsLinesWithReturn ? plain.replaceAll('\r', '\n') : plain, notes };
  },
};
