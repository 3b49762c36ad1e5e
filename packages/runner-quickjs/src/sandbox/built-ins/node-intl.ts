/** Node's side of `guest-intl.ts`. Neither the machine's locale nor its time zone shows in an answer. */
import { decode } from './encoded.js';

const DEFAULT_LOCALE = 'en-US';
const MAX_KEPT_SERVICES = 100;
const DATE_FIELDS = ['weekday', 'year', 'month', 'day'];
const TIME_FIELDS = ['dayPeriod', 'hour', 'minute', 'second', 'fractionalSecondDigits'];
const LOCALE_FIELDS =
  'baseName language script region calendar caseFirst collation hourCycle numberingSystem numeric ' +
  'calendars collations hourCycles numberingSystems textInfo timeZones weekInfo';

type Options = Record<string, unknown> | undefined;
type Service = Record<string, (...args: unknown[]) => unknown>;
type ServiceName = 'Collator' | 'DateTimeFormat' | 'Segmenter';
type DateMethod = 'toLocaleString' | 'toLocaleDateString' | 'toLocaleTimeString';

/** Making a formatter costs many times more than using it. */
const kept = new Map<string, object>();

function keep<Made extends object>(key: string, make: () => Made): Made {
  if (!kept.has(key)) {
    if (kept.size >= MAX_KEPT_SERVICES) kept.delete(kept.keys().next().value!);
    kept.set(key, make());
  }
  return kept.get(key) as Made;
}

/** Node takes the first locale that it knows, so it never comes to the machine's. */
function withDefaultLocale(locales: unknown): string[] {
  return [...Intl.getCanonicalLocales(locales as string[]), DEFAULT_LOCALE];
}

function readSettings(settings: string, isForDates: boolean): [string[], Options] {
  const [locales, options] = decode(settings) as [unknown, Options];
  const needsZone = isForDates && options !== null && options?.timeZone === undefined;
  return [withDefaultLocale(locales), needsZone ? { ...options, timeZone: 'UTC' } : options];
}

function service(name: ServiceName, settings: string): Service {
  return keep(
    name + settings,
    () => Reflect.construct(Intl[name], readSettings(settings, name === 'DateTimeFormat')) as Service,
  );
}

/** The formatter that this method of `Date` would make. */
function formatterOf(method: DateMethod, settings: string): Intl.DateTimeFormat {
  const [locales, options] = readSettings(settings, true);
  // This throws for options that the method does not take.
  new Date(0)[method](locales, options);
  const [hasDate, hasTime] = [method !== 'toLocaleTimeString', method !== 'toLocaleDateString'];
  const choices = [
    'dateStyle',
    'timeStyle',
    ...(hasDate ? DATE_FIELDS : []),
    ...(hasTime ? TIME_FIELDS : []),
  ];
  if (choices.some((field) => options![field] !== undefined))
    return new Intl.DateTimeFormat(locales, options);
  return new Intl.DateTimeFormat(locales, {
    ...options,
    ...(hasDate && { year: 'numeric', month: 'numeric', day: 'numeric' }),
    ...(hasTime && { hour: 'numeric', minute: 'numeric', second: 'numeric' }),
  });
}

/** For each printable ASCII character, a character whose code is its rank in the default locale, whatever its case. */
function asciiRanks(): Record<string, string> {
  const characters = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  const sorted = characters.toSorted(new Intl.Collator(DEFAULT_LOCALE).compare);
  return Object.fromEntries(
    characters.map((one) => [one, String.fromCharCode(33 + sorted.indexOf(one.toLowerCase()))]),
  );
}

export function compare(settings: string, texts: [string, string]): number {
  return service('Collator', settings).compare!(...texts) as number;
}

export const INTL_OPERATIONS = {
  checkIntl: (name: ServiceName, settings: string): void => void service(name, settings),

  intl: (name: ServiceName, settings: string, method: string, ...args: unknown[]): unknown =>
    service(name, settings)[method]!(...args),

  formatDate: (method: DateMethod, settings: string, time: number): string =>
    Number.isNaN(time)
      ? 'Invalid Date'
      : keep(method + settings, () => formatterOf(method, settings)).format(time),

  /** Keys compare by `<` as their texts do in the default locale. The key is empty unless the text is short, printable ASCII. */
  sortKey(text: string): string {
    if (!/^[ -~]{0,200}$/.test(text)) return '';
    const ranks = keep('asciiRanks', asciiRanks);
    let [letters, cases] = ['', ''];
    for (const character of text) {
      letters += ranks[character]!;
      cases += character >= 'A' && character <= 'Z' ? '1' : '0';
    }
    // Case only breaks a tie. The space sorts before every rank.
    return `${letters} ${cases}`;
  },

  segments: (settings: string, text: string): object[] =>
    Array.from(service('Segmenter', settings).segment!(text) as Intl.Segments, (found) => ({
      ...found,
      input: undefined,
    })),

  changeCase: (method: 'toLocaleLowerCase' | 'toLocaleUpperCase', text: string, locales: unknown): string =>
    text[method](withDefaultLocale(locales)),

  locale(tag: string, options: Options): object {
    const locale = new Intl.Locale(tag, options);
    const fields = LOCALE_FIELDS.split(' ').map((field) => [field, Reflect.get(locale, field) as unknown]);
    return { ...(Object.fromEntries(fields) as object), text: String(locale) };
  },

  resizeLocale: (tag: string, method: 'maximize' | 'minimize'): string =>
    String(new Intl.Locale(tag)[method]()),

  supportedLocalesOf: (name: 'Collator', locales: string[], options: Options): string[] =>
    Intl[name].supportedLocalesOf(locales, options),

  getCanonicalLocales: Intl.getCanonicalLocales,
  supportedValuesOf: Intl.supportedValuesOf,
};
