import { contractCases } from '@af/contract-tests';
import { describeArtifactStore } from '@af/contract-tests/vitest';
import { expect, test, vi } from 'vitest';
import { referenceHarness } from './reference.js';

const notApplicable = { streaming: 'an indexed driver buffers' };

describeArtifactStore('a listed store', referenceHarness());
describeArtifactStore('an indexed store', { ...referenceHarness({ family: 'indexed' }), notApplicable });
describeArtifactStore('a least-recently-used store', {
  ...referenceHarness({ family: 'indexed', eviction: 'least-recently-used' }),
  notApplicable,
});

const caseNeeding = (need, harness) => contractCases(harness).find((each) => each.needs === need);

test('a case that cannot run gives its reason, and is never dropped', async () => {
  const { create } = referenceHarness({ family: 'indexed', mutate: () => ({ sweep: undefined }) });
  expect(contractCases({ create })).toHaveLength(contractCases(referenceHarness()).length);
  for (const need of ['corrupt', 'reopen', 'breakBackend', 'streaming', 'sweep']) {
    expect((await caseNeeding(need, { create }).run()).skipped).toMatch(/has no|lacks/);
    expect(await caseNeeding(need, { create, notApplicable: { [need]: 'why' } }).run()).toEqual({
      skipped: 'why',
    });
  }
});

test('a store cannot be excused from what it has', async () => {
  await expect(caseNeeding('streaming', { ...referenceHarness(), notApplicable }).run()).rejects.toThrow(
    'Remove the declaration',
  );
});

test('a failing case still disposes of its store', async () => {
  const dispose = vi.fn();
  const [first] = contractCases({
    ...referenceHarness({ mutate: () => ({ head: async () => null }) }),
    dispose,
  });
  await expect(first.run()).rejects.toThrow('Expected head');
  expect(dispose).toHaveBeenCalledOnce();
});
