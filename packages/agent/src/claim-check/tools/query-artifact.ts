import { codeFunctions } from '../code/functions.js';
import { CodeInputs } from '../code/inputs.js';
import { CODE_SCHEMA, runCode } from '../code/run-code.js';
import { argumentCheck } from '../call/arguments.js';
import type { BuiltInTool } from './built-in.js';
import type { CodeHost, CodeRunner } from '../../runner/runner.js';

export const QUERY_ARTIFACT_TOOL_NAME = 'query_artifact';

const checkArguments = argumentCheck<{ code: string }>(QUERY_ARTIFACT_TOOL_NAME, CODE_SCHEMA);

export function queryArtifactTool(runner: CodeRunner, hasSql: boolean): BuiltInTool {
  const functions = ` Await parse(base64) for a file's data, save(rows,'a.csv') for a ref${hasSql ? ", sql('SELECT…FROM art_…')" : ''}.`;
  return {
    spec: {
      name: QUERY_ARTIFACT_TOOL_NAME,
      description:
        `Count, filter, sum, join or extract from artifacts with ${runner.language}, without reading them. ` +
        `Write art_ refs in the code as names: each is its parsed data, as its preview shows, else its text. ${runner.instructions}` +
        (runner.callsHost ? functions : ''),
      inputSchema: CODE_SCHEMA,
    },
    makesData: true,
    recordedAs: 'query',

    async perform(args, { scoped, call }) {
      const inputs = new CodeInputs(scoped, runner, call.name);
      const { names, answer } = codeFunctions(scoped, call, inputs);
      const host: CodeHost | undefined = runner.callsHost && {
        functions: names,
        call: ([name], given) => answer(name!, given),
      };
      const outcome = await runCode(checkArguments(args).code, { scoped, call, runner, inputs, host });
      return {
        ...outcome,
        result: outcome.result ?? 'The result is empty. If one was meant, end the code with it.',
      };
    },
  };
}
