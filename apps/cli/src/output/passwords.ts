// Both take too much rather than too little, since people leave "@", "/" and "&" in a password unescaped.
const IN_QUERY = /([?&]\w*password=).+/is;
const BEFORE_HOST = /(?<=:\/\/[^:]*)(:).+(@)/s;

/** Each part of `text` that holds a URL's password, and what to show in its place. */
function secretsIn(text: string): [secret: string, shown: string][] {
  const inQuery = IN_QUERY.exec(text);
  const beforeHost = BEFORE_HOST.exec(text.slice(0, inQuery?.index));
  return [inQuery, beforeHost].flatMap((found) =>
    found ? [[found[0], `${found[1]}***${found[2] ?? ''}`]] : [],
  );
}

/** The message, without the password of any URL among `sources`. */
export function withoutPasswordsOf(sources: readonly string[], message: string): string {
  return sources
    .flatMap(secretsIn)
    .reduce((text, [secret, shown]) => text.split(secret).join(shown), message);
}

export function withoutPassword(place: string): string {
  return withoutPasswordsOf([place], place);
}

export function hasPassword(place: string): boolean {
  const [, query] = place.split(/\?(.*)/s);
  if ([...new URLSearchParams(query).keys()].some((key) => /password$/i.test(key))) return true;
  // A user's name in the query may hold an "@", and a port before it would then look like a password.
  return BEFORE_HOST.test(place.replace(/[?&]user=[^&]*/, ''));
}
