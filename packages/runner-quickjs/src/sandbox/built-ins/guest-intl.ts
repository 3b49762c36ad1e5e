import type { Bridge, Core } from './guest-stubs.js';

/** `Intl` and the locale methods. An object here holds only its constructor's arguments; Node does the work. */
export function intlPart(core: Core, { ask, collate, encode }: Bridge): Record<string, unknown> {
  const { Array, Date, JSON, Map, Number, Object, String, Symbol, TypeError, WeakMap } = core;
  const MAX_SORT_KEYS = 500_000;
  const METHODS = {
    Collator: ['compare'],
    DateTimeFormat: ['format', 'formatToParts', 'formatRange', 'formatRangeToParts'],
    DisplayNames: ['of'],
    ListFormat: ['format', 'formatToParts'],
    NumberFormat: ['format', 'formatToParts', 'formatRange', 'formatRangeToParts'],
    PluralRules: ['select', 'selectRange'],
    RelativeTimeFormat: ['format', 'formatToParts'],
    Segmenter: ['segment'],
  };

  class Locale {
    readonly #tag: string;

    constructor(tag: unknown, options?: unknown) {
      const { text, ...fields } = ask<{ text: string }>('locale', [tags(tag), options]);
      this.#tag = text;
      for (const [key, value] of Object.entries(fields)) Object.defineProperty(this, key, { value });
    }

    maximize(): Locale {
      return new Locale(ask('resizeLocale', [this.#tag, 'maximize']));
    }

    minimize(): Locale {
      return new Locale(ask('resizeLocale', [this.#tag, 'minimize']));
    }

    toString(): string {
      return this.#tag;
    }
  }

  function tags(locales: unknown): unknown {
    if (Array.isArray(locales)) return locales.map(tags);
    return locales instanceof Locale ? String(locales) : locales;
  }

  const settingsOf = (locales: unknown, options: unknown): string => encode([tags(locales), options]);
  const DEFAULT_SETTINGS = settingsOf(undefined, undefined);

  // A sort compares each string many times, so where Node can give it a key, Node is asked once.
  const sortKeys = new Map<string, string>();
  function newSortKey(text: string): string {
    if (sortKeys.size >= MAX_SORT_KEYS) sortKeys.clear();
    const key = ask<string>('sortKey', [text]);
    sortKeys.set(text, key);
    return key;
  }

  function compare(settings: string, left: string, right: string): number {
    const leftKey = settings === DEFAULT_SETTINGS && (sortKeys.get(left) ?? newSortKey(left));
    const rightKey = leftKey && (sortKeys.get(right) ?? newSortKey(right));
    if (!rightKey) return collate(settings, JSON.stringify([left, right]));
    return leftKey < rightKey ? -1 : leftKey === rightKey ? 0 : 1;
  }

  // A sort also gives `localeCompare` the same locales and options each time.
  let lastCollator = { json: '', settings: '' };
  function collatorSettings(locales: unknown, options: unknown): string {
    const json = `${JSON.stringify(tags(locales))}${JSON.stringify(options)}`;
    if (json !== lastCollator.json)
      lastCollator = { json, settings: checkedSettings('Collator', locales, options) };
    return lastCollator.settings;
  }

  function checkedSettings(name: string, locales: unknown, options: unknown): string {
    const settings = settingsOf(locales, options);
    ask('checkIntl', [name, settings]);
    return settings;
  }

  function segments(settings: string, input: string): object {
    const found = ask<Intl.SegmentData[]>('segments', [settings, input]).map(({ segment, index, ...rest }) =>
      Object.assign({ segment, index, input }, rest),
    );
    return {
      [Symbol.iterator]: () => found.values(),
      containing: (at = 0) => (at < input.length ? found.findLast(({ index }) => index <= at) : undefined),
    };
  }

  function callMethod(name: string, settings: string, method: string, args: unknown[]): unknown {
    if (method === 'compare') return compare(settings, String(args[0]), String(args[1]));
    if (method === 'segment') return segments(settings, String(args[0]));
    if (name === 'ListFormat' && args[0] !== undefined) args[0] = [...(args[0] as Iterable<unknown>)];
    // The code's clock may differ from Node's.
    if (name === 'DateTimeFormat' && args[0] === undefined && !method.includes('Range')) args[0] = Date.now();
    return ask('intl', [name, settings, method, ...args]);
  }

  function makeClass(name: string, methods: string[]): unknown {
    const settingsByObject = new WeakMap<object, string>();
    // It is no `class`, since the older of these constructors work without `new`.
    function Service(this: unknown, locales?: unknown, options?: unknown): object {
      const self = (this instanceof Service ? this : Object.create(Service.prototype as object)) as object;
      settingsByObject.set(self, checkedSettings(name, locales, options));
      return self;
    }
    for (const method of [...methods, 'resolvedOptions']) {
      // Bound, as in `rows.sort(collator.compare)`. No method takes a third argument, which `map` would pass.
      Object.defineProperty(Service.prototype, method, {
        get(this: object) {
          const settings = settingsByObject.get(this)!;
          return (...args: unknown[]) => callMethod(name, settings, method, args.slice(0, 2));
        },
      });
    }
    Service.supportedLocalesOf = (locales: unknown, options: unknown): unknown =>
      ask('supportedLocalesOf', [name, tags(locales), options]);
    return Object.defineProperty(Service, 'name', { value: name });
  }

  function thisText(value: unknown): string {
    if (value === undefined || value === null) throw new TypeError(`A string method was called on ${value}.`);
    return String(value);
  }

  const dateMethod = (method: string) =>
    function (this: Date, locales?: unknown, options?: unknown): string {
      return ask('formatDate', [method, settingsOf(locales, options), Date.prototype.getTime.call(this)]);
    };

  function formatNumber(this: number | bigint, locales?: unknown, options?: unknown): string {
    return ask('intl', ['NumberFormat', settingsOf(locales, options), 'format', this.valueOf()]);
  }

  const caseMethod = (method: string) =>
    function (this: unknown, locales?: unknown): string {
      return ask('changeCase', [method, thisText(this), tags(locales)]);
    };

  function listMethod(this: ArrayLike<number | null>, locales?: string, options?: object): string {
    return Array.from(this, (item) => item?.toLocaleString(locales, options)).join(',');
  }

  /** QuickJS leaves out the name of the zone. */
  function toTimeString(this: Date): string {
    if (Number.isNaN(this.getTime())) return 'Invalid Date';
    return `${this.toUTCString().slice(-12)}+0000 (Coordinated Universal Time)`;
  }

  return {
    Intl: {
      ...Object.fromEntries(
        Object.entries(METHODS).map(([name, methods]) => [name, makeClass(name, methods)]),
      ),
      Locale,
      getCanonicalLocales: (locales: unknown): unknown => ask('getCanonicalLocales', [tags(locales)]),
      supportedValuesOf: (key: unknown): unknown => ask('supportedValuesOf', [key]),
    },
    'Array.toLocaleString': listMethod,
    'TypedArray.toLocaleString': listMethod,
    'BigInt.toLocaleString': formatNumber,
    'Number.toLocaleString': formatNumber,
    'Date.toLocaleString': dateMethod('toLocaleString'),
    'Date.toLocaleDateString': dateMethod('toLocaleDateString'),
    'Date.toLocaleTimeString': dateMethod('toLocaleTimeString'),
    'Date.toTimeString': toTimeString,
    'Date.toString'(this: Date): string {
      return Number.isNaN(this.getTime())
        ? 'Invalid Date'
        : `${this.toDateString()} ${toTimeString.call(this)}`;
    },
    'String.toLocaleLowerCase': caseMethod('toLocaleLowerCase'),
    'String.toLocaleUpperCase': caseMethod('toLocaleUpperCase'),
    'String.localeCompare'(this: unknown, other: unknown, locales?: unknown, options?: unknown): number {
      const isDefault = locales === undefined && options === undefined;
      const text = typeof this === 'string' ? this : thisText(this);
      return compare(
        isDefault ? DEFAULT_SETTINGS : collatorSettings(locales, options),
        text,
        `${other as string}`,
      );
    },
  };
}
