import { parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { addAfter, prepend, remove, removeAdded } from './lists.js';
import { lineAt, newLineBefore, quote, withoutMark, type Document, type Field } from './nodes.js';

const spell = ([key, source]: Field): string => `${quote(key)}: ${source}`;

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
    spell,
    addField: (sibling, field) => addAfter(text, sibling, spell(field)),
    removeField: (sibling, property) => removeAdded(text, sibling, property),
    addObject: (parent, name, fields) =>
      prepend(text, parent, (newLine) => {
        if (newLine === undefined) return [spell([name, `{ ${fields.map(spell).join(', ')} }`])];
        const outer = newLineBefore(text, parent.parent!.offset) ?? newLine;
        const fieldLine = newLine + newLine.slice(outer.length);
        return [spell([name, `{${fields.map((field) => fieldLine + spell(field)).join(',')}${newLine}}`])];
      }),
    removeObjects: (objects) =>
      remove(
        text,
        objects.map((object) => object.parent!),
      ),
  };
}
