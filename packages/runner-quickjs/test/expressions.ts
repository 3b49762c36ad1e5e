/** Expressions that must mean the same in the sandbox and in Node. */

export const EVERYDAY = String.raw`
['Zoe', 'apple', 'Émile', 'Apple', '_x', '10', '9', '', 'a b', 'ab'].sort((a, b) => a.localeCompare(b))
['a10', 'a9', 'A1'].sort(new Intl.Collator(undefined, { numeric: true }).compare)
['a\0b'.localeCompare('a\0c'), 'a'.localeCompare(), '1'.localeCompare(1), 'a\ud800'.localeCompare('a')]
[1234.5, 2].map(new Intl.NumberFormat('de').format)
[Intl.NumberFormat().format('1234.5'), Intl.DateTimeFormat() instanceof Intl.DateTimeFormat]
Intl.DateTimeFormat().resolvedOptions()
new Intl.DateTimeFormat('en', { dateStyle: 'medium' }).formatRange(new Date(0), new Date(1e10))
new Intl.DateTimeFormat().format(new Date(NaN))
new Date(NaN).toLocaleDateString()
new Date(0).toLocaleString('default', { month: 'long' })
new Date(0).toLocaleDateString(new Intl.Locale('de'))
new Intl.Locale('en-US').weekInfo?.firstDay ?? null
new Intl.NumberFormat('en', { style: 'currency' })
new Intl.NumberFormat('en', { maximumFractionDigits: NaN })
(1).toLocaleString('en_US')
[1234.5, new Date(0), null, 'a', [1e3]].toLocaleString('de')
Float64Array.of(1234.5).toLocaleString('de')
['iI'.toLocaleUpperCase(), 'iI'.toLocaleLowerCase(), 'iI'.toLocaleUpperCase('tr')]
new Intl.ListFormat('en').format(new Set(['a', 'b', 'c']))
new Intl.PluralRules('en', { type: 'ordinal' }).select(22)
new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-1, 'day')
new Intl.DisplayNames('en', { type: 'region' }).of('NO')
[...new Intl.Segmenter('en', { granularity: 'word' }).segment('Hi, 👩‍🔬 you')]
new Intl.Segmenter().segment('a👩‍🔬b').containing(3)
[new Intl.Locale('zh').maximize().toString(), new Intl.Locale('de-AT').region]
[Intl.getCanonicalLocales('EN-us'), Intl.NumberFormat.supportedLocalesOf(['de', 'zz']), Intl.supportedValuesOf('unit')]
[atob(' AP8 '), btoa('\0ÿ'), btoa(1), atob('')]
atob('*')
btoa('€')
[[...new TextEncoder().encode('\0é😀\ud800')], new TextEncoder().encode().length]
((bytes) => [new TextEncoder().encodeInto('aé😀', bytes), [...bytes]])(new Uint8Array(4))
[new TextDecoder().decode(Uint8Array.of(9, 0xef, 0xbb, 0xbf, 0, 0xff).subarray(1)), new TextDecoder().decode()]
new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.of(0xef, 0xbb, 0xbf))
new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.of(0xff))
new TextDecoder('UTF-16').decode(Uint8Array.of(0xac, 0x20).buffer)
new TextDecoder('none')
new TextDecoder().decode('text')
((u) => [u, u.origin, u.host, u.port, u.pathname, u.hash, u.username, [...u.searchParams]])(new URL('../é?q=a+b&q=%20#x', 'https://me@Bücher.example:8080/a/b/'))
((u) => (u.searchParams.set('p', 2), u.searchParams.append('x', undefined), u.hash = 'h', String(u)))(new URL('https://a.example/?p=1&z=a b'))
((u, p = u.searchParams) => (u.search = 'n=1', [p.get('n'), p.get('m'), p.has('n'), p.size]))(new URL('https://a.example/?m=1'))
((p) => (p.sort(), p.delete('c'), [String(p), [...p.keys()], [...p.values()], p.getAll('a')]))(new URLSearchParams({ c: 1, b: null, a: [1, 2], '?': 'é' }))
[String(new URLSearchParams(new Map([['a', 1]]))), Object.fromEntries(new URLSearchParams('?a=1&b')), String(new URLSearchParams())]
[URL.canParse('x'), URL.canParse('x', 'https://a.example')]
new URL('x')
((c) => [c.m.get(c) === c, [...c.s], c.d, c.r.flags, c.e.name, c.e.message, [...c.b], c.u, 1 in c.h])(structuredClone(((o) => (o.m.set(o, o), o))({ m: new Map(), s: new Set([1]), d: new Date(0), r: /a/gi, e: new RangeError('x'), b: Int16Array.of(1, 2).subarray(1), h: [1, , 2] })))
structuredClone(JSON.parse('{"__proto__":{"a":[1]}}'))
structuredClone({ f() {} })
structuredClone(new WeakMap())
[new Date(2024, 2, 10, 2, 30), new Date('2024-11-03T01:30'), new Date(0).getTimezoneOffset(), new Date(0).toDateString()]
['2024-01-05', '2024-01-05 10:00', '2024-01-05 10:00:00+02:00', '2024-01-05T10:00:00.123456Z', '2024-01-05T10:00:00+0200', '2024/01/05', '1/5/2024', '2024-1-5', 'Jan 5, 2024', '5 January 2024 3:04 PM', 'Fri, 05 Jan 2024 10:00:00 GMT', '2024-01-05 10:00:00 UTC', '1/5/24 12:30 AM', '2024-01', 'soon', ''].map((text) => new Date(text))
['13/01/2024', '31.12.2024', '2024-13-01', '2024-01-32', '2024-02-30', '20240105', '1704448800000', '2024-01-05 25:00', '05-Jan-2024', 'January 2024', '2024-01-05 10:00:00 EST', '2024-01-05 10:00:00 +0200', '2024-01-05 10:00:00.5', '2024-01-05 10:00:00+02', '10:30'].map((text) => new Date(text))
[String(new Date(NaN)), String(new Date(1e12)), new Date(0).toTimeString(), new Date(0).toUTCString()]
['é'.normalize('NFD').length, 'ß'.toUpperCase(), /\p{L}+/u.exec('1é2')[0], parseFloat('1e3x'), encodeURIComponent('é &')]
`
  .trim()
  .split('\n');

const LOCALES = [undefined, 'en-US', 'en-GB', 'de', 'sv-SE', 'ja', 'en-IN', 'ar-EG', 'zz', ['zz', 'fr'], []];
const DATE_OPTIONS = {
  weekday: ['long', 'short'],
  era: ['short'],
  year: ['numeric', '2-digit'],
  month: ['long', '2-digit'],
  day: ['numeric'],
  hour: ['numeric', '2-digit'],
  minute: ['2-digit'],
  fractionalSecondDigits: [3],
  hour12: [true, false],
  timeZone: ['America/New_York', 'Asia/Kolkata', undefined],
  timeZoneName: ['short'],
  dateStyle: ['full'],
  timeStyle: ['short'],
};
const NUMBER_OPTIONS = {
  style: ['percent', 'decimal'],
  notation: ['compact', 'scientific'],
  maximumFractionDigits: [0, 2],
  signDisplay: ['always'],
  useGrouping: [false],
};
const COLLATOR_OPTIONS = { numeric: [true], sensitivity: ['base', 'accent'], caseFirst: ['upper'] };
const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));

export function generate(seed, count) {
  let state = seed;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const some = (options) =>
    Object.fromEntries(
      Object.entries(options).flatMap(([name, values]) => (random() < 0.15 ? [[name, pick(values)]] : [])),
    );
  const settings = (options, always) =>
    `${JSON.stringify(pick(LOCALES))}, ${JSON.stringify({ ...some(options), ...always })}`;
  const date = () => `new Date(${Math.floor((random() - 0.2) * 2e12)})`;
  const double = () =>
    `(${((random() - 0.3) * 10 ** Math.floor(random() * 12 - 3)).toExponential(pick([2, 6, 16]))})`;
  const number = () => pick([double(), double(), double(), '(-0)', 'NaN', 'Infinity', '(2n ** 70n)']);
  const words = (alphabet) =>
    JSON.stringify(
      Array.from({ length: 30 }, () =>
        Array.from({ length: pick([1, 2, 3, 4]) }, () => pick(alphabet)).join(''),
      ),
    );
  const kinds = [
    () => `${date()}.toLocale${pick(['', 'Date', 'Time'])}String(${settings(DATE_OPTIONS)})`,
    () => `${date()}.toLocale${pick(['', 'Date', 'Time'])}String()`,
    () =>
      `new Intl.DateTimeFormat(${settings(DATE_OPTIONS)}).${pick(['format', 'formatToParts'])}(${date()})`,
    () => `${date()}.get${pick(['Hours', 'Day', 'Date', 'Month', 'FullYear'])}()`,
    () => `${date()}.set${pick(['Hours', 'Date', 'Month'])}(${pick([-1, 0, 2, 40])})`,
    () => `${number()}.toLocaleString(${settings(NUMBER_OPTIONS)})`,
    () =>
      `new Intl.NumberFormat(${settings(NUMBER_OPTIONS, { style: 'currency', currency: 'EUR' })}).format(${number()})`,
    () => `${double()}.${pick(['toFixed', 'toPrecision', 'toExponential'])}(${pick([1, 2, 5])})`,
    () => `${words(pick([ASCII, [...'aAbB -1'], [...'aAäeÉ\t']]))}.sort((a, b) => a.localeCompare(b))`,
    () => `${words([...'aAäzZ019 '])}.sort((a, b) => a.localeCompare(b, ${settings(COLLATOR_OPTIONS)}))`,
    () =>
      `${words(ASCII)}.map((text) => [btoa(text), new URL('/' + text.replace(/^[/\\\\]/, '_'), 'https://a.example').href])`,
  ];
  return Array.from({ length: count }, () => pick(kinds)());
}
