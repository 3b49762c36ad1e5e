import type { ArtifactReader, ReaderInput } from '@af/agent/claim-check';
import type { Limits, Parse } from '../process/job.js';
import { bufferOf, isVague, typeOf } from './input.js';

const OFFICE_TYPE = /^application\/vnd\.(openxmlformats-officedocument|ms-excel|ms-word|ms-powerpoint)\./;
const ZIP_SIGNATURE = '504b0304';
/** The container of the formats before 2007, and of any encrypted Office file. */
const COMPOUND_SIGNATURE = 'd0cf11e0';
/** A compound file is told by the name of a stream in it. */
const COMPOUND_PROBLEMS = {
  EncryptedPackage: 'This Office file is encrypted, so ask for a copy without a password.',
  WordDocument: 'This is an old Word file (.doc), which is not read, so ask for it as .docx or PDF.',
  'PowerPoint Document':
    'This is an old PowerPoint file (.ppt), which is not read, so ask for it as .pptx or PDF.',
  Workbook: 'This is an old Excel file (.xls), which is not read, so ask for it as .xlsx or CSV.',
};
const BINARY_WORKBOOK =
  'This is a binary Excel file (.xlsb), which is not read, so ask for it as .xlsx or CSV.';
const FORMATS = [
  { format: 'Excel workbook', parser: 'xlsx', folder: 'xl/', type: 'spreadsheetml' },
  { format: 'Word document', parser: 'docx', folder: 'word/', type: 'wordprocessingml' },
  { format: 'PowerPoint deck', parser: 'pptx', folder: 'ppt/', type: 'presentationml' },
] as const;
const XLSX_WRITER: ArtifactReader['writer'] = {
  extension: 'xlsx',
  write: async (sheets) => (await import('../writers/xlsx.js')).writeXlsx(sheets),
};
/** Parsing XML takes at least this many times its size in memory. */
const MEMORY_PER_XML_BYTE = 4;

export function officeReaders(parse: Parse, { maxMemoryBytes }: Limits): ArtifactReader[] {
  const readers = FORMATS.map(({ format, parser, folder, type }): ArtifactReader => ({
    format,
    ...(parser === 'xlsx' && { writer: XLSX_WRITER }),
    async read(input) {
      const bytes = officeBytes(input, ZIP_SIGNATURE);
      if (!bytes) return undefined;
      const { listZip, startsAnEntry } = await import('../archives/zip.js');
      const entries = listZip(bytes);
      if (!entries) {
        if (!typeOf(input).includes(type) && !startsAnEntry(bytes, folder)) return undefined;
        throw new Error(`This ${format} is cut off or damaged, so fetch it again.`);
      }
      if (entries.some(({ name }) => name === `${folder}workbook.bin`)) throw new Error(BINARY_WORKBOOK);
      const mainPart = new RegExp(`^${folder}(workbook|document|presentation)\\d*\\.xml$`);
      if (!entries.some(({ name }) => mainPart.test(name))) return undefined;
      const xmlBytes = entries.reduce(
        (sum, { name, size }) => sum + (/\.(xml|rels)$/.test(name) ? size : 0),
        0,
      );
      if (xmlBytes * MEMORY_PER_XML_BYTE > maxMemoryBytes) {
        throw new Error(
          `This ${format} expands to ${Math.round(xmlBytes / 1e6)} MB, too much to read in the memory allowed (maxMemoryBytes).`,
        );
      }
      return parse({ parser, bytes }, input.signal);
    },
  }));
  return [...readers, compoundFileReader];
}

/** It reads nothing, and says why. */
const compoundFileReader: ArtifactReader = {
  format: 'Office file',
  read(input) {
    const bytes = officeBytes(input, COMPOUND_SIGNATURE);
    for (const [stream, problem] of Object.entries(COMPOUND_PROBLEMS)) {
      if (bytes?.includes(Buffer.from(`${stream}\0`, 'utf16le'))) throw new Error(problem);
    }
    return undefined;
  },
};

function officeBytes(input: ReaderInput, signature: string): Buffer | undefined {
  if (!input.bytes || !(isVague(input) || OFFICE_TYPE.test(typeOf(input)))) return undefined;
  const bytes = bufferOf(input.bytes);
  return bytes.toString('hex', 0, 4) === signature ? bytes : undefined;
}
