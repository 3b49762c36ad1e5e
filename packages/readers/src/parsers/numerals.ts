/** The ways in which a list or a note is numbered, by Word's names for them. */
type Numeral = (number: number) => string | undefined;

const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});
const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщыэюя';
const HAN_DIGITS = '〇一二三四五六七八九';
const CARDINALS =
  `One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen
  Seventeen Eighteen Nineteen Twenty`.split(/\s+/);
const ORDINALS = 'First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth'.split(
  ' ',
);
const MAX_REPEATS = 30;

const roman: Numeral = (number) => {
  if (number < 1 || number > 3999) return undefined;
  let text = '';
  for (const [letters, value] of ROMAN) for (; number >= value; number -= value) text += letters;
  return text;
};

const oneOf =
  (signs: ArrayLike<string>): Numeral =>
  (number) =>
    signs[number - 1];

/** After z come aa, bb and cc. */
const repeating =
  (signs: string): Numeral =>
  (number) =>
    number > signs.length * MAX_REPEATS
      ? undefined
      : signs[(number - 1) % signs.length]?.repeat(Math.ceil(number / signs.length));

const inDigits =
  (digits: string): Numeral =>
  (number) =>
    String(number).replace(/\d/g, (digit) => digits[Number(digit)]!);

const hanCounting: Numeral = (number) => {
  if (number < 1 || number > 99) return undefined;
  const [tens, ones] = [Math.floor(number / 10), number % 10];
  return (tens > 1 ? HAN_DIGITS[tens]! : '') + (tens > 0 ? '十' : '') + (ones > 0 ? HAN_DIGITS[ones]! : '');
};

const NUMERALS = new Map<string, Numeral>(
  Object.entries({
    none: () => '',
    decimal: String,
    decimalHalfWidth: String,
    decimalZero: (number) => String(number).padStart(2, '0'),
    decimalFullWidth: inDigits('０１２３４５６７８９'),
    decimalEnclosedCircle: oneOf('①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳'),
    decimalEnclosedCircleChinese: oneOf('①②③④⑤⑥⑦⑧⑨⑩'),
    upperRoman: roman,
    lowerRoman: (number) => roman(number)?.toLowerCase(),
    upperLetter: repeating(LATIN.toUpperCase()),
    lowerLetter: repeating(LATIN),
    russianUpper: repeating(RUSSIAN.toUpperCase()),
    russianLower: repeating(RUSSIAN),
    chicago: repeating('*†‡§'),
    ordinal: (number) =>
      number + (['st', 'nd', 'rd'][Math.floor(number / 10) % 10 === 1 ? -1 : (number % 10) - 1] ?? 'th'),
    cardinalText: oneOf(CARDINALS),
    ordinalText: oneOf(ORDINALS),
    chineseCounting: hanCounting,
    chineseCountingThousand: hanCounting,
    japaneseCounting: hanCounting,
    taiwaneseCounting: hanCounting,
    taiwaneseCountingThousand: hanCounting,
    ideographDigital: inDigits(HAN_DIGITS),
    ideographTraditional: oneOf('甲乙丙丁戊己庚辛壬癸'),
    ganada: oneOf('가나다라마바사아자차카타파하'),
  } satisfies Record<string, Numeral>),
);

/** A number that cannot be written as the document shows it is given in digits, with the format's name. */
export function numeral(number: number, format: string): string {
  return NUMERALS.get(format)?.(number) ?? `[${number} as ${format}]`;
}

/** In HTML, after z come aa, ab and ac. */
export function alphabetic(number: number): string {
  return number < 1 ? '' : alphabetic(Math.floor((number - 1) / 26)) + LATIN[(number - 1) % 26]!;
}
