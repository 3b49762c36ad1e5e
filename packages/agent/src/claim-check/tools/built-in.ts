import type { CallSummary } from '../../records/format.js';
import type { ToolSpec } from '../../vocabulary/tools.js';
import type { HostSettings } from '../call/host-settings.js';
import type { PageLimits } from './page-limits.js';
import type { ScriptReach } from '../scripts/host.js';
import type { ScopedStore } from '../scoped/context.js';
import type { CallOutcome } from '../scoped/outcome.js';
import type { CallIdentity } from '../scoped/put.js';

export interface BuiltInContext {
  readonly scoped: ScopedStore;
  readonly call: CallIdentity;
  readonly limits: PageLimits;
  readonly copyToFile?: HostSettings['copyToFile'];
  readonly showsImages: boolean;
  readonly builtInNames: readonly string[];
  /** Present if the host lets a script call its tools. */
  readonly reach?: ScriptReach;
}

/** One of the claim check's own tools. It throws what the model should read. */
export interface BuiltInTool {
  readonly spec: ToolSpec;
  /** Its result is new data, and is placed like any tool's. The other tools answer within their limits. */
  readonly makesData?: true;
  /** What its records call it. Its calls are then recorded whether or not they name an artifact. */
  readonly recordedAs?: CallSummary['builtIn'];
  /** What the description adds for one host. `false` if that host is not to offer the tool. */
  describeFor?(host: HostSettings): string | false;
  /** Its schema for one host, if that is not the same for all. */
  schemaFor?(host: HostSettings): ToolSpec['inputSchema'];
  perform(args: Record<string, unknown>, context: BuiltInContext): Promise<CallOutcome>;
}
