import { parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { addAfter, prepend, remove, removeAdded } from './lists.js';
import { lineAt, newLineBefore, quote, withoutMark, type Document, type Field } from './nodes.js';

const formatField = ([key, source]: Field): string => `${quote(key)}: ${source}`;

/** Parses JSON with comments. An error gives a line number and never the text there, which may be a secret. */
export function parseJsonc(text: string): Document {
  const errors: ParseError[] = [];
  const root = parseTree(withoutMark(text), errors, { allowTrailingComma: true })!;
  const [first] = errors;
  if (first) {
    throw new Error(
      `it is not JSON: ${printParseErrorCode(first.error)} on line ${lineAt(text, first.offset)}.`,
    );
  }
  return {
    text,
    root,
    spell: formatField,
    addField: (sibling, field) => addAfter(text, sibling, formatField(field)),
    removeField: (sibling, property) => removeAdded(text, sibling, property),
    addObject: (parent, name, fields) =>
      prepend(text, parent, (newLine) => {
        // `newLine` is the line break and indent before a member of `parent`, or `undefined` to stay on one line.
        if (newLine === undefined) return [formatField([name, `{ ${fields.map(formatField).join(', ')} }`])];
        const parentLineStart = newLineBefore(text, parent.parent!.offset) ?? newLine;
        const fieldLineStart = newLine + newLine.slice(parentLineStart.length);
        return [
          formatField([
            name,
            `{${fields.map((field) => fieldLineStart + formatField(field)).join(',')}${newLine}}`,
          ]),
        ];
      }),
    removeObjects: (objects) =>
      remove(
        text,
        objects.map((object) => object.parent!),
      ),
  };
}
