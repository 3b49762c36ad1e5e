import { zipSync } from 'fflate';

export const zip = (files, options = {}) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])),
      options,
    ),
  );

/** Each entry is a name, its content and perhaps its type. */
export function tar(entries) {
  const blocks = entries.flatMap(([name, content, type = '0']) => {
    const [header, data] = [Buffer.alloc(512), Buffer.from(content)];
    header.write(name);
    header.write(data.length.toString(8).padStart(11, '0'), 124);
    header.write(`        ${type}`, 148);
    header.write('ustar\x0000', 257);
    header.write(
      `${header
        .reduce((sum, byte) => sum + byte)
        .toString(8)
        .padStart(6, '0')}\0`,
      148,
    );
    return [header, data, Buffer.alloc(-data.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

export function mail(body, attachments = {}, bodyType = 'text/plain; charset=utf-8') {
  const part = (headers, data) =>
    `--cut\r\n${headers}\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(data).toString('base64')}\r\n`;
  const files = Object.entries(attachments).map(([name, data]) =>
    part(
      `Content-Type: application/octet-stream\r\nContent-Disposition: attachment; filename="${name}"`,
      data,
    ),
  );
  return Buffer.from(
    'From: Sales <sales@example.com>\r\nTo: a@example.com, B <b@example.com>\r\nSubject: =?windows-1252?Q?5_=80?=\r\n' +
      'MIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary="cut"\r\n\r\n' +
      `${part(`Content-Type: ${bodyType}`, body)}${files.join('')}--cut--\r\n`,
  );
}

export const paragraph = (text, properties = '') => `<a:p>${properties}<a:r><a:t>${text}</a:t></a:r></a:p>`;
export const shape = (paragraphs, { type = '', attributes = '' } = {}) =>
  `<p:sp><p:nvSpPr><p:cNvPr ${attributes}/><p:nvPr>${type && `<p:ph type="${type}"/>`}</p:nvPr></p:nvSpPr><p:txBody>${paragraphs}</p:txBody></p:sp>`;
export const table = (rows) =>
  `<p:graphicFrame><a:tbl>${rows.map((row) => `<a:tr>${row.map((cell) => `<a:tc><a:txBody>${paragraph(cell)}</a:txBody></a:tc>`).join('')}</a:tr>`).join('')}</a:tbl></p:graphicFrame>`;

/** The parts are numbered backwards, as after slides were moved. */
export function deck(slides) {
  const tree = (shapes, attributes = '') =>
    `<p:sld ${attributes}><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`;
  const link = (id, type, target) => `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
  const numbers = slides.map((_, index) => slides.length - index);
  const files = {
    '[Content_Types].xml': '<Types/>',
    'ppt/presentation.xml': `<p:presentation><p:sldIdLst>${numbers.map((n) => `<p:sldId r:id="r${n}" id="${256 + n}"/>`).join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': `<Relationships>${numbers.map((n) => link(`r${n}`, 'slide', `slides/slide${n}.xml`)).join('')}</Relationships>`,
  };
  for (const [index, { shapes, notes, attributes }] of slides.entries()) {
    const n = numbers[index];
    files[`ppt/slides/slide${n}.xml`] = tree(shapes, attributes);
    if (!notes) continue;
    files[`ppt/slides/_rels/slide${n}.xml.rels`] =
      `<Relationships>${link('n', 'notesSlide', `../notesSlides/n${n}.xml`)}</Relationships>`;
    files[`ppt/notesSlides/n${n}.xml`] = tree(
      shape(paragraph(notes), { type: 'body' }) + shape(paragraph('9'), { type: 'sldNum' }),
    );
  }
  return zip(files);
}
