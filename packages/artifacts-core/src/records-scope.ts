import { InvalidArtifactError } from './errors.js';
import { assertArtifactScope, keyOf } from './scope.js';
import type { ArtifactScope, StoredArtifactScope } from './port.js';

/**
 * Stored formats depend on these two. Neither ends with the other, so no two conversations share their records. Earlier
 * releases reserved no id, so the random letters keep these apart from every id that is already in use.
 */
const OF_NAME = '~records-q7xk2w9m';
const OF_HASH = `${OF_NAME}-of-hash`;

/** As `assertArtifactScope`, for a scope that a model or a client will use. That must never be the scope of records. */
export function assertConversationScope(scope: ArtifactScope): void {
  assertArtifactScope(scope);
  if (!scope.conversationId.includes(OF_NAME)) return;
  throw new InvalidArtifactError(
    `scope refused: a conversationId with "${OF_NAME}" is reserved for the records of calls. Use another id.`,
  );
}

/**
 * The scope beside a conversation's own that holds the records of its calls. There they have a budget and a listing of
 * their own, and no ref that a model writes can reach them. `erase` takes it together with the conversation.
 */
export async function recordsScopeOf<Scope extends StoredArtifactScope>(
  scope: Scope,
): Promise<Scope & { readonly conversationId: string }> {
  const name = scope.conversationId;
  // `erase` may be given only the hash of a long name, and must find the records from that.
  const segment = await keyOf([name]);
  const isHashed = typeof name !== 'string' || segment.startsWith('_');
  return { ...scope, conversationId: isHashed ? segment.slice(1) + OF_HASH : name + OF_NAME };
}

/** The conversation whose records a scope holds. `undefined` for any other scope, and if only a hash names the conversation. */
export function conversationOfRecords({ conversationId }: StoredArtifactScope): string | undefined {
  const isOfName = typeof conversationId === 'string' && conversationId.endsWith(OF_NAME);
  return (isOfName && conversationId.slice(0, -OF_NAME.length)) || undefined;
}
