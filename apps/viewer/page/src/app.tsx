import { useEffect, useState, type ReactElement } from 'react';
import { createAgentClient, type AgentClientOptions } from '@af/react';
import { ChatList } from './chat-list.js';
import { Chat } from './chat.js';
import { watchModel } from './conversation/model-watch.js';
import { useConversation } from './conversation/use-conversation.js';
import { saveChat } from './saved-chats.js';
import { Tickets } from './tickets.js';
import { newChatId, useChatId } from './use-chat-id.js';
import type { About } from '../../src/wire/api.js';

export function App(): ReactElement {
  const [chatId, goTo] = useChatId();
  const [about, setAbout] = useState<About>();
  const [fetch] = useState(() => watchModel(setAbout));
  return (
    <>
      <header>
        <h1>
          <b>af</b> <span>analyst</span>
        </h1>
        {about && (
          <span className={about.model ? 'badge' : 'badge scripted'}>{about.model ?? 'Scripted model'}</span>
        )}
        <div className="actions">
          <ChatList current={chatId} onOpen={goTo} />
          <button className="af-button" onClick={() => goTo(newChatId())}>
            New chat
          </button>
        </div>
      </header>
      <Workspace key={chatId} chatId={chatId} about={about} fetch={fetch} />
    </>
  );
}

interface WorkspaceProps extends Pick<AgentClientOptions, 'fetch'> {
  readonly chatId: string;
  readonly about?: About;
}

function Workspace({ chatId, about, fetch }: WorkspaceProps): ReactElement {
  const [client] = useState(() => createAgentClient({ url: '/api', sessionId: chatId, fetch }));
  const conversation = useConversation(client);
  const first = conversation.exchanges[0]?.asked;
  const title = first && (first.text.trim() || first.files.join(', '));
  useEffect(() => {
    document.title = title ? `${title} · af analyst` : 'af analyst';
    if (title) saveChat(chatId, title);
  }, [chatId, title]);

  return (
    <div className="workspace">
      <Chat client={client} conversation={conversation} about={about} />
      <Tickets client={client} turns={conversation.turns} />
    </div>
  );
}
