/** What lies over a PDF page: the fields of a form, and what its readers have added. */
import { formField, markedText, notRead, tick } from './marks.js';
import type { Box } from './pdf-paint.js';

/** The part of PDF.js's annotation data that is used here. */
export interface Annotation {
  readonly subtype: string;
  readonly rect: Box;
  readonly annotationFlags: number;
  readonly titleObj?: { readonly str: string };
  readonly contentsObj?: { readonly str: string };
  /** The page's text that it marks. */
  readonly overlaidText?: string;
  /** The lines that its appearance shows. */
  readonly textContent?: readonly string[];
  readonly file?: { readonly filename: string };
  readonly url?: string;
  readonly fieldType?: string;
  readonly fieldName?: string;
  readonly alternativeText?: string;
  readonly fieldValue?: string | readonly string[] | null;
  readonly options?: readonly { readonly exportValue: string; readonly displayValue: string }[];
  readonly checkBox?: boolean;
  readonly radioButton?: boolean;
  readonly exportValue?: string;
  readonly buttonValue?: string;
  readonly password?: boolean;
}

/** The flags Hidden and NoView. */
const UNSEEN_FLAGS = 0x02 | 0x20;
const KINDS = new Map(
  Object.entries({
    Text: 'comment',
    FreeText: 'added text',
    Highlight: 'highlighted',
    Underline: 'underlined',
    Squiggly: 'underlined',
    StrikeOut: 'struck out',
    Caret: 'pending insertion',
    Redact: 'pending redaction',
    Stamp: 'stamp',
    Ink: 'handwriting',
    FileAttachment: 'attached file',
  }),
);

/** Empty for an annotation that says nothing of its own. */
export function annotationText(annotation: Annotation): string {
  const { subtype, annotationFlags } = annotation;
  if (subtype === 'Link' || subtype === 'Popup') return '';
  const text = (subtype === 'Widget' ? fieldText(annotation) : remarkText(annotation)).replace(/\s+/g, ' ');
  return markedText([{ text, marks: annotationFlags & UNSEEN_FLAGS ? ['hidden'] : [] }]);
}

function fieldText(field: Annotation): string {
  const { fieldType, fieldValue, options } = field;
  const name = field.alternativeText || field.fieldName || '';
  if (fieldType === 'Sig') return notRead(`signature field ${name}`.trim());
  if (field.checkBox || field.radioButton) {
    // Boxes that share a name share a value, which says which of them is on.
    const own = field.buttonValue ?? field.exportValue;
    const isOn = Boolean(fieldValue) && fieldValue !== 'Off' && fieldValue === (own ?? fieldValue);
    return formField(field.radioButton && own ? `${name}, ${own}` : name, tick(isOn));
  }
  if (fieldType === 'Btn') return '';
  const values = [fieldValue ?? []].flat();
  const shown = values.map(
    (value) => options?.find((each) => each.exportValue === value)?.displayValue ?? value,
  );
  const value = shown.join('; ');
  // The appearance has the value in its format, as 15% for 0.15.
  const appearance = options ? '' : (field.textContent?.join(' ').trim() ?? '');
  const isSame = appearance.replace(/\s/g, '') === value.replace(/\s/g, '');
  if (field.password) return formField(name, value && '•••');
  return formField(
    name,
    value && appearance && !isSame ? `${value} (shown as ${appearance})` : value || appearance,
  );
}

function remarkText({ subtype, titleObj, contentsObj, overlaidText, textContent, file }: Annotation): string {
  const subject = overlaidText?.trim() || file?.filename;
  const what = [
    KINDS.get(subtype) ?? 'drawn mark',
    subject && `"${subject}"`,
    titleObj?.str && `by ${titleObj.str}`,
  ]
    .filter(Boolean)
    .join(' ');
  const content = contentsObj?.str.trim() || textContent?.join(' ').trim();
  if (content) return `[${what}: ${content}]`;
  return overlaidText ? `[${what}]` : notRead(what);
}
