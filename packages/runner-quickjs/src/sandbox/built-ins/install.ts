/** Gives a QuickJS context the built-ins that it lacks. */
import { decode } from './encoded.js';
import { clonePart } from './guest-clone.js';
import { intlPart } from './guest-intl.js';
import { installStubs, makeBridge, type Part, type PartName } from './guest-stubs.js';
import { webPart } from './guest-web.js';
import { compare, INTL_OPERATIONS } from './node-intl.js';
import { WEB_OPERATIONS } from './node-web.js';
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';

const PARTS: Record<PartName, Part> = { intl: intlPart, web: webPart, clone: clonePart };
const OPERATIONS = { ...INTL_OPERATIONS, ...WEB_OPERATIONS } as object as Record<
  string,
  (...args: unknown[]) => unknown
>;
const STUBS = `(compile, ...natives) => (${installStubs.toString()})((name, core) => compile(name)(core, natives))`;

export function installBuiltIns(vm: QuickJSContext): void {
  const evaluate = (source: string): QuickJSHandle =>
    vm.evalCode(source, 'built-ins.js', { type: 'global', strict: true }).unwrap();

  const compile = vm.newFunction('compile', (name) => {
    const part = PARTS[vm.getString(name) as PartName];
    return evaluate(
      `(core, natives) => (${part.toString()})(core, (${makeBridge.toString()})(core, ...natives))`,
    );
  });

  const native = vm.newFunction('native', (operation, json, buffer?: QuickJSHandle) => {
    try {
      const args = decode(vm.getString(json));
      if (buffer) args.push(vm.getArrayBuffer(buffer).consume(({ value }) => value.slice()));
      const value = OPERATIONS[vm.getString(operation)]!(...args);
      return value instanceof Uint8Array
        ? vm.newArrayBuffer(value.slice().buffer)
        : vm.newString(JSON.stringify({ value }));
    } catch (error) {
      const { name, message, code } = error as NodeJS.ErrnoException;
      return vm.newString(JSON.stringify({ error: { name, message, code } }));
    }
  });

  const collate = vm.newFunction('collate', (settings, texts) =>
    vm.newNumber(compare(vm.getString(settings), JSON.parse(vm.getString(texts)) as [string, string])),
  );

  vm.callFunction(evaluate(STUBS), vm.undefined, compile, native, collate).unwrap();
}
