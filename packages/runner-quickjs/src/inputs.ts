import { payloadText } from '@af/agent/claim-check';
import type { CodeInput, HostReply } from '@af/agent';
import type { Data, Reply, Variable } from './sandbox/job.js';

const JSON_TYPE = /^[^;]*[/+]json\s*(?:;|$)/i;

export function toVariable({ name, data, mediaType }: CodeInput): Variable {
  return { name, ...toData(data, mediaType) };
}

export function toReply(callId: number, reply: HostReply): Reply {
  const { time } = reply;
  if ('error' in reply) return { callId, time, error: reply.error };
  const { data, mediaType = 'application/octet-stream' } = reply;
  return { callId, time, data: data === undefined ? undefined : toData(data, mediaType) };
}

function toData(data: CodeInput['data'], mediaType: string): Data {
  const text = payloadText(data, mediaType);
  // A copy, since sending a view to a thread would send the whole buffer behind it.
  if (text === undefined) return { bytes: new Uint8Array(data as Uint8Array).buffer };
  return { text, isJson: JSON_TYPE.test(mediaType) };
}
