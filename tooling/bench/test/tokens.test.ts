import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { af, noOffloading } from '../src/tokens/af.js';
import { ScriptedModel, WindowExceeded } from '../src/tokens/model.js';
import { countRows, findErrors, longRun, moveFile } from '../src/tokens/tasks.js';

const tool = { name: 'look', description: 'Looks.', inputSchema: { type: 'object' } };
const call = { name: 'look', args: { at: 'the sky' } };
const request = { system: 'Be brief.', tools: [tool], messages: [{ text: 'Why?', calls: [call] }] };

function* lookOnce() {
  yield [call];
  return 'Seen.';
}

describe('the scripted model', () => {
  test('counts the prompt, the schemas, the messages and their calls, but no ids', () => {
    const withId = { ...request, messages: [{ text: 'Why?', calls: [{ ...call, id: 'call_1' }] }] };
    const texts = ['Be brief.', JSON.stringify(tool), 'Why?', JSON.stringify(call)];
    expect(new ScriptedModel(lookOnce(), 1000).respond(withId).inputTokens).toBe(
      texts.reduce((sum, text) => sum + countTokens(text), 0),
    );
  });

  test('counts a request for a summary, which takes no step of the script', () => {
    const model = new ScriptedModel(lookOnce(), 1000);
    expect(model.respond({ ...request, tools: [] }).calls).toEqual([]);
    expect(model.respond(request).calls).toMatchObject([call]);
    expect(model.sizes).toHaveLength(2);
  });

  test('refuses a request that is over its window, and does not count it', () => {
    const model = new ScriptedModel(lookOnce(), 10);
    expect(() => model.respond(request)).toThrow(WindowExceeded);
    expect(model.sizes).toEqual([]);
  });
});

describe.each([af, noOffloading])('$name', (contender) => {
  test.each([
    ['moves a file', moveFile(20_000), 3],
    ['finds the errors', findErrors(20_000), contender === af ? 3 : 2],
    ['counts rows', countRows(20_000), contender === af ? 3 : 2],
    ['recalls an early result', longRun(30, 40_000), contender === af ? 32 : 31],
  ])('%s', async (_, task, requests) => {
    const { isDone, sizes } = await task(contender);
    expect({ isDone, requests: sizes.length }).toEqual({ isDone: true, requests });
  });
});

test('a wrong answer stops the benchmark', async () => {
  const guesser = {
    ...af,
    *countLines(source) {
      yield [source];
      return '7';
    },
  };
  await expect(countRows(20_000)(guesser)).rejects.toThrow('af is wrong: 7');
});

test('a task that needs more than the window is not done', async () => {
  const { isDone } = await findErrors(500_000)({ ...noOffloading, ignoresWindow: false });
  expect(isDone).toBe(false);
});
