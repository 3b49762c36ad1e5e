import { refuse } from '../../checks.js';
import type { Credential, Tool, ToolContext } from '../../tools/tool.js';
import type { ActiveCall } from '../types.js';

export function credentialsFor({ setup, run }: ActiveCall): ToolContext['credentials'] {
  return {
    async getCredential({ service, scopes }) {
      if (!setup.credentials)
        refuse('There is no credential provider. Give one to Agent.create({ credentials }).');
      return setup.credentials.getCredential({ service, ...(scopes && { scopes }), identity: run.scope });
    },
  };
}

/** Step 3. A provider's error may hold a secret, so the model never reads it. */
export async function acquireNeeds(call: ActiveCall, { needs }: Tool): Promise<Credential | undefined> {
  if (!needs) return undefined;
  try {
    return await credentialsFor(call).getCredential({ service: needs.credential, scopes: needs.scopes });
  } catch (cause) {
    const why = call.setup.credentials ? 'the provider refused' : 'there is no Agent.create({ credentials })';
    throw new Error(`${call.name} did not run: it needs the credential "${needs.credential}", and ${why}.`, {
      cause,
    });
  }
}
