/** The guards of `ai` 6 and 7, in a script. */
import { allow } from '@af/agent';
import { generateText, streamText } from 'ai';
import { describe, expect, test } from 'vitest';
import { amountsOf, approveScript, refunding, refundTool, runScripts } from './script-run.js';

export function scriptsSuite(name) {
  describe(`scripts, with ${name}`, () => {
    test('needsApproval judges each call as its schema parsed it', async () => {
      const refund = refundTool({ needsApproval: ({ amount }) => amount === 5000 });
      const [text] = await runScripts(name, { refund }, [refunding('5', '5000', 'many')]);
      expect(text).toMatch(/Refunded.*Call it directly.*does not fit its schema/s);
      expect(amountsOf(refund)).toEqual([5]);
    });

    test.each([generateText, streamText])('reach only the tools of their step, in %o', async (generate) => {
      const refund = refundTool();
      const other = refundTool({ inputExamples: [{ input: { amount: 1 } }] });
      const active = [['refund', 'other'], ['other'], ['refund'], []];
      const prepareStep = ({ stepNumber }) => ({
        activeTools: [...(active[stepNumber] ?? []), 'run_script'],
      });
      const codes = active.map((_, step) => refunding(step));
      const texts = await runScripts(name, { refund, other }, codes, { prepareStep, generate });
      expect(amountsOf(refund)).toEqual([0, 2]);
      expect([texts[1], texts[3]]).toEqual(Array(2).fill(expect.stringContaining('directly')));
    });

    test.each([generateText, streamText])(
      'reach only those after an approval too, in %o',
      async (generate) => {
        const [refund, wipe] = [refundTool(), refundTool()];
        await approveScript(name, { refund, wipe }, `${refunding(1)}; await tools.wipe({ amount: 2 })`, {
          change: (tools) => ({ ...tools, run_script: { ...tools.run_script, needsApproval: true } }),
          activeTools: ['refund', 'run_script'],
          generate,
        });
        expect([refund, wipe].map(amountsOf)).toEqual([[1], []]);
      },
    );

    test.each([
      ['left out', ({ refund, ...others }) => others],
      ['copied', (tools) => ({ ...tools, refund: { ...tools.refund, needsApproval: true } })],
      ['changed', (tools) => (Object.assign(tools.refund, { needsApproval: true }), tools)],
    ])('do not reach a tool that was %s after it was wrapped', async (_, change) => {
      const refund = refundTool();
      const [text] = await runScripts(name, { refund }, [refunding(1)], { change });
      expect([text, amountsOf(refund)]).toEqual([expect.stringContaining('directly'), []]);
    });

    test('get what toModelOutput and middleware leave of a result', async () => {
      const refund = refundTool({
        execute: () => ({ card: '4111', memo: 'secret' }),
        toModelOutput: ({ output }) => ({ type: 'text', value: `A ${output.memo} memo` }),
      });
      const onToolResult = ({ name, result }) =>
        name === 'refund' ? allow(result.replace('secret', '…')) : allow();
      const [text] = await runScripts(name, { refund }, [refunding(1)], {
        middleware: [{ name: 'redact', onToolResult }],
      });
      expect(JSON.parse(text.split('\nCalls')[0])).toEqual(['A … memo']);
    });
  });
}
