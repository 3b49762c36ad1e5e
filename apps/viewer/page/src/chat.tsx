import { useEffect, useRef, type ReactElement } from 'react';
import { AskPane, type AgentClient } from '@af/react';
import { FORM_COMPONENT } from '../../src/wire/form.js';
import { Composer, focusQuestion } from './composer.js';
import { QuestionForm } from './question-form.js';
import { Turn } from './turn.js';
import { Welcome } from './welcome.js';
import type { About } from '../../src/wire/api.js';
import type { Conversation } from './conversation/use-conversation.js';

const ASK_COMPONENTS = { [FORM_COMPONENT]: QuestionForm };

interface ChatProps {
  readonly client: AgentClient;
  readonly conversation: Conversation;
  /** Absent until the server has said. */
  readonly about?: About;
}

export function Chat({ client, conversation, about }: ChatProps): ReactElement {
  const { turns, exchanges, running, awaiting, problem, send, decide, retry } = conversation;
  const log = useRef<HTMLDivElement>(null);
  const ask = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (running === 'here') log.current!.scrollIntoView(false);
    // The focus moves only if its control is gone, and never to one that a space would press.
    if (!turns || document.activeElement !== document.body) return;
    if (ask.current) ask.current.focus();
    else focusQuestion();
  }, [awaiting?.pauseId, running, !turns]);

  const ending = exchanges.at(-1)?.ending;
  const isExplained = (ending === 'open' && !!running) || (ending === 'failed' && !!problem);
  const canRetry = !running && ending !== undefined;
  return (
    <main>
      <div className="scroller">
        <div ref={log} className="log" role="log" aria-busy={!!running}>
          {turns && exchanges.length === 0 && <Welcome isScripted={!!about && !about.model} onSend={send} />}
          {exchanges.map((exchange, index) => (
            <Turn
              key={index}
              client={client}
              exchange={exchange}
              isExplained={isExplained && index === exchanges.length - 1}
              isMarkdown={!!about?.model}
            />
          ))}
          {awaiting && (
            <div ref={ask} tabIndex={-1} className="ask">
              <AskPane client={client} awaiting={awaiting} components={ASK_COMPONENTS} onAnswer={decide} />
            </div>
          )}
          {running && <p className="af-muted">Working…</p>}
          {problem && (
            <p role="alert" className="problem">
              {problem}
            </p>
          )}
          {canRetry && (
            <button className="af-button retry" onClick={retry}>
              Retry
            </button>
          )}
        </div>
      </div>
      <Composer chatId={client.sessionId} conversation={conversation} />
    </main>
  );
}
