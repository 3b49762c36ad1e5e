import { useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { savedChats, type SavedChat } from './saved-chats.js';
import { chatUrl } from './use-chat-id.js';

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Reads the list each time that it opens, so it also has the chats of other tabs. */
export function ChatList({
  current,
  onOpen,
}: {
  current: string;
  onOpen: (id: string) => void;
}): ReactElement {
  const [chats, setChats] = useState<readonly SavedChat[]>();
  const list = useRef<HTMLElement>(null);

  function open(event: MouseEvent, id: string): void {
    const wantsOwnTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (wantsOwnTab) return;
    event.preventDefault();
    list.current!.hidePopover();
    onOpen(id);
  }
  return (
    <>
      <button className="af-button" popoverTarget="chats">
        Chats
      </button>
      <nav
        ref={list}
        id="chats"
        aria-label="Chats"
        popover="auto"
        onBeforeToggle={({ newState }) => setChats(newState === 'open' ? savedChats() : undefined)}
      >
        {chats?.length === 0 && (
          <p className="af-muted">Each chat that you start in this browser is listed here.</p>
        )}
        {chats?.map(({ id, title, startedAt }) => (
          <a
            key={id}
            href={chatUrl(id)}
            aria-current={id === current && 'page'}
            onClick={(event) => open(event, id)}
          >
            <span>{title}</span>
            {startedAt > 0 && <time className="af-muted">{when.format(startedAt)}</time>}
          </a>
        ))}
      </nav>
    </>
  );
}
