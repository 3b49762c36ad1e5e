import { isPlacedToolResult, refFooter, type CallOutcome, type Placed } from '@af/agent/claim-check';
import { hookSteps, type Host, type SdkCall } from './host.js';
import { outcomeIn, outputOf, withPlaced, type ModelOutput } from './model-output.js';
import { isRewritten, isStored, rewrittenText } from './ticket-output.js';

/** What the model reads of an output that a history has brought back, whichever `output` saved it. It stores nothing. */
export async function replay(
  host: Host,
  call: SdkCall,
  output: unknown,
  describe: (output: unknown) => Promise<ModelOutput>,
  show: (outcome: CallOutcome) => Promise<Placed>,
): Promise<ModelOutput> {
  if (isPlacedToolResult(output)) return outputOf(await host.conversation.preview(call, { result: output }));
  if (isRewritten(output)) return outputOf({ text: rewrittenText(output), error: output.error });

  const described = await describe(isStored(output) ? output.value : output);
  // A whole output has not been through middleware.
  const outcome = outcomeIn(described);
  const reviewed = await hookSteps(host, call).review!(outcome, call.args);
  const { verbatim, ...shown } = await show(reviewed);
  if (isStored(output) && !shown.error)
    return withPlaced(described, { text: shown.text + refFooter(output.ref) });
  return withPlaced(described, reviewed.result === outcome.result ? { ...shown, verbatim } : shown);
}
