import { useEffect, useState, type ReactElement } from 'react';
import { createAgentClient, type AgentClient } from '@af/react';
import { Chat } from './chat.js';
import { Tickets } from './tickets.js';
import { useConversation } from './use-conversation.js';
import type { About } from '../../src/api.js';

const SESSION_KEY = 'af.session';

function openSession(sessionId?: string): AgentClient {
  const client = createAgentClient({ url: '/api', sessionId });
  localStorage.setItem(SESSION_KEY, client.sessionId);
  return client;
}

export function App(): ReactElement {
  const [client, setClient] = useState(() => openSession(localStorage.getItem(SESSION_KEY) ?? undefined));
  const [about, setAbout] = useState<About>();
  useEffect(
    () => void fetch('/api/about').then(async (response) => setAbout((await response.json()) as About)),
    [],
  );
  return (
    <>
      <header>
        <h1>
          <b>af</b> analyst
        </h1>
        {about && (
          <span className={about.model ? 'badge' : 'badge scripted'}>{about.model ?? 'Scripted model'}</span>
        )}
        <button className="af-button" onClick={() => setClient(openSession())}>
          New chat
        </button>
      </header>
      <Workspace key={client.sessionId} client={client} isScripted={!!about && !about.model} />
    </>
  );
}

function Workspace({ client, isScripted }: { client: AgentClient; isScripted: boolean }): ReactElement {
  const conversation = useConversation(client);
  return (
    <div className="workspace">
      <Chat client={client} conversation={conversation} isScripted={isScripted} />
      <Tickets client={client} turns={conversation.turns} />
    </div>
  );
}
