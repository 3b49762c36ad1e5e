import { expect, test } from 'vitest';
import { placeFile } from './conversation.js';
import { read } from './support.js';

const manifest = (name, replicas) =>
  `# ${name}\napiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: ${name}\nspec:\n  replicas: ${replicas}\n`;
const yaml = (text) => read(text, 'application/yaml');

test('one query answers from manifests that have no name or type, and their text stays as written', async () => {
  const text = `${manifest('web', 3)}---\n${manifest('api', 4)}---\n`;
  const { query, pass } = await placeFile(Buffer.from(text));
  expect(await query('FILE.reduce((sum, each) => sum + each.spec.replicas, 0)')).toBe('7');
  expect(await pass('text', 'text')).toBe(text);
});

test('YAML changes no value, in a short file or a long one', async () => {
  const text =
    'id: 12345678901234567890\nv: [3.9, 3.10, 2.0, 1e-4]\nzip: 007\nsha: 12e45\nland: no\n1.10: true\nday: 2024-01-02\nr: !Ref b\nx: 1\nx: ~\n';
  for (const padding of ['', '# padding\n'.repeat(3000)]) {
    const { value, notes } = await yaml(text + padding);
    expect(value).toEqual({
      id: 12345678901234567890n,
      v: [3.9, '3.10', 2, 0.0001],
      zip: '007',
      sha: '12e45',
      land: 'no',
      '1.10': true,
      day: '2024-01-02',
      r: { '!Ref': 'b' },
      x: null,
    });
    expect(notes.join('\n')).toMatch(
      /Line 2: 3.10 is a string.*Line 5: no is a string.*Line 10: the key "x" is repeated/s,
    );
  }
});

test("aliases and merges are followed, and a mapping's own keys win", async () => {
  const { value } = await yaml('base: &b {a: 1, b: 2}\njob:\n  a: 9\n  <<: *b\n  __proto__: *b\n');
  expect(JSON.stringify(value.job)).toBe('{"a":9,"b":2,"__proto__":{"a":1,"b":2}}');
});

test.each([
  'Note: bring a coat.\nWarning: the pier is closed today.\nTip: come early\n',
  'alice: did you see the report\nbob: yes I read it last night\ncarol: it was very long indeed\n',
  'Agenda:\n  - Ann: budget\n  - Bob: hiring\nPlace: Room 4\n',
  'info: started\ninfo: listening\nwarn: slow\ninfo: stopped\n',
  '---\ntitle: Post\ndate: 2024-01-02\ntags: [a]\n---\n# Heading\n\nSome words here\n',
  'size: 12\nisFile: true\npermissions: 644\n',
  '# Shopping\n\n- eggs\n- milk\n',
  'name: x\nsize: 3\nkind: y\n\nAnd then a paragraph follows.\n',
])('prose is not taken for YAML: %j', async (text) => {
  expect(await read(text)).toBeUndefined();
});

test('nested aliases and nested entities get a ticket and a sentence', async () => {
  const levels = Array.from({ length: 12 }, (_, level) => level + 1);
  const aliases = `a0: &a0 [x]\n${levels.map((n) => `a${n}: &a${n} [${`*a${n - 1},`.repeat(9)}]\n`).join('')}`;
  expect((await placeFile(Buffer.from(aliases))).preview).toContain('aliases in this YAML expand hugely');
  const entities = levels.map((n) => `<!ENTITY e${n} "${`&e${n - 1};`.repeat(9)}">`).join('');
  const { preview, query } = await placeFile(
    Buffer.from(`<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e0 "x">${entities}]><a>&e12;</a>`),
  );
  expect(preview).toContain('not expanded');
  expect(await query('FILE.a')).toMatch(/^&e12;/);
});

test('XML keeps every value as written, and elements of one name have one shape', async () => {
  const text =
    '<list n="007">\n<v>no</v><v unit="kg"><![CDATA[1.10]]></v><one> x </one><p>Pay <b>now</b>!</p></list>';
  const view = await read(text);
  expect(view.text).toBe(text);
  expect(view.value).toEqual({
    list: {
      '@n': '007',
      v: [{ '#text': 'no' }, { '@unit': 'kg', '#text': '1.10' }],
      one: [' x '],
      p: [{ '#text': 'Pay now!', b: ['now'] }],
    },
  });
});

test('XML is read in the encoding that it declares', async () => {
  const bytes = Buffer.from('<?xml version="1.0" encoding="windows-1252"?><a>5 \x80</a>', 'latin1');
  expect((await read(bytes)).value).toEqual({ a: '5 €' });
});

test.each([
  '<?xml version="1.0"?><!-- <a> --><svg xmlns="http://www.w3.org/2000/svg"><g/></svg>',
  '<div><p>Hello</p></div>',
  '<result>[1, 2]</result>',
  '<a1><b/></a1>\n<a1><b/></a1>',
])('this is not taken for XML: %j', async (text) => {
  expect(await read(text)).toBeUndefined();
});

test('a file that says it is XML or YAML, and is broken, names the line', async () => {
  await expect(read('<?xml version="1.0"?>\n<a>\n<b></a>')).rejects.toThrow('line 3');
  await expect(yaml('a: 1\nb: c: d\n')).rejects.toThrow('line 2');
});
