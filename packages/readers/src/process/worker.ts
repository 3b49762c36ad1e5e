import { parentPort, workerData } from 'node:worker_threads';
import type { ArtifactView } from '@af/agent/claim-check';
import type { Document, Outcome } from './job.js';
import { packView } from './transfer.js';

async function parse(document: Document): Promise<ArtifactView> {
  switch (document.parser) {
    case 'csv':
      // The parent has the text already.
      return { ...(await import('../parsers/csv.js')).parseCsv(document.text), text: '' };
    case 'html':
      return (await import('../parsers/html.js')).parseHtml(document.text);
    case 'xml':
      return { ...(await import('../parsers/xml.js')).parseXml(document.text), text: '' };
    case 'yaml':
      return {
        ...(await import('../parsers/yaml.js')).parseYaml(document.text, document.isDeclared),
        text: '',
      };
    case 'mail':
      return (await import('../parsers/mail.js')).parseMail(document.bytes);
    case 'pptx':
      return (await import('../parsers/pptx.js')).parsePptx(document.bytes);
    case 'pdf':
      return (await import('../parsers/pdf.js')).parsePdf(document.bytes);
    case 'xlsx':
      return (await import('../parsers/xlsx.js')).parseXlsx(document.bytes);
    case 'docx':
      return (await import('../parsers/docx.js')).parseDocx(document.bytes);
  }
}

const outcome: Outcome = await parse(workerData as Document).then(
  (view) => ({ view: packView(view) }),
  // An error of the system, such as a library that could not be loaded, is not the document's fault.
  ({ message, syscall, code }: NodeJS.ErrnoException) => ({
    problem: message,
    ...(syscall === undefined && code !== 'ERR_MODULE_NOT_FOUND' && { isPermanent: true as const }),
  }),
);
parentPort?.postMessage(outcome, 'view' in outcome ? outcome.view.json.map(({ buffer }) => buffer) : []);
