/** The chats that this browser has had. Each has a key of its own, so that two tabs never overwrite each other. */

const PREFIX = 'af.chat.';
/** Release 1 kept the id of its one chat here. */
const EARLIER_KEY = 'af.session';
const MAX_TITLE_CHARS = 200;

export interface SavedChat {
  readonly id: string;
  readonly title: string;
  readonly startedAt: number;
}

/** The newest first. */
export function savedChats(): SavedChat[] {
  const chats = Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(localStorage.getItem(key)!) as SavedChat);
  const earlier = localStorage.getItem(EARLIER_KEY);
  if (earlier && !isSaved(earlier)) chats.push({ id: earlier, title: 'Earlier chat', startedAt: 0 });
  return chats.sort((a, b) => b.startedAt - a.startedAt);
}

export function saveChat(id: string, title: string): void {
  const { startedAt = Date.now() } = JSON.parse(
    localStorage.getItem(PREFIX + id) ?? '{}',
  ) as Partial<SavedChat>;
  const chat: SavedChat = { id, title: title.slice(0, MAX_TITLE_CHARS), startedAt };
  localStorage.setItem(PREFIX + id, JSON.stringify(chat));
}

function isSaved(id: string): boolean {
  return localStorage.getItem(PREFIX + id) !== null;
}
