const MIN_PART_BYTES = 8 * 1024 * 1024;
const MAX_PARTS = 10_000;

export function partSizeFor(bytes: number): number {
  return Math.max(MIN_PART_BYTES, Math.ceil(bytes / MAX_PARTS));
}

/**
 * Cuts a body of exactly `bytes` into parts, because the SDK can retry bytes but not a stream. Two buffers take
 * turns, so a part stays valid while the next is read, and no longer. The last part comes only once the body has ended.
 */
export async function* partsOf(
  body: ReadableStream<Uint8Array>,
  bytes: number,
): AsyncGenerator<Uint8Array, void> {
  const size = Math.min(bytes, partSizeFor(bytes));
  let part = new Uint8Array(size);
  let spare: typeof part | undefined;
  let filled = 0;
  for await (let chunk of body) {
    while (chunk.length > 0) {
      if (filled === size) {
        yield part;
        [part, spare, filled] = [spare ?? new Uint8Array(size), part, 0];
      }
      const piece = chunk.subarray(0, size - filled);
      part.set(piece, filled);
      filled += piece.length;
      chunk = chunk.subarray(piece.length);
    }
  }
  yield part.subarray(0, filled);
}
