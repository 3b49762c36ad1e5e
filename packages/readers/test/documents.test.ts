import { describe, expect, test } from 'vitest';
import { fixture, read } from './support.js';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

test('a PDF is read page by page, with an outline and a note on pages without text', async () => {
  const { format, text, outline, notes } = await read(fixture('partly-scanned.pdf'));
  expect(format).toBe('PDF');
  expect(text).toMatch(/^--- page 1 ---\nHarbour report\nThe café on the north pier reopened in May\./);
  expect(text).toContain('--- page 2 ---\nBerths\nBerth Depth\nNorth 12.5\n');
  expect(outline).toEqual(['3 pages', 'Harbour report (page 1)', 'Berths (page 2)']);
  expect(notes).toEqual([expect.stringContaining('No text on 1 page (3)')]);
});

test('a Word document gives headings, paragraphs and tables', async () => {
  const { format, text, outline } = await read(fixture('report.docx'), 'application/zip');
  expect(format).toBe('Word document');
  expect(text).toContain('# Harbour report\nThe café on the north pier reopened in May.\n- Dredging');
  expect(text).toContain('## Berths\nBerth | Depth\nNorth | 12.5\nSouth | 9\n');
  expect(outline.slice(1)).toEqual(['# Harbour report', '## Berths']);
});

test.each([XLSX, 'application/octet-stream'])(
  'a workbook typed %s gives rows, with ISO dates',
  async (type) => {
    const { text, value, notes, outline } = await read(fixture('orders.xlsx'), type);
    expect(value.Orders).toEqual([
      { item: 'Café', zip: '00501', ordered: '2024-01-31', amount: 120.5 },
      { item: 'Tea', zip: '02134', ordered: '2024-02-29', amount: 80 },
      { item: 'Cocoa', zip: '10001', ordered: '2024-03-01', amount: 45.25 },
    ]);
    expect(value.Shifts[0]).toEqual({
      start: '2024-03-10T02:30:00',
      break: '12:15:00',
      paid: true,
      rate: 0.3,
    });
    expect(text).toContain(
      '# Orders\nOrders, first quarter\nitem | zip | ordered | amount\nCafé | 00501 | 2024-01-31',
    );
    expect(notes).toEqual([
      expect.stringContaining('Errors such as #DIV/0! are null'),
      expect.stringMatching(/^Sheet "Orders": left out 1 row of totals/),
      'Sheet "Orders": skipped "Orders, first quarter" above the header.',
      'Sheet "Orders": skipped 1 empty row.',
    ]);
    expect(outline).toEqual(['3 sheets', 'Orders (3 rows)', 'Shifts (2 rows)', 'Empty (0 rows)']);
  },
);

describe('a file that cannot be read gets the cause', () => {
  test.each([
    ['scanned.pdf', 'probably scanned'],
    ['encrypted.pdf', 'PDF is encrypted'],
    ['encrypted.xlsx', 'Office file is encrypted'],
    ['orders.xls', 'old Excel file'],
    ['report.doc', 'old Word file'],
  ])('%s', async (name, cause) => {
    await expect(read(fixture(name))).rejects.toThrow(cause);
  });

  test.each(['report.pdf', 'report.docx', 'orders.xlsx'])('half of %s', async (name) => {
    const whole = fixture(name);
    await expect(read(whole.subarray(0, whole.length / 2))).rejects.toThrow('cut off');
  });
});
