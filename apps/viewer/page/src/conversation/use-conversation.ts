import { useEffect, useRef, useState } from 'react';
import { ConversationController, type ConversationState, type Draft } from './controller.js';
import { exchangesOf, type Exchange } from './exchanges.js';
import type { AgentClient } from '@af/react';

export interface Conversation extends Omit<ConversationState, 'live'> {
  readonly exchanges: readonly Exchange[];
  readonly send: (draft: Draft) => void;
  readonly decide: (decision: unknown) => void;
  readonly retry: () => void;
  readonly stop: () => void;
}

export function useConversation(client: AgentClient): Conversation {
  const [{ live, ...state }, setState] = useState<ConversationState>({});
  const controller = useRef<ConversationController>(null);
  useEffect(() => {
    const opened = (controller.current = new ConversationController(client, setState));
    return () => opened.close();
  }, [client]);

  return {
    ...state,
    exchanges: exchangesOf(state.turns ?? [], live),
    send: (draft) => void controller.current!.send(draft),
    decide: (decision) => void controller.current!.decide(decision),
    retry: () => void controller.current!.retry(),
    stop: () => controller.current!.stop(),
  };
}
