/** A QuickJS of its own for each program. It is dropped whole afterwards, so no handle needs to be freed. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type CustomizeVariantOptions,
  type QuickJSContext,
  type QuickJSSyncVariant,
} from 'quickjs-emscripten-core';

const PAGE_BYTES = 65_536;
const INITIAL_BYTES = 16 * 2 ** 20;
const EMPTY_PAGE = Buffer.alloc(PAGE_BYTES);
const STACK_BYTES = 2 ** 20;

const compiled = new WebAssembly.Module(
  readFileSync(createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
);
// The thread's output is the host's, which may be a protocol's channel.
const SILENT = { print() {}, printErr() {} } as CustomizeVariantOptions['emscriptenModule'];

/** Out of memory, QuickJS may be unable to make the error that says so. This records whether memory failed to grow. */
export class CappedMemory extends WebAssembly.Memory {
  exhausted = false;
  readonly maxBytes: number;

  constructor(maxBytes: number, initialBytes = INITIAL_BYTES) {
    super({ initial: initialBytes / PAGE_BYTES, maximum: Math.floor(maxBytes / PAGE_BYTES) });
    this.maxBytes = maxBytes;
  }

  override grow(pages: number): number {
    this.exhausted = true;
    const before = super.grow(pages);
    this.exhausted = false;
    return before;
  }

  /** The memory without the pages at its end that hold only zeros. */
  usedPart(): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(this.buffer);
    let end = bytes.length;
    while (end > 0 && EMPTY_PAGE.equals(bytes.subarray(end - PAGE_BYTES, end))) end -= PAGE_BYTES;
    return bytes.subarray(0, end);
  }

  /** Makes it as good as a new memory, and faster, since the system has already mapped its pages. */
  wipe(): void {
    this.usedPart().fill(0);
    this.exhausted = false;
  }
}

export async function newEngine(wasmMemory: CappedMemory): Promise<QuickJSContext> {
  // The package's types describe its CommonJS build, where the default export lies one level deeper.
  const base = variant as unknown as QuickJSSyncVariant;
  const quickjs = await newQuickJSWASMModuleFromVariant(
    newVariant(base, { wasmModule: compiled, wasmMemory, emscriptenModule: SILENT }),
  );
  return quickjs.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext();
}
