import type { Edit, Node } from 'jsonc-parser';
import { addAfter, prepend, remove, removeAdded } from './lists.js';
import { cut, endOf, insert, newLineBefore, quote, type Document, type Field } from './nodes.js';
import { tomlTree, type Statement } from './toml-tree.js';

const spellKey = (key: string): string => (/^[\w-]+$/.test(key) ? key : quote(key));
const spell = ([key, source]: Field): string => `${spellKey(key)} = ${source}`;

export function parseToml(text: string): Document {
  const { root, statements } = tomlTree(text);
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  const lineOf = (property: Node): Statement | undefined =>
    statements.find(({ node }) => node.parent === property);

  /** A statement goes with the line break before it, and a header with the empty line too. Comments stay. */
  function removeStatement({ range: [start, end], isHeader }: Statement): Edit {
    const before = (offset: number): number => offset - (newLineBefore(text, offset)?.length ?? 0);
    const from = before(start);
    return cut(isHeader && text[from - 1] === '\n' ? before(from) : from, end);
  }

  return {
    text,
    root,
    spell,
    addField(sibling, field) {
      // The sibling's key may be dotted, as in `files.command`.
      const written = text.slice(sibling.offset, sibling.children![0]!.offset) + spell(field);
      if (!lineOf(sibling)) return addAfter(text, sibling, written);
      const lineEnd = endOf(sibling) + text.slice(endOf(sibling)).search(/[\r\n]|$/);
      return insert(lineEnd, (newLineBefore(text, sibling.offset) ?? lineBreak) + written);
    },
    removeField(sibling, property) {
      const line = lineOf(property);
      return line ? [removeStatement(line)] : removeAdded(text, sibling, property);
    },
    addObject(parent, name, fields) {
      const lines = fields.map(spell);
      if (isInline(parent)) return prepend(text, parent, () => [spell([name, `{ ${lines.join(', ')} }`])]);
      const header = `[${[...pathOf(parent), name].map(spellKey).join('.')}]`;
      return insert(text.search(/[\r\n]*$/), ['', '', header, ...lines].join(lineBreak));
    },
    removeObjects(objects) {
      const properties = objects.map((object) => object.parent!);
      if (isInline(properties[0]!.parent!)) return remove(text, properties);
      // Codex adds tables of its own under an entry, such as the approval of a tool.
      const isWithin = (node?: Node): boolean => !!node && (objects.includes(node) || isWithin(node.parent));
      return statements.filter(({ node }) => isWithin(node)).map(removeStatement);
    },
  };
}

const isInline = (table: Node): boolean => table.length > 0;

function pathOf({ parent: property }: Node): string[] {
  return property ? [...pathOf(property.parent!), String(property.children![0]!.value)] : [];
}
