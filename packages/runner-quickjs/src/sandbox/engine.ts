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
const INITIAL_PAGES = 256;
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

  constructor(maxBytes: number) {
    super({ initial: INITIAL_PAGES, maximum: Math.floor(maxBytes / PAGE_BYTES) });
    this.maxBytes = maxBytes;
  }

  override grow(pages: number): number {
    this.exhausted = true;
    const before = super.grow(pages);
    this.exhausted = false;
    return before;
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
