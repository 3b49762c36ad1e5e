/** The framing of stdio: one JSON message on each line. */
import { parseJSONRPCMessage, type JSONRPCMessage, type Transport } from '@modelcontextprotocol/client';
import { readMessage, writeJson } from '../long-integers.js';
import { MAX_READ_BYTES } from '../wire.js';

const NEWLINE = 10;

export function toLine(message: JSONRPCMessage): string {
  return `${writeJson(message)}\n`;
}

/**
 * Returns a stream `data` listener that passes each message to the transport. It scans each byte once, however long a
 * line is.
 *
 * @param onTooLong Called when a message exceeds `MAX_READ_BYTES`, just before the transport is closed. It receives a
 * description of the problem, for use in an error message.
 */
export function lineReader(
  transport: Transport,
  onTooLong: (what: string) => void,
): (chunk: Buffer | string) => void {
  let parts: Buffer[] = [];
  let bytes = 0;

  function deliver(line: string): void {
    try {
      transport.onmessage?.(parseJSONRPCMessage(readMessage(line)));
    } catch (error) {
      // Many servers print a banner or a log line among their messages.
      if (!(error instanceof SyntaxError)) transport.onerror?.(error as Error);
    }
  }

  return (chunk) => {
    let rest = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    while (rest.length > 0 && bytes <= MAX_READ_BYTES) {
      const end = rest.indexOf(NEWLINE);
      const part = end < 0 ? rest : rest.subarray(0, end);
      parts.push(part);
      bytes += part.length;
      if (bytes > MAX_READ_BYTES) {
        parts = [];
        onTooLong(`a message of over ${Math.round(MAX_READ_BYTES / 2 ** 20)} MiB, which is too long to read`);
        return void transport.close();
      }
      if (end < 0) return;
      const line = Buffer.concat(parts).toString();
      [parts, bytes, rest] = [[], 0, rest.subarray(end + 1)];
      deliver(line);
    }
  };
}
