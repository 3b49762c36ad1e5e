import { mathText } from './docx-math.js';
import { headersAndFooters, Notes, type Aside } from './docx-notes.js';
import { Numbering } from './docx-numbering.js';
import { drawingText, fieldAddress, fieldText, plainText, symbolText } from './docx-objects.js';
import { childAt, descendants, isOn, valueAt, type Part, type OfficeFile, type Xml } from './office-parts.js';
import { changeMarks, CHANGES, fontOf, headingLevel, isShaded, runMarks, Styles } from './docx-styles.js';
import { equation, markedText, notRead, type Mark } from './marks.js';
import { PageWriter } from './page-writer.js';
import { shownText } from './symbols.js';

/** What an element passes on to its content. */
interface Context {
  readonly part: Part;
  readonly marks: readonly Mark[];
  /** Of the paragraph. */
  readonly styles: readonly Xml[];
  /** Nothing is known to lie behind the text. A table's style or a box may have a colour. */
  readonly isOnWhite: boolean;
}

interface Field {
  readonly form?: Xml;
  code: string;
  isInResult: boolean;
  hasResult: boolean;
}

const SIGNS = new Map(Object.entries({ tab: ' ', ptab: ' ', noBreakHyphen: '-' }));

/** Writes a Word file's body, and then its notes, comments, headers and footers. */
export class WordWalker {
  readonly page = new PageWriter();
  hasPendingChanges = false;
  readonly #file: OfficeFile;
  readonly #styles: Styles;
  readonly #numbering: Numbering;
  readonly #notes: Notes;
  /** The open fields. One may span paragraphs, and hold others. */
  readonly #fields: Field[] = [];
  /** Text boxes wait for the end of their paragraph, so that they split no sentence. */
  readonly #boxes: Aside[] = [];

  constructor(file: OfficeFile) {
    this.#file = file;
    this.#styles = new Styles(file.ofType('styles')?.root);
    this.#numbering = new Numbering(file.ofType('numbering')?.root, this.#styles);
    this.#notes = new Notes(file);
  }

  walk(): void {
    const part = this.#file.main;
    this.#children(part.root, { part, marks: [], styles: [], isOnWhite: !childAt(part.root, 'background') });
    for (const aside of this.#notes.referred) this.#aside(aside);
    for (const aside of headersAndFooters(this.#file)) this.#aside(aside);
  }

  #aside({ label, content, part, marks }: Aside): void {
    const openFields = this.#fields.splice(0);
    for (const block of content.children) {
      this.page.startItem(label);
      this.#element(block, { part, marks, styles: [], isOnWhite: false });
      this.page.endItem();
    }
    this.#fields.splice(0, Infinity, ...openFields);
  }

  #children(xml: Xml, context: Context, marks: readonly Mark[] = []): void {
    const inner = marks.length > 0 ? { ...context, marks: [...context.marks, ...marks] } : context;
    for (const child of xml.children) this.#element(child, inner);
  }

  #element(xml: Xml, context: Context): void {
    const { name, attributes } = xml;
    if (name === 'p') this.#paragraph(xml, context);
    else if (name === 'r') this.#run(xml, context);
    else if (name === 'tbl') this.#table(xml, context);
    else if (name === 'oMath' || name === 'oMathPara') this.#write(equation(mathText(xml)), context.marks);
    else if (name === 'altChunk' || name === 'subDoc') {
      this.#write(notRead('embedded document'), context.marks);
      this.page.endLine();
    } else if (name === 'sdt') {
      const isPlaceholder =
        isOn(childAt(xml, 'sdtPr', 'showingPlcHdr')) && !childAt(xml, 'sdtPr', 'checkbox');
      this.#children(xml, context, isPlaceholder ? ['placeholder'] : []);
    } else if (name === 'fldSimple') {
      this.#fields.push({ code: attributes.instr ?? '', isInResult: true, hasResult: false });
      this.#children(xml, context);
      this.#endField(context.marks);
    } else if (!name.endsWith('Pr')) {
      const change = CHANGES.get(name);
      this.#children(xml, context, change && [change]);
      if (name === 'hyperlink' && attributes.id)
        this.page.addAddress(context.part.relationships.find(({ id }) => id === attributes.id)?.target);
    }
  }

  #paragraph(paragraph: Xml, outer: Context): void {
    const { page } = this;
    const styles = this.#styles.ofParagraph(paragraph);
    const ownEnd = childAt(paragraph, 'pPr', 'rPr');
    const isHidden = runMarks(this.#styles.ofRun(ownEnd, styles), false).includes('hidden');
    // A style separator hides only the paragraph's end, to join a heading to the text after it.
    const hidden: Mark[] = isHidden && !childAt(ownEnd, 'specVanish') ? ['hidden'] : [];
    const marks = [...outer.marks, ...changeMarks(ownEnd), ...hidden];
    const item = this.#numbering.next(
      paragraph,
      styles,
      hidden.length === 0 && !marks.includes('pending deletion'),
    );
    const level = headingLevel(paragraph, styles);
    const isOnWhite =
      outer.isOnWhite && !isShaded([paragraph, ...styles].map((each) => childAt(each, 'pPr')));

    if (item) page.startItem('', level ? 0 : item.depth);
    if (level) page.startHeading(level);
    const isEmptyBullet = item?.label === '-' && descendants(paragraph, 'r').length === 0;
    if (item && !isEmptyBullet) page.write(`${markedText([{ text: item.label, marks }])} `);
    this.#children(paragraph, { ...outer, styles, isOnWhite });
    page.endLine();
    if (level) page.endHeading();
    if (item) page.endItem();
    for (const box of this.#boxes.splice(0)) this.#aside(box);
    if (childAt(paragraph, 'pPr', 'sectPr')) this.#notes.endSection();
  }

  #run(run: Xml, context: Context): void {
    const cascade = this.#styles.ofRun(childAt(run, 'rPr'), context.styles);
    const marks = [...context.marks, ...runMarks(cascade, context.isOnWhite)];
    // A note's sign or a drawing is often raised, which says nothing.
    const level = marks.filter((mark) => mark !== 'superscript' && mark !== 'subscript');
    for (const xml of run.children) {
      const { name, text } = xml;
      const field = this.#fields.at(-1);
      const note = /^(footnote|endnote|comment)Reference$/.exec(name)?.[1] as 'footnote' | undefined;
      if (name === 't' || name === 'delText') this.#write(shownText(text, fontOf(cascade)), marks);
      else if (name === 'br' || name === 'cr') this.page.endLine();
      else if (SIGNS.has(name)) this.#write(SIGNS.get(name)!, marks);
      else if (name === 'sym') this.#write(symbolText(xml), marks);
      else if (name === 'fldChar') this.#fieldCharacter(xml, level);
      else if (field && (name === 'instrText' || name === 'delInstrText')) field.code += text;
      else if (note) this.#write(this.#notes.refer(note, xml, level, plainText(run)), level);
      else if (name === 'ruby')
        this.#write(`${plainText(childAt(xml, 'rubyBase'))}(${plainText(childAt(xml, 'rt'))})`, marks);
      else if (name === 'contentPart') this.#write(notRead('handwriting'), level);
      else if (name === 'drawing' || name === 'pict' || name === 'object')
        this.#drawing(xml, context.part, level);
      else this.#element(xml, { ...context, marks });
    }
  }

  #drawing(drawing: Xml, part: Part, marks: readonly Mark[]): void {
    const text = drawingText(drawing, this.#file, part);
    if (text) this.#write(` ${text} `, marks);
    for (const content of descendants(drawing, 'txbxContent'))
      this.#boxes.push({
        label: part === this.#file.main ? '[text box]' : '[text box outside the body]',
        content,
        part,
        marks,
      });
  }

  #fieldCharacter(xml: Xml, marks: readonly Mark[]): void {
    const field = this.#fields.at(-1);
    const type = xml.attributes.fldCharType;
    if (type === 'begin')
      this.#fields.push({ form: childAt(xml, 'ffData'), code: '', isInResult: false, hasResult: false });
    else if (type === 'separate' && field) field.isInResult = true;
    else this.#endField(marks);
  }

  #endField(marks: readonly Mark[]): void {
    const field = this.#fields.pop();
    if (!field) return;
    this.#write(fieldText(field.code, field.form, field.hasResult), marks);
    this.page.addAddress(fieldAddress(field.code));
  }

  #write(text: string, marks: readonly Mark[]): void {
    // The result of a field within another's code is part of that code, which Word does not show.
    if (!text || (this.#fields.length > 1 && this.#fields.some(({ isInResult }) => !isInResult))) return;
    for (const field of this.#fields) field.hasResult ||= field.isInResult;
    this.hasPendingChanges ||= marks.some((mark) => mark.startsWith('pending'));
    this.page.write(text, marks);
  }

  #table(table: Xml, context: Context): void {
    const { page } = this;
    const rows = descendants(table, 'tr').map((row) => ({ row, cells: cellsByColumn(row) }));
    page.startTable();
    for (const [index, { row, cells }] of rows.entries()) {
      page.table.startRow();
      const [firstColumn = 0] = cells.keys();
      if (firstColumn > 0) page.table.addCell([], { colspan: String(firstColumn) });
      for (const [column, cell] of cells) {
        if (continuesMerge(cell) && rows[index - 1]?.cells.has(column)) continue;
        let end = index + 1;
        while (continuesMerge(rows[end]?.cells.get(column))) end++;
        page.startCell({ colspan: valueAt(cell, 'tcPr', 'gridSpan'), rowspan: String(end - index) });
        const changes = [...changeMarks(childAt(row, 'trPr')), ...changeMarks(childAt(cell, 'tcPr'))];
        this.#children(cell, { ...context, isOnWhite: false }, changes);
        page.endCell();
      }
      page.endRow();
    }
    page.endTable();
  }
}

function cellsByColumn(row: Xml): Map<number, Xml> {
  const cells = new Map<number, Xml>();
  let column = Number(valueAt(row, 'trPr', 'gridBefore')) || 0;
  for (const cell of descendants(row, 'tc')) {
    cells.set(column, cell);
    column += Number(valueAt(cell, 'tcPr', 'gridSpan')) || 1;
  }
  return cells;
}

function continuesMerge(cell: Xml | undefined): boolean {
  const merge = childAt(cell, 'tcPr', 'vMerge');
  return merge !== undefined && merge.attributes.val !== 'restart';
}
