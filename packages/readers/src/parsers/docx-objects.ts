/** What Word shows in place of a field or a drawing. */
import {
  childAt,
  childrenNamed,
  descendants,
  isOn,
  valueAt,
  type Part,
  type OfficeFile,
  type Xml,
} from './office-parts.js';
import { formField, notRead, tick } from './marks.js';
import { shownText } from './symbols.js';

/** What a field shows besides the result that is saved with it. `form` is its `ffData`. */
export function fieldText(code: string, form: Xml | undefined, hasResult: boolean): string {
  const [box, list] = [childAt(form, 'checkBox'), childAt(form, 'ddList')];
  if (box) return tick(isOn(childAt(box, 'checked') ?? childAt(box, 'default')));
  if (hasResult) return '';
  if (list) {
    const index = Number(valueAt(list, 'result') ?? valueAt(list, 'default') ?? 0);
    return formField(
      valueAt(form, 'name') ?? '',
      childrenNamed(list, 'listEntry')[index]?.attributes.val ?? '',
    );
  }
  const [name = '', first = '', ...rest] = code.trim().split(/\s+/);
  switch (name.toUpperCase()) {
    case 'SYMBOL':
      return shownText(String.fromCharCode(Number(first)), /\\f\s+"([^"]*)"/.exec(code)?.[1]);
    case 'MACROBUTTON':
    case 'GOTOBUTTON':
      return rest.join(' ');
    case 'EQ':
      return notRead('equation');
    case 'AUTONUM':
    case 'AUTONUMLGL':
    case 'AUTONUMOUT':
    case 'LISTNUM':
    case 'SEQ':
      return notRead('automatic number');
    default:
      return '';
  }
}

export function fieldAddress(code: string): string | undefined {
  return /^\s*HYPERLINK\s+"?([^"\s\\][^"]*)/i.exec(code)?.[1];
}

/** For a `drawing`, a `pict` or an `object`, without its text boxes. */
export function drawingText(drawing: Xml, file: OfficeFile, part: Part): string {
  const find = (...names: string[]): Xml | undefined =>
    descendants(drawing, 'txbxContent', ...names).find(({ name }) => name !== 'txbxContent');
  const { descr, title, alt } = find('docPr', 'shape')?.attributes ?? {};
  const label = descr || alt || title;
  const labelled = (what: string): string => notRead(label ? `${what} "${label}"` : what);
  if (drawing.name === 'object' || find('OLEObject', 'control')) {
    const program = find('OLEObject', 'objectEmbed')?.attributes;
    const name = program?.ProgID ?? program?.progId ?? find('control')?.attributes.name ?? '';
    return labelled(/equation|math/i.test(name) ? 'equation' : `embedded object ${name}`.trim());
  }
  if (find('chart')) return labelled('chart');
  const diagram = find('relIds');
  if (diagram) return diagramText(file.related(part, diagram.attributes.dm)) ?? labelled('diagram');
  const wordArt = descendants(drawing, 'textpath').find(({ attributes }) => attributes.string);
  if (wordArt) return `[drawn text: ${wordArt.attributes.string}]`;
  if (find('contentPart')) return labelled('handwriting');
  if (find('blip', 'imagedata')) return label ? `[image: ${label}]` : notRead('image');
  return label ? `[shape: ${label}]` : '';
}

export function diagramText(data: Part | undefined): string | undefined {
  const texts = descendants(data?.root, 'p').map(plainText).filter(Boolean);
  return texts.length > 0 ? `[diagram: ${texts.join('; ')}]` : undefined;
}

/** For a `sym`. */
export function symbolText({ attributes: { char = '', font } }: Xml): string {
  return shownText(String.fromCharCode(Number.parseInt(char, 16)), font);
}

export function plainText(xml: Xml | undefined): string {
  return descendants(xml, 't')
    .map(({ text }) => text)
    .join('');
}
