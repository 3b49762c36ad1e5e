import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { authenticate, eventsIn, LIVE, served } from './support.js';

test('a turn gets a session, and its reply names what was presented', async () => {
  const { invoke } = await served();
  const { sessionId, ...reply } = await invoke({ input: 'store this' });
  expect(reply).toMatchObject({ status: 200, output: 'Here it is.', presented: [{ as: 'text' }] });
  const [{ ref }] = reply.presented;
  expect((await invoke({ op: 'artifact-get', ref, sessionId })).artifact.data).toBe('store this'.repeat(500));
  const { artifact } = await invoke({ op: 'artifact-head', ref }, { 'x-session-id': sessionId });
  expect(artifact).toEqual({ ref, meta: expect.objectContaining({ bytes: 5000 }) });

  const transcript = await invoke({ op: 'session-transcript', sessionId });
  expect(transcript.turns).toMatchObject([{ presented: reply.presented, recordingRef: reply.recordingRef }]);
  expect(JSON.stringify(transcript)).not.toContain('PRIVATE');
  expect((await invoke({ input: 'store this' })).sessionId).not.toBe(sessionId);
});

test('live events carry the tokens and the presented ref, and end with the reply', async () => {
  const response = await (await served()).post({ input: 'store this' }, LIVE);
  const events = eventsIn(await response.text());
  const payloads = (suffix) =>
    events.filter(([name]) => name.endsWith(suffix)).map(([, event]) => event.payload);
  expect(payloads('.token').map(({ text }) => text)).toEqual(['Here ', 'it ', 'is.']);
  expect(payloads('.presented')).toHaveLength(1);
  expect(events.at(-1)).toMatchObject([
    'reply',
    { sessionId: response.headers.get('x-session-id'), presented: payloads('.presented') },
  ]);
});

test('an upload is stored byte for byte, with the type of its name', async () => {
  const { invoke } = await served();
  const form = new FormData();
  form.set('input', 'Look.');
  form.set('sessionId', 's');
  form.set('files', new File([Uint8Array.of(0, 255)], '売上.csv', { type: 'application/vnd.ms-excel' }));
  const [{ ref }] = (await invoke(form)).presented;
  expect((await invoke({ op: 'artifact-get', ref, sessionId: 's' })).artifact).toMatchObject({
    meta: { kind: 'file/csv', mediaType: 'text/csv', label: '売上.csv' },
    data: 'AP8=',
    encoding: 'base64',
  });
});

test('a pause survives a wrong decision and a reload, and is answered once', async () => {
  const { invoke } = await served();
  const { sessionId, awaiting, ...rest } = await invoke({ input: 'pay' });
  expect([rest, awaiting]).toMatchObject([{ status: 202 }, { kind: 'approval', question: 'Pay?' }]);
  expect(await invoke({ sessionId, decision: 'maybe' })).toMatchObject({ status: 400 });
  expect(await invoke({ sessionId, decision: true, pauseId: 'earlier' })).toMatchObject({ status: 409 });
  const transcript = await invoke({ op: 'session-transcript', sessionId });
  expect([transcript.awaiting, JSON.stringify(transcript).includes('progress')]).toEqual([awaiting, false]);
  const answers = await Promise.all(
    [1, 2].map(() => invoke({ sessionId, decision: true, pauseId: awaiting.pauseId })),
  );
  expect(answers.map(({ output, code }) => output ?? code).sort()).toEqual(['ERR_NO_PAUSE', 'Paid.']);
});

test("another session's, principal's or tenant's data is out of reach on every route", async () => {
  const { invoke, get } = await served({ authenticate });
  const owner = { 'x-user': 'acme/ann', 'x-session-id': 's' };
  const [{ ref }] = (await invoke({ input: 'store secret' }, owner)).presented;
  await invoke({ input: 'pay' }, owner);
  const missing = await invoke({ op: 'artifact-get', ref: `art_${'a'.repeat(22)}` }, owner);
  expect(missing).toMatchObject({ status: 404, code: 'ERR_ARTIFACT_NOT_FOUND' });
  const claims = { tenant: 'acme', principal: 'ann', identity: { tenant: 'acme', principal: 'ann' } };

  for (const other of [
    { 'x-session-id': 't' },
    { 'x-user': 'acme/bob' },
    { 'x-user': 'other/ann' },
    { 'x-user': 'acme' },
  ]) {
    const headers = { ...owner, ...other };
    for (const op of ['artifact-head', 'artifact-get'])
      expect(await invoke({ op, ref, ...claims }, headers)).toEqual(missing);
    const response = await get(ref, headers);
    expect({ status: response.status, ...(await response.json()) }).toEqual(missing);
    expect(await invoke({ op: 'session-transcript', ...claims }, headers)).toEqual({
      status: 200,
      sessionId: headers['x-session-id'],
      turns: [],
    });
    expect((await invoke({ decision: true, ...claims }, headers)).status).toBe(409);
    expect((await invoke({ input: ref, ...claims }, headers)).presented).toEqual([]);
  }
  expect([(await get(ref)).status, (await invoke({ input: 'store' })).status]).toEqual([401, 401]);
  expect((await invoke({ decision: true }, owner)).output).toBe('Paid.');
});

test('an authenticate that throws, or returns something else, lets nobody in', async () => {
  const throwing = await served({
    authenticate: () => Promise.reject(new Error('bad token')),
    onError: async () => ({}),
  });
  expect((await throwing.invoke({ input: 'store' })).status).toBe(401);
  const misspelt = await served({ authenticate: () => ({ userId: 'ann' }) });
  expect((await misspelt.invoke({ input: 'store' })).status).toBe(500);
});

test.each([
  ['{"input":', {}, 'not JSON'],
  ['null', {}, 'a JSON object'],
  ['--x\r\n', { 'content-type': 'multipart/form-data; boundary=x' }, 'malformed'],
  [{ op: 'artifact-list' }, {}, 'op must be'],
  [{ op: 'artifact-get', ref: {} }, {}, 'needs a ref'],
  [{ op: 'session-transcript' }, {}, 'Name the session'],
  [{ input: 5 }, {}, 'as a string'],
  [{ input: 'x', sessionId: 'a\nb' }, {}, 'visible ASCII'],
  [{ input: 'x', sessionId: 'a' }, { 'x-session-id': 'b' }, 'differ'],
])('the body %j gets a 400 that says why', async (body, headers, why) => {
  const reply = await (await served()).invoke(body, headers);
  expect(reply).toEqual({ status: 400, code: 'ERR_BAD_REQUEST', error: expect.stringContaining(why) });
});

test('a body over the limit is refused, with or without a length, and so is such an artifact-get', async () => {
  const { invoke, put } = await served({ maxBodyBytes: 1000 });
  const json = JSON.stringify({ input: 'x'.repeat(2000) });
  const replies = [
    await invoke(json),
    await invoke(new Blob([json]).stream(), {}, { duplex: 'half' }),
    await invoke({ op: 'artifact-get', sessionId: 's', ref: await put({ data: json }) }),
  ];
  expect(replies).toMatchObject(Array(3).fill({ status: 413, code: 'ERR_TOO_LARGE' }));
});

test('a failure is logged, and the client learns nothing of it', async () => {
  const { invoke, post, onError } = await served();
  const [reply, live] = [await invoke({ input: 'fail' }), await (await post({ input: 'fail' }, LIVE)).text()];
  expect([reply.status, eventsIn(live).at(-1)]).toEqual([
    500,
    ['error', { error: reply.error, code: 'ERR_INTERNAL', sessionId: expect.any(String) }],
  ]);
  expect(reply.error + live).not.toContain('PRIVATE');
  expect(onError.mock.calls).toEqual(Array(2).fill(['PRIVATE key at /srv/app']));
});

test.each([{}, LIVE])('a client that disconnects aborts its run (%j)', async (headers) => {
  const { post, invoke, signals, onError, url } = await served();
  const abort = new AbortController();
  const request = post({ input: 'wait' }, headers, { signal: abort.signal }).then((response) =>
    response.text(),
  );
  await expect.poll(() => signals.length).toBe(1);
  abort.abort();
  await expect(request).rejects.toThrow('aborted');
  await expect.poll(() => signals[0].aborted).toBe(true);

  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write('POST /invoke HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"in', () => socket.destroy());
  expect((await invoke({ input: 'store this' })).status).toBe(200);
  expect(onError).not.toHaveBeenCalled();
});

test('200 sessions at once each get their own data', async () => {
  const { post, invoke, get } = await served();
  const sessions = Array.from({ length: 200 }, async (_, i) => {
    const headers = { 'x-session-id': `s${i}` };
    const body = { input: `store ${i};` };
    const reply =
      i % 2
        ? await invoke(body, headers)
        : eventsIn(await (await post(body, { ...headers, ...LIVE })).text()).at(-1)[1];
    expect(await (await get(reply.presented[0].ref, headers)).text()).toBe(body.input.repeat(500));
    expect((await invoke({ op: 'session-transcript' }, headers)).turns).toMatchObject([
      { messages: { 0: { content: body.input } } },
    ]);
  });
  await Promise.all(sessions);
});

test('the routes can stand under a base path', async () => {
  const { url, invoke } = await served({ basePath: '/api' });
  expect(await invoke({ input: 'store' })).toMatchObject({ status: 404, code: 'ERR_NO_ROUTE' });
  expect((await fetch(`${url}/api/invoke`, { method: 'POST', body: '{"input":"store"}' })).status).toBe(200);
});

test('of two pauses that wait at once, a decision answers the one that it names', async () => {
  const { agent, invoke } = await served();
  const [a, b] = await Promise.all(['pay a', 'pay b'].map((input) => agent.turn(input, { sessionId: 's' })));
  expect(await invoke({ sessionId: 's', decision: true })).toMatchObject({ status: 400 });
  expect((await invoke({ sessionId: 's', decision: false, pauseId: b.runId })).output).toContain('denied');
  expect((await invoke({ sessionId: 's', op: 'session-transcript' })).awaiting.pauseId).toBe(a.runId);
  expect((await invoke({ sessionId: 's', decision: true })).output).toBe('Paid.');
});

test('files need no input', async () => {
  const form = new FormData();
  form.set('files', new File(['x'], 'a.txt'));
  expect((await (await served()).invoke(form)).presented).toHaveLength(1);
});
