import { useEffect, useRef, useState } from 'react';
import type { AgentEvent, Presentation, SessionTurn } from '@af/agent';
import type { Awaiting } from '@af/agent/wire';
import type { AgentClient, TurnOptions } from '@af/react';

/** The turn under way. Once it ends, the transcript has it. */
export interface LiveTurn {
  /** Absent while a pause is being answered. */
  readonly asked?: { readonly text: string; readonly files: readonly string[] };
  readonly tools: readonly string[];
  readonly presented: readonly Presentation[];
  readonly answer: string;
}

export interface Conversation {
  /** Absent until the transcript has loaded. */
  readonly turns?: readonly SessionTurn[];
  readonly awaiting?: Awaiting;
  readonly live?: LiveTurn;
  readonly problem?: string;
  /** Resolves to whether the turn was answered. */
  readonly send: (text: string, files: readonly File[]) => Promise<boolean>;
  readonly decide: (decision: unknown) => void;
  readonly stop: () => void;
}

type State = Omit<Conversation, 'send' | 'decide' | 'stop'>;

export function useConversation(client: AgentClient): Conversation {
  const [state, setState] = useState<State>({});
  const running = useRef<AbortController>(null);

  async function reload(problem?: string): Promise<void> {
    try {
      setState({ ...(await client.transcript()), problem });
    } catch {
      setState(({ turns = [] }) => ({
        turns,
        problem: 'The server does not answer. Is af serve still running?',
      }));
    }
  }

  async function run(
    start: (options: TurnOptions) => Promise<unknown>,
    asked?: LiveTurn['asked'],
  ): Promise<boolean> {
    const { signal } = (running.current = new AbortController());
    setState(({ turns }) => ({ turns, live: { asked, tools: [], presented: [], answer: '' } }));
    const onEvent = (event: AgentEvent): void =>
      setState((now) => ({ ...now, live: now.live && advance(now.live, event) }));
    const problem = await start({ signal, onEvent }).then(
      () => undefined,
      (error: Error) => (signal.aborted ? 'Stopped.' : error.message),
    );
    await reload(problem);
    return problem === undefined;
  }

  useEffect(() => {
    void reload();
    return () => running.current?.abort();
  }, [client]);

  return {
    ...state,
    send: (text, files) =>
      run((options) => client.send(text, { ...options, files }), {
        text,
        files: files.map(({ name }) => name),
      }),
    decide: (decision) =>
      void run((options) => client.decide(decision, { ...options, pauseId: state.awaiting?.pauseId })),
    stop: () => running.current?.abort(),
  };
}

function advance(live: LiveTurn, { type, payload }: AgentEvent): LiveTurn {
  switch (type) {
    case 'agentfootprint.stream.token':
      return { ...live, answer: live.answer + payload.text };
    case 'agentfootprint.stream.tool_start':
      return {
        ...live,
        tools: [...live.tools, payload.toolName],
        answer: live.answer && `${live.answer.trimEnd()}\n\n`,
      };
    case 'agentfootprint.artifacts.presented':
      return { ...live, presented: [...live.presented, payload] };
    default:
      return live;
  }
}
