import { codeRunnerTool, type CodeRunner, type Tool } from '@af/agent';
import type { ArtifactMeta } from '@af/artifacts-core';

const SUFFIX = ' (result).json';
const MAX_SOURCE_CHARS = 80;
/** Of a file, or of the file in a copy's label, such as `sales.xlsx: Orders`. */
const EXTENSION = /(?<=.)\.[a-z]\w{1,6}(:|$)/i;

/** The `sql` tool. It labels each result after its first input, which names the result's ticket and downloads. */
export function sqlTool(options: { runner: CodeRunner; timeoutMs: number }): Tool {
  const tool = codeRunnerTool({ name: 'sql', ...options });
  return {
    ...tool,
    execute(args, context) {
      const { artifacts, wanted = {} } = context;
      const label = resultLabel(Object.values(wanted)[0]);
      return tool.execute(args, {
        ...context,
        artifacts: { ...artifacts, put: (input, call) => artifacts.put({ ...input, label }, call) },
      });
    },
  };
}

function resultLabel(source: ArtifactMeta | undefined): string {
  if (!source?.label) return 'result.json';
  if (source.label.endsWith(SUFFIX)) return source.label;
  return source.label.replace(EXTENSION, '').slice(0, MAX_SOURCE_CHARS).toWellFormed() + SUFFIX;
}
