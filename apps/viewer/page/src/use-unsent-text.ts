import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';

/** What a tab has typed into a chat. It lasts through a reload, and through a visit to another chat. */
export function useUnsentText(chatId: string): [string, Dispatch<SetStateAction<string>>] {
  const key = `af.unsent.${chatId}`;
  const [text, setText] = useState(() => sessionStorage.getItem(key) ?? '');
  useEffect(() => sessionStorage.setItem(key, text), [key, text]);
  return [text, setText];
}
