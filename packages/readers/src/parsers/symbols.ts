import { codePoint } from 'dingbat-to-unicode';
import { notRead } from './marks.js';

const SYMBOL_FONT = /^(?:[A-Z]{6}\+)?(symbol|webdings|wingdings)[ -]?([23])?(?:MT|-?Regular)?$/i;
/** A character of this range means nothing without its font. */
const PRIVATE_USE = /[\ue000-\uf8ff]/g;
/** From code 0x21 on. */
const ZAPF_DINGBATS =
  '✁✂✃✄☎✆✇✈✉☛☞✌✍✎✏✐✑✒✓✔✕✖✗✘✙✚✛✜✝✞✟✠✡✢✣✤✥✦✧★✩✪✫✬✭✮✯✰✱✲✳✴✵✶✷✸✹✺✻✼✽✾✿❀❁❂❃❄❅❆❇❈❉❊❋●❍■❏❐❑❒▲▼◆❖◗❘❙❚❛❜❝❞';

/** The text that a person sees. In Wingdings, `ü` is a tick and `û` is a cross. */
export function shownText(text: string, font = ''): string {
  const [, family, number = ''] = SYMBOL_FONT.exec(font) ?? [];
  if (!family) return text.replace(PRIVATE_USE, notRead('symbol'));
  return text.replace(/[!-\xff\ue000-\uf8ff]/g, (character) => {
    const code = character.charCodeAt(0);
    const symbol = codePoint(`${family} ${number}`.trim(), code >= 0xf000 ? code - 0xf000 : code);
    return symbol?.string ?? notRead('symbol');
  });
}

/** PDF.js gives Unicode for the Symbol font, but a dingbat as its code: the tick of Zapf Dingbats as `4`. */
export function shownPdfText(text: string, font = ''): string {
  if (/(wing|web)dings/i.test(font)) return shownText(text, font);
  if (!/dingbats/i.test(font)) return text.replace(PRIVATE_USE, (character) => shownText(character, font));
  return text.replace(/[!-\xff]/g, (code) => ZAPF_DINGBATS[code.charCodeAt(0) - 0x21] ?? notRead('symbol'));
}
