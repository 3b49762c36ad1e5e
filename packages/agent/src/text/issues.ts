import { shorten } from './cut.js';
import type { StandardSchemaV1 } from '@standard-schema/spec';

const MAX_ISSUES = 5;
const MAX_ISSUE_CHARS = 300;

/** What the model reads of arguments that a tool's schema rejected. */
export function invalidArguments(toolName: string, issues: readonly StandardSchemaV1.Issue[]): Error {
  return new Error(`${toolName} did not run:\n${issues.slice(0, MAX_ISSUES).map(describe).join('\n')}`);
}

function describe({ message, path = [] }: StandardSchemaV1.Issue): string {
  const argument = path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
  return shorten(argument ? `${argument}: ${message}` : message, MAX_ISSUE_CHARS);
}
