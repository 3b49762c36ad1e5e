import { assertConversationScope } from '@af/artifacts-core';
import { assertOptions, rule } from '../base/options.js';
import { servicesFrom, type Services } from '../dispatch/setup.js';
import type { ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { DispatchArtifacts, GivenClaimCheck } from '../dispatch/types.js';
import type { AgentEventListener } from '../events/events.js';
import type { AgentRecordingsOptions } from '../recording/store.js';
import type { SessionStore } from '../sessions/store.js';
import type { CredentialProvider } from '../tools/tool.js';
import type { LLMProvider } from '../vocabulary/model.js';

const DEFAULT_MAX_ITERATIONS = 50;

export interface AgentArtifactsOptions extends DispatchArtifacts {
  /** Stores the recording of each completed run in that run's scope. */
  readonly recordings?: boolean | AgentRecordingsOptions;
}

interface AgentClaimCheckOptions extends GivenClaimCheck, Pick<AgentArtifactsOptions, 'recordings'> {}

export interface AgentOptions {
  readonly provider: LLMProvider;
  /** Passed to the provider. Default: the provider's name. */
  readonly model?: string;
  readonly artifacts?: ArtifactStore | AgentArtifactsOptions | AgentClaimCheckOptions;
  /** The most requests to the model in one turn. Default: 50. */
  readonly maxIterations?: number;
  /** The last ceiling. A longer tool result is placed where results are placed, and otherwise truncated. */
  readonly maxToolResultChars?: number;
  readonly credentials?: CredentialProvider;
  /** Keeps the history and any pause of runs that have a `sessionId`. */
  readonly sessions?: SessionStore;
}

export interface ResolvedOptions extends Pick<AgentOptions, 'provider' | 'sessions'> {
  readonly model: string;
  readonly services: Services;
  /** Present if they are on. */
  readonly recordings?: AgentRecordingsOptions;
  readonly maxIterations: number;
}

export interface RunOptions {
  readonly sessionId?: string;
  /** Who the run is for. Take it from your own authentication, never from the model or the client. */
  readonly identity?: Partial<ArtifactScope>;
  readonly signal?: AbortSignal;
  /** Hears this run's events only. */
  readonly onEvent?: AgentEventListener;
}

export function resolveOptions(options: AgentOptions): ResolvedOptions {
  assertOptions(
    'Agent.create',
    options,
    {
      provider: rule.having(
        'complete',
        'must be { name, complete(request) }. Wrap an AI SDK model in aiSdkProvider',
      ),
      model: rule.text,
      artifacts: rule.any,
      maxIterations: rule.count(),
      maxToolResultChars: rule.count(),
      credentials: rule.any,
      sessions: rule.having('update', 'must be a session store, such as inMemorySessions()'),
    },
    ['provider'],
  );
  const { provider, maxIterations = DEFAULT_MAX_ITERATIONS } = options;
  const artifacts = isStore(options.artifacts) ? { store: options.artifacts } : options.artifacts;
  return {
    provider,
    model: options.model ?? provider.name,
    maxIterations,
    sessions: options.sessions,
    services: servicesFrom({ ...options, artifacts }),
    recordings: resolveRecordings(artifacts?.recordings),
  };
}

function resolveRecordings(
  recordings: AgentArtifactsOptions['recordings'] = false,
): AgentRecordingsOptions | undefined {
  if (typeof recordings === 'boolean') return recordings ? {} : undefined;
  assertOptions('recordings', recordings, { label: rule.text });
  return recordings;
}

function isStore(artifacts: unknown): artifacts is ArtifactStore {
  return 'put' in Object(artifacts);
}

/** A run's conversation is its identity's, else its session, else the run itself. */
export function scopeOf(options: RunOptions, runId: string): ArtifactScope {
  assertOptions('A run', options, {
    sessionId: rule.text,
    identity: rule.group({ tenant: rule.any, principal: rule.any, conversationId: rule.any }),
    signal: rule.signal,
    onEvent: rule.callback,
  });
  const { identity = {}, sessionId } = options;
  const { tenant, principal, conversationId = sessionId ?? runId } = identity;
  const scope = {
    ...(tenant !== undefined && { tenant }),
    ...(principal !== undefined && { principal }),
    conversationId,
  };
  assertConversationScope(scope);
  return Object.freeze(scope);
}
