import { resultText } from '@af/agent/internal';
import { createMiddleware, type AgentMiddleware } from 'langchain';

/** Begins to watch a call's arguments. The result tells whether all later middleware has passed them on as they were. */
export type WatchArguments = (args: object) => () => boolean;

/** The middleware after ours runs within a call's `perform` step. Only one that comes last can see what it removed. */
export function argumentWatcher(): { watch: WatchArguments; last: AgentMiddleware } {
  const arrived = new WeakMap<object, string>();
  return {
    watch(args) {
      const given = resultText(args);
      return () => arrived.get(args) === given;
    },
    last: createMiddleware({
      name: 'ArtifactsRecordsMiddleware',
      wrapToolCall(request, handler) {
        arrived.set(request.toolCall.args, resultText(request.toolCall.args));
        return handler(request);
      },
    }),
  };
}
