import { inMemorySessions } from '@af/agent';
import { createAgentClient } from '@af/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createAnalyst } from '../src/analyst/agent.js';
import { filesIn } from '../src/analyst/scripted/files.js';
import { startOwnViewer, TTL_MS } from './browser.js';
import { limits } from './sql-in-process.js';

vi.mock('@af/runner-duckdb', () => import('./sql-in-process.js'));

const SALES = 'region,product,revenue\nNorth,Tea,10\nSouth,Tea,25.5\nNorth,Jam,20\nNorth,Jam,90\n';
const OTHER = 'region,revenue\nEast,1\nWest,2\n';

const csv = (text, name = 'sales.csv') => new File([text], name);
const lines = (header, count, row) =>
  [header, ...Array.from({ length: count }, (_, at) => row(at))].join('\n');

async function chat() {
  const viewer = await startOwnViewer();
  const client = createAgentClient({ url: `${viewer.url}/api`, sessionId: 's' });
  async function stored(kind) {
    const scope = { conversationId: 's' };
    const { artifacts } = await viewer.store.list(scope);
    const meta = artifacts.find((each) => each.kind.startsWith(kind));
    return meta && (await viewer.store.get(scope, meta.ref)).data;
  }
  return {
    ...viewer,
    client,
    chart: () => stored('chart'),
    ask: (question, ...files) => client.send(question, { files }),
    answer: async (question, ...files) => (await client.send(question, { files })).output,
  };
}

test('a question is about the file that it names, or else the newest', async () => {
  const { answer } = await chat();
  expect(await answer('revenue by region', csv(SALES))).toBe(
    'Total revenue by region in sales.csv. All 2 groups.\nIt is highest for North, at 120.',
  );
  expect(await answer('revenue by region', csv(OTHER, 'other.csv'))).toMatch(/in other.csv.*West, at 2\./s);
  expect(await answer('median revenue by region in sales')).toMatch(/^Median.*sales.csv.*South, at 25.5\./s);
  expect(await answer('min revenue by region in sales.csv', csv(OTHER))).toContain('lowest for East, at 1.');
});

test('a chart and a table say when a point may separate thousands', async () => {
  const { answer } = await chat();
  const doubt = '"1.234" counts as a decimal. If its point separates thousands, remove the points.';
  expect(await answer('n by shop', csv('shop,n\nx,1.234\ny,2.500\n'))).toContain(`at 2.5.\n${doubt}`);
  expect(await answer('show the table')).toContain(`n: ${doubt}`);
});

test('a file is named without its extension anywhere in a question, unless that word is a column', async () => {
  const { ask, answer } = await chat();
  await answer('show the table', csv(SALES, 'q1.csv'));
  await answer('show the table', csv(SALES, 'revenue.csv'));
  expect(await answer('revenue in q1 by region', csv(OTHER, 'q2.csv'))).toMatch(/in q1\.csv.*at 120/s);
  expect(await answer('sum of revenue by region')).toContain('in q2.csv');
  for (const question of ['q1 revenue by region', 'highest revenue from Q1 by product'])
    expect((await ask(question)).awaiting.component.props.recognised.file).toBe('q1.csv');
});

test('after a refused upload, a question that names no file is about the newest usable one', async () => {
  const { answer } = await chat();
  const broken = (name) => csv('a,b\n1,2\n3,4,5\n', name);
  expect(await answer('revenue by region', broken('first.csv'))).toContain('first.csv is a broken CSV');
  expect(await answer('revenue by region')).toContain('first.csv is a broken CSV');
  await answer('show the table', csv(SALES), broken('beside.csv'));
  expect(await answer('revenue by region', broken('bad.csv'))).toContain('bad.csv is a broken CSV');
  expect(await answer('revenue by region')).toContain('in sales.csv. All 2 groups.');
  expect(await answer('show the table of bad.csv')).toContain('bad.csv is a broken CSV');
});

test.each([
  ['revenue by region', 'sql'],
  ['revenue by region', 'chart'],
  ['revenue by region', 'present'],
  ['show the table', 'sql'],
])('a file that expires during "%s", before %s, is named', async (question, tool) => {
  const { store, clock } = await chat();
  const agent = createAnalyst({ store, sessions: inMemorySessions() });
  const attachments = [{ name: 'small.csv', data: SALES }];
  const onEvent = ({ type, payload }) => {
    if (type.endsWith('tool_start') && payload.toolName === tool) clock.now += TTL_MS;
  };
  expect(await agent.run({ message: question, attachments }, { sessionId: 's', onEvent })).toBe(
    'small.csv has expired. Attach it again.',
  );
});

test('a file that release 1 kept only in the text of a message can be asked about', () => {
  const ticket = { name: 'sales.csv', ref: `art_${'a'.repeat(22)}`, kind: 'file/csv' };
  const messages = [{ role: 'user', content: `Well?\n\nAttached:\n${JSON.stringify(ticket)}` }];
  expect(filesIn(messages)).toMatchObject([{ name: ticket.name, ref: ticket.ref, age: 0 }]);
});

test('of files that came together, one is named or chosen in the form', async () => {
  const { ask, answer, client } = await chat();
  const { awaiting } = await ask('avg revenue by region', csv(SALES), csv(OTHER, 'other.csv'));
  expect(awaiting.question).toBe('Which file do you mean?');
  const { recognised, files } = awaiting.component.props;
  expect(recognised).toEqual({ aggregate: 'average', measure: 'revenue', group: 'region' });
  expect(files.map(({ label }) => label)).toEqual(['sales.csv', 'other.csv']);
  expect((await client.decide({ file: 'sales.csv', chart: recognised })).output).toContain('North, at 40.');
  expect(await answer('show the table of other.csv')).toBe('other.csv: 2 rows.');
});

test.each([
  ['lowest revenue by region', 'I do not understand “lowest”.', { measure: 'revenue', group: 'region' }],
  ['max revenue by region and product', 'I do not understand “and”.', { aggregate: 'maximum' }],
  ['average by product', 'The average of which column?', { aggregate: 'average', group: 'product' }],
  ['total revenue', 'Which column shall I group by?', { measure: 'revenue' }],
])('"%s" gets the form, and no chart', async (question, says, recognised) => {
  const { ask, chart } = await chat();
  const { awaiting } = await ask(question, csv(SALES));
  expect(awaiting.question).toContain(says);
  expect(awaiting.component.props.recognised).toMatchObject({ file: 'sales.csv', ...recognised });
  expect(await chart()).toBeUndefined();
});

test('the form offers all of 62 columns, and takes nothing else', async () => {
  const { ask, answer, client } = await chat();
  const names = Array.from({ length: 62 }, (_, at) => `a rather long name for column ${at}`);
  const { awaiting } = await ask('Well?', csv(`${names}\n${names.map((_, at) => at)}\n`));
  expect(awaiting.component.props.files[0].columns.map(({ name }) => name)).toEqual(names);
  expect((await client.decide('anything')).output).toContain('not one of the form’s choices');
  expect(await answer(`${names[61]} by ${names[6]}`)).toContain('highest for 6, at 61.');
});

test('a file that expires, before the question or while the form is open, is named', async () => {
  const { ask, answer, client, clock } = await chat();
  await ask('Well?', csv(SALES));
  clock.now += TTL_MS;
  expect((await client.decide({ file: 'sales.csv' })).output).toBe('sales.csv has expired. Attach it again.');
  expect(await answer('revenue by region')).toBe('sales.csv has expired. Attach it again.');
});

test('of 229 groups, the answer and the chart say that they show 30', async () => {
  const { answer, chart } = await chat();
  const file = csv(lines('city,n', 229, (at) => `city ${at},${(at * 7) % 229}`));
  expect(await answer('n by city', file)).toMatch(
    /Top 30 of 229 groups, with all in the CSV download.*at 228/s,
  );
  expect((await chart()).data.values).toHaveLength(30);
});

test('years keep their order, and a row without one is reported', async () => {
  const { answer, chart } = await chat();
  const file = csv(`${lines('year,n', 40, (at) => `${2024 - at},${(at * 7) % 40}`)}\n,5`);
  expect(await answer('n by year', file)).toMatch(/All 40 groups.*Left out: 1 row with no year/s);
  const years = (await chart()).data.values.map(({ x }) => x);
  expect(years).toEqual(Array.from({ length: 40 }, (_, at) => 1985 + at));
});

test.each([
  ['small values', 'max v by k', 'k,v\na,0.004\nb,0.00125\n', 'highest for a, at 0.004.'],
  ['fractions that tie', 'v by k', 'k,v\na,0.1\na,0.2\nb,0.3\n', 'a and 1 other group, at 0.3.'],
  ['long integers', 'v by k', 'k,v\na,9007199254740993\nb,95\n', 'a, at 9,007,199,254,740,993.'],
  ['three days', 'v by k', 'k,v\n2024-03-01,1\n2024-03-02,5\n2024-03-03,2\n', 'for 2024-03-02, at 5.'],
  ['a long label', 'v by k', `k,v\n${'x'.repeat(300)},2\nb,1\n`, `${'x'.repeat(60)}…, at 2.`],
  ['a label like a ref', 'v by k', `k,v\nart_${'x'.repeat(22)},2\nb,1\n`, 'xx, at 2.'],
  ['a missing label', 'v by k', 'k,v\n,2\nb,1\n', 'the rows without a value, at 2.'],
  ['a missing value', 'avg v by k', 'k,v\na,\na,4\nb,\n', 'a, at 4.\nLeft out: 2 rows with no v.'],
  ['a quote in a name', 'v by k', '"k""",v\na,1\n', 'One group.'],
  ['a group named as its value', 'v by total v', 'Total v,v\na,1\nb,3\n', 'b, at 3.'],
  ['a city that is the sum of two', 'v by k', 'k,v\nOslo,120\nBergen,135\nTromsø,255\n', 'Tromsø, at 255.'],
  ['versions', 'v by k', 'k,v\n2.1,5\n2.10,7\n2.1,1\n', 'for 2.10, at 7.'],
  ['whole euros', 'v by k', 'k;v\na;1.200 €\nb;950 €\n', 'a, at 1,200.'],
  ['an average', 'v by k', 'k,v\na,10\nb,20\nAverage,15\n', 'At the end, "Average" counts as data.'],
  ['one currency', 'v by k', 'k;v\na;2.511,70 €\nb;3,00 €\n', 'a, at 2,511.7.'],
])('the answer is exact for %s', async (_, question, text, says) => {
  const { answer, chart } = await chat();
  expect(await answer(question, csv(text))).toContain(says);
  expect(await chart()).toBeDefined();
});

test.each(['[@]', '{"data":[@]}'])('the JSON strings 2.1 and 2.10 stay apart in %s', async (form) => {
  const { answer, chart } = await chat();
  const file = csv(form.replace('@', '{"k":"2.1","v":5},{"k":"2.10","v":7}'), 'a.json');
  expect(await answer('v by k', file)).toContain('for 2.10, at 7.');
  expect((await chart()).data.values.map(({ y }) => y)).toEqual(['2.10', '2.1']);
});

test("times with an offset are counted by the file's own days", async () => {
  const { answer, chart } = await chat();
  const hour = (at) => new Date(Date.UTC(2024, 0, 1, at)).toISOString().replace('.000Z', '-08:00');
  expect(await answer('count by time', csv(lines('time', 24 * 50, hour)))).toContain('All 50 groups');
  expect(new Set((await chart()).data.values.map(({ y }) => y))).toEqual(new Set([24]));
});

test('dates that are too many to draw are taken by a period that the answer names', async () => {
  const { answer } = await chat();
  const file = csv(
    lines('day', 1096, (at) => new Date(Date.UTC(2020, 0, 1 + at)).toISOString().slice(0, 10)),
  );
  expect(await answer('count by day', file)).toBe(
    'Count of rows by day (per month) in sales.csv. All 36 groups.\n' +
      'It is highest for 2020-01 and 20 other groups, at 31.',
  );
});

test.each([
  ['product by region', SALES, /product in sales.csv is not a column of numbers/],
  ['v by k', 'k;v\na;1,859\nb;2,100\n', /not a column of numbers.*1,859/],
])('"%s" is refused with its reason, and nothing is drawn', async (question, text, reason) => {
  const { answer, chart } = await chat();
  expect(await answer(question, csv(text))).toMatch(reason);
  expect(await chart()).toBeUndefined();
});

test('a table too large for one result is cut, and gives its whole count', async () => {
  const usual = { ...limits };
  onTestFinished(() => void Object.assign(limits, usual));
  limits.maxResultBytes = 20_000;
  const file = csv(lines('n', 3000, (at) => at));
  expect(await (await chat()).answer('show the table', file)).toBe(
    'sales.csv: the first 1,500 of 3,000 rows.',
  );
});
