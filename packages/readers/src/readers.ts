import type { ArtifactReader } from '@af/agent/claim-check';
import { checkLimits } from '@af/agent/runner';
import { gzipReader, tarReader, zipReader } from './formats/archives.js';
import { csvReader } from './formats/csv.js';
import { htmlReader } from './formats/html.js';
import { mailReader } from './formats/mail.js';
import { officeReaders } from './formats/office.js';
import { pdfReader } from './formats/pdf.js';
import { terminalReader } from './formats/terminal.js';
import { xmlReader } from './formats/xml.js';
import { yamlReader } from './formats/yaml.js';
import type { Limits } from './process/job.js';
import { isolatedParser } from './process/queue.js';

export type DocumentReadersOptions = Partial<Limits>;

const DEFAULT_LIMITS: Limits = { timeoutMs: 30_000, maxMemoryBytes: 1_000_000_000, maxConcurrent: 2 };

/**
 * Readers of PDF, `.xlsx`, `.docx`, `.pptx`, HTML, XML, YAML, CSV, TSV, mail, zip, tar, gzip and terminal output. Each
 * library loads on first use, and each document is parsed in a process of its own.
 *
 * @example
 * ```ts
 * import { createClaimCheck } from '@af/agent/claim-check';
 * import { inMemoryArtifacts } from '@af/artifacts-memory';
 * import { documentReaders } from '@af/readers';
 *
 * const claimCheck = createClaimCheck({ store: inMemoryArtifacts(), readers: documentReaders() });
 * ```
 */
export function documentReaders(options: DocumentReadersOptions = {}): ArtifactReader[] {
  const limits = checkLimits('documentReaders', options, DEFAULT_LIMITS);
  const parse = isolatedParser(limits);
  return [
    pdfReader(parse),
    ...officeReaders(parse, limits),
    zipReader,
    gzipReader,
    tarReader,
    htmlReader(parse),
    xmlReader(parse),
    mailReader(parse),
    yamlReader(parse),
    csvReader(parse),
    terminalReader,
  ];
}
