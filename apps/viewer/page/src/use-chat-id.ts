import { useEffect, useState } from 'react';
import { savedChats } from './saved-chats.js';

const CHAT_ID = /^[\w-]{1,256}$/;

export function chatUrl(id: string): string {
  return `/?chat=${id}`;
}

export function newChatId(): string {
  return crypto.randomUUID();
}

/** The chat that the address names, and the function that goes to another. */
export function useChatId(): [id: string, goTo: (id: string) => void] {
  const [id, setId] = useState(idInAddress);
  useEffect(() => {
    const follow = (): void => setId(idInAddress());
    window.addEventListener('popstate', follow);
    return () => window.removeEventListener('popstate', follow);
  }, []);

  function goTo(next: string): void {
    if (next !== id) history.pushState(null, '', chatUrl(next));
    setId(next);
  }
  return [id, goTo];
}

/** An address that names no chat is given the newest, or a new one. */
function idInAddress(): string {
  const named = new URLSearchParams(location.search).get('chat');
  if (named && CHAT_ID.test(named)) return named;
  const id = savedChats()[0]?.id ?? newChatId();
  history.replaceState(null, '', chatUrl(id));
  return id;
}
