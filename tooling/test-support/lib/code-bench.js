/**
 * Calls a code tool through the dispatch pipeline. The caller passes in the workspace's modules, so that this package
 * depends on none of them.
 */
export function codeBench({ createDispatcher, store, tool }) {
  const scope = { conversationId: 'test' };
  const { dispatch } = createDispatcher({ tools: [tool], artifacts: { store } });

  /** `files` maps an input's name to `[data, extension?]`. */
  return async function run(code, files = {}, signal = new AbortController().signal) {
    const inputs = [];
    for (const [name, [data, extension]] of Object.entries(files)) {
      const kind = extension ? `file/${extension}` : 'tool-result/load';
      inputs.push([name, (await store.put(scope, { kind, mediaType: 'text/plain', data })).meta.ref]);
    }
    const call = { id: '1', name: tool.name, args: { code, inputs: Object.fromEntries(inputs) } };
    const outcome = await dispatch(call, { scope, runId: 'run', signal });
    const refs = outcome.text.match(/art_\w{22}/g) ?? [];
    return { ...outcome, files: await Promise.all(refs.map((ref) => store.get(scope, ref))) };
  };
}
