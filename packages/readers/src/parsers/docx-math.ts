import { childAt, childrenNamed, isOn, valueAt, type Xml } from './office-parts.js';
import { symbolText } from './docx-objects.js';
import { CHANGES } from './docx-styles.js';
import { fraction, markedText, operand, root, withScripts } from './marks.js';

/** An equation of Word's (OMML) on one line. */
export function mathText(xml: Xml | undefined): string {
  if (!xml) return '';
  const text = contentText(xml);
  const change = CHANGES.get(xml.name);
  return change ? markedText([{ text, marks: [change] }]) : text;
}

function contentText(xml: Xml): string {
  const part = (name: string): string => mathText(childAt(xml, name));
  const each = (name: string): string[] => childrenNamed(xml, name).map(mathText);
  const setting = (name: string): string | undefined => valueAt(xml, `${xml.name}Pr`, name);
  switch (xml.name) {
    case 't':
    case 'delText':
      return xml.text;
    case 'sym':
      return symbolText(xml);
    case 'f':
      return setting('type') === 'noBar'
        ? `${part('num')}; ${part('den')}`
        : fraction(part('num'), part('den'));
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return withScripts(part('e'), part('sub'), part('sup'));
    case 'sPre':
      return ` ${withScripts('', part('sub'), part('sup'))}${part('e')}`;
    case 'limLow':
      return withScripts(part('e'), part('lim'), '');
    case 'limUpp':
      return withScripts(part('e'), '', part('lim'));
    case 'nary':
      return withScripts(setting('chr') ?? '∫', part('sub'), part('sup')) + part('e');
    case 'rad':
      return root(part('e'), part('deg'));
    case 'd':
      return (
        (setting('begChr') ?? '(') + each('e').join(setting('sepChr') ?? '|') + (setting('endChr') ?? ')')
      );
    case 'func':
      return ` ${part('fName')} ${operand(part('e'))} `;
    case 'acc':
      return operand(part('e')) + (setting('chr') ?? '\u0302');
    case 'bar':
      return ` ${setting('pos') === 'top' ? 'overline' : 'underline'}(${part('e')})`;
    case 'eqArr':
      return each('e').join('; ');
    case 'm':
      return `[${each('mr').join('; ')}]`;
    case 'mr':
      return each('e').join(', ');
    case 'oMathPara':
      return each('oMath').join('; ');
    case 'phant': {
      const show = childAt(xml, 'phantPr', 'show');
      return !show || isOn(show) ? part('e') : '';
    }
    default:
      return xml.children.map(mathText).join('');
  }
}
