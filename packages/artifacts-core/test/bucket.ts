import { createArtifactStore } from '@af/artifacts-core/driver';
import { vi } from 'vitest';

export const scope = { conversationId: 'c1' };
export const note = { kind: 'note', mediaType: 'text/plain', data: 'hello' };

/** A listed driver for one scope at a time, whose every method is a spy. */
export function bucket() {
  const objects = new Map();
  const driver = {
    driverVersion: 1,
    family: 'listed',
    name: 'test',
    create: vi.fn(async (ticket, bytes) => void objects.set(ticket.meta.ref, { ticket, bytes })),
    stat: vi.fn(async (ref) => objects.get(ref)?.ticket ?? null),
    read: vi.fn(async (ref, { accept }) =>
      objects.has(ref) && accept(objects.get(ref).ticket) ? objects.get(ref) : null,
    ),
    remove: vi.fn(async (ref) => objects.delete(ref)),
    enumerate: vi.fn(async () => [...objects].map(([ref, { bytes }]) => ({ ref, bytes: bytes.length }))),
  };
  const open = (options = {}, members = {}) => createArtifactStore({ ...driver, ...members }, options);
  /** The calls that `work` makes, by method. */
  const requests = async (work) => {
    const spies = Object.entries(driver).filter(([, member]) => vi.isMockFunction(member));
    for (const [, spy] of spies) spy.mockClear();
    await work();
    return Object.fromEntries(
      spies.map(([name, spy]) => [name, spy.mock.calls.length]).filter(([, count]) => count),
    );
  };
  return { objects, driver, open, requests };
}

export const putRef = async (store, fields = {}) => (await store.put(scope, { ...note, ...fields })).meta.ref;
