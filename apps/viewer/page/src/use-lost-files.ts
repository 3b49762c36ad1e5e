import { useEffect, useState } from 'react';

/**
 * The names of the files that were attached to a chat and not sent when the tab last left it, and a function that
 * forgets them. A page can keep a file's name through a reload, but not the file.
 */
export function useLostFiles(
  chatId: string,
  attached: readonly File[],
): [names: readonly string[], forget: () => void] {
  const key = `af.unsent-files.${chatId}`;
  const [lost, setLost] = useState(() => JSON.parse(sessionStorage.getItem(key) ?? '[]') as string[]);
  const names = attached.map(({ name }) => name);
  const stillLost = lost.filter((name) => !names.includes(name));
  if (stillLost.length < lost.length) setLost(stillLost);

  const unsent = JSON.stringify([...stillLost, ...names]);
  useEffect(() => sessionStorage.setItem(key, unsent), [key, unsent]);
  return [stillLost, () => setLost([])];
}
