import { isBinaryPayload } from '@af/artifacts-core/payload';
import { resultText } from '../../content/result-text.js';
import type { Tool } from '../../tools/tool.js';

/** Step 5. Throws what the model reads in place of a result that is over the tool's own ceiling. */
export function enforceCeiling({ name, resultCeiling }: Tool, result: unknown): void {
  if (!resultCeiling || isBinaryPayload(result)) return;
  const { maxChars, narrowBy = [] } = resultCeiling;
  const { length } = resultText(result);
  if (length <= maxChars) return;
  const levers = [narrowBy].flat().join(', ');
  const advice = levers ? `Narrow it by ${levers}` : 'Ask for less';
  throw new Error(
    `${name} ran, but its result of ${length} characters is over its limit of ${maxChars}. ${advice}.`,
  );
}
