import type { ArtifactView } from '@af/agent/claim-check';
import { plainText } from './docx-objects.js';
import { notRead } from './marks.js';
import { childAt, childrenNamed, descendants, OfficeFile, type Part, type Xml } from './office-parts.js';
import { placeholderOf, ShapeReader, shapesOf } from './pptx-shapes.js';
import { countOf, damaged } from './wording.js';

interface Slide {
  readonly slide: number;
  readonly title: string;
  /** All that is on it, with its title and tables. */
  readonly text: string;
  /** Each is a list of rows, and each row a list of cells. */
  readonly tables: readonly string[][][];
  readonly notes: string;
  readonly hidden: boolean;
}

export function parsePptx(bytes: Uint8Array): ArtifactView {
  const slides = slidesOf(bytes);
  const text = slides.flatMap(({ slide, text, notes, hidden }) => [
    `--- slide ${slide}${hidden ? ' [hidden]' : ''} ---`,
    ...(text ? [text] : []),
    ...(notes ? notes.split('\n').map((line) => `[speaker notes] ${line}`) : []),
  ]);
  const titles = slides.filter(({ title }) => title).map(({ slide, title }) => `${slide} ${title}`);
  const hidden = slides.filter((slide) => slide.hidden).length;
  return {
    text: text.join('\n'),
    value: slides,
    outline: [countOf(slides.length, 'slide'), ...titles],
    notes: hidden > 0 ? [`It has ${countOf(hidden, 'hidden slide')}, included and marked.`] : [],
  };
}

function slidesOf(bytes: Uint8Array): Slide[] {
  try {
    const file = new OfficeFile(bytes, 'ppt/presentation.xml');
    return childrenNamed(childAt(file.main.root, 'sldIdLst'), 'sldId').map(({ attributes }, index) =>
      slideOf(file, file.related(file.main, attributes.id), index + 1),
    );
  } catch (cause) {
    throw damaged('PowerPoint deck', cause);
  }
}

function slideOf(file: OfficeFile, part: Part | undefined, slide: number): Slide {
  if (!part)
    return { slide, title: '', text: notRead('missing slide'), tables: [], notes: '', hidden: false };
  const reader = new ShapeReader(file, part);
  const shapes = shapesOf(part);
  const titleShape = shapes.find((shape) => /title/i.test(placeholderOf(shape) ?? ''));
  const title = titleShape ? reader.linesOf(titleShape).join(' ') : '';
  const lines = [
    ...(title ? [`# ${title}`] : []),
    ...shapes.filter((shape) => shape !== titleShape).flatMap((shape) => reader.linesOf(shape)),
    ...layoutLines(file, part),
    ...descendants(file.ofType('comments', part)?.root, 'text', 'txBody').map(
      (comment) => `[comment: ${commentText(comment)}]`,
    ),
  ];
  const hidden = /^(0|false)$/.test(part.root.attributes.show ?? '');
  return {
    slide,
    title,
    text: lines.join('\n'),
    tables: reader.tables,
    notes: speakerNotes(file, part),
    hidden,
  };
}

/** Text such as "Confidential" that a slide shows from its layout and master. Their placeholders are only prompts. */
function layoutLines(file: OfficeFile, slide: Part): string[] {
  const lines: string[] = [];
  let part: Part | undefined = slide;
  for (const type of ['slideLayout', 'slideMaster']) {
    part = /^(0|false)$/.test(part.root.attributes.showMasterSp ?? '') ? undefined : file.ofType(type, part);
    if (!part) break;
    const reader = new ShapeReader(file, part);
    const shapes = shapesOf(part).filter((shape) => placeholderOf(shape) === undefined && plainText(shape));
    lines.push(...shapes.flatMap((shape) => reader.linesOf(shape)).map((line) => `[layout] ${line}`));
  }
  return lines;
}

function speakerNotes(file: OfficeFile, slide: Part): string {
  const part = file.ofType('notesSlide', slide);
  if (!part) return '';
  const reader = new ShapeReader(file, part);
  return shapesOf(part)
    .filter((shape) => !/^(sldImg|sldNum|hdr|ftr|dt)$/.test(placeholderOf(shape) ?? ''))
    .flatMap((shape) => reader.linesOf(shape))
    .join('\n');
}

function commentText(comment: Xml): string {
  return (comment.text.trim() || childrenNamed(comment, 'p').map(plainText).join(' ')).replace(/\s+/g, ' ');
}
