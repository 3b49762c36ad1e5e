import { useEffect, useState, type ReactElement } from 'react';
import { createAgentClient } from '@af/react';
import { ChatList } from './chat-list.js';
import { Chat } from './chat.js';
import { useConversation } from './conversation/use-conversation.js';
import { saveChat } from './saved-chats.js';
import { askServer } from './conversation/server.js';
import { Tickets } from './tickets.js';
import { newChatId, useChatId } from './use-chat-id.js';
import type { About } from '../../src/wire/api.js';

export function App(): ReactElement {
  const [chatId, goTo] = useChatId();
  const [about, setAbout] = useState<About>();
  // If the server is gone, the chat says so.
  useEffect(() => void askServer('about').then(setAbout, () => {}), []);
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
      <Workspace key={chatId} chatId={chatId} about={about} />
    </>
  );
}

function Workspace({ chatId, about }: { chatId: string; about?: About }): ReactElement {
  const [client] = useState(() => createAgentClient({ url: '/api', sessionId: chatId }));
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
