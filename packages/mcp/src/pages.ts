/** A server that gives a new cursor for ever must not hold up the list. */
const MAX_PAGES = 1000;

/** Every page of one of a server's lists. It rejects if the list would never end. */
export async function allPages<Page extends Record<string, unknown>>(
  fetchPage: (params?: { cursor: string }) => Promise<Page>,
): Promise<Page[]> {
  const pages = [await fetchPage()];
  for (let cursor; (cursor = pages.at(-1)!.nextCursor as string | undefined);) {
    if (pages.findIndex(({ nextCursor }) => nextCursor === cursor) < pages.length - 1)
      throw new Error('The server repeats its nextCursor, so its list never ends');
    if (pages.length === MAX_PAGES) throw new Error(`The server's list has over ${MAX_PAGES} pages`);
    pages.push(await fetchPage({ cursor }));
  }
  return pages;
}
