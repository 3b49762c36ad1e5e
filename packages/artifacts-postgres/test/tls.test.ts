import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { findPostgres, startPostgres } from '@af/test-support/postgres';
import { describeUnless } from '@af/test-support/required';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { open, scope } from './fixture.js';

describeUnless((await findPostgres()).missing, 'TLS', () => {
  let server, folder;
  const file = (name) => join(folder, name);

  /** Makes `NAME.crt` and `NAME.key`. Without an `issuer` it is self-signed. */
  function certify(name, { host = 'IP:127.0.0.1', days = 1, issuer } = {}) {
    const openssl = (args) => execFileSync('openssl', args.split(' '), { cwd: folder, stdio: 'pipe' });
    const key = `-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key`;
    const names = `-subj /CN=${name} -addext subjectAltName=${host} -addext basicConstraints=CA:TRUE`;
    openssl(`req -new ${key} ${names} -out request`);
    const signer = issuer ? `-CA ${issuer}.crt -CAkey ${issuer}.key` : `-key ${name}.key`;
    openssl(`x509 -req -in request -copy_extensions copy ${signer} -days ${days} -out ${name}.crt`);
  }

  /** The server takes only TLS. It trusts the clients that the authority has signed. */
  const serveWith = (name, hbaOptions = '') =>
    server.restartWith({
      'postgresql.auto.conf': "ssl = on\nssl_ca_file = 'authority.crt'\n",
      'pg_hba.conf': `hostssl all all 127.0.0.1/32 scram-sha-256 ${hbaOptions}\n`,
      'authority.crt': readFileSync(file('authority.crt')),
      'server.crt': readFileSync(file(`${name}.crt`)),
      'server.key': readFileSync(file(`${name}.key`)),
    });

  const list = (query) => open({ connectionString: `${server.connectionString}?${query}` }).list(scope);
  const works = async (query) => expect((await list(query)).artifacts).toEqual([]);
  async function fails(query, fault, advice) {
    const error = await list(query).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'ArtifactBackendError', fault, cause: expect.any(Error) });
    expect(error.message).toMatch(advice);
    expect(error.stack).toContain(error.message);
    expect(inspect(error, { depth: null })).not.toContain(new URL(server.connectionString).password);
  }
  const trusting = (name) => `sslmode=verify-full&sslrootcert=${file(`${name}.crt`)}`;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'af-tls-'));
    certify('authority');
    certify('self');
    certify('signed', { issuer: 'authority' });
    certify('elsewhere', { issuer: 'authority', host: 'DNS:db.example' });
    certify('expired', { issuer: 'authority', days: 0 });
    server = await startPostgres();
  }, 120_000);
  afterAll(async () => {
    await server?.stop();
    rmSync(folder, { recursive: true });
  });

  describe('the error gives the cause, and what it says to set works', () => {
    test('a server without TLS', async () => {
      await server.restartWith({
        'postgresql.auto.conf': '',
        'pg_hba.conf': 'host all all 127.0.0.1/32 scram-sha-256\n',
      });
      await fails('sslmode=require', 'unreachable', /does not offer TLS.*sslmode=disable/);
      await works('sslmode=disable');
    });

    test('a self-signed certificate', async () => {
      await serveWith('self');
      await fails('sslmode=require', 'unreachable', /self-signed.*sslrootcert=FILE.*sslmode=no-verify/);
      await works(`sslmode=require&sslrootcert=${file('self.crt')}`);
      await works('sslmode=no-verify');
    });

    test('a private authority, and a server that takes only TLS', async () => {
      await serveWith('signed');
      await fails('', 'denied', /without TLS.*sslmode=verify-full/);
      await fails('sslmode=verify-full', 'unreachable', /authority that Node does not trust/);
      await fails(trusting('self'), 'unreachable', /authority that Node does not trust/);
      await works(trusting('authority'));
    });

    test("another host's certificate", async () => {
      await serveWith('elsewhere');
      await fails(
        trusting('authority'),
        'unreachable',
        /another host.*uselibpqcompat=true&sslmode=verify-ca/,
      );
      await works(`uselibpqcompat=true&sslmode=verify-ca&sslrootcert=${file('authority.crt')}`);
    });

    test('an expired certificate', async () => {
      await serveWith('expired');
      await expect
        .poll(() => list(trusting('authority')).catch(({ message }) => message), { timeout: 20_000 })
        .toMatch(/has expired.*Renew it/);
    });

    test('a client certificate that is missing, untrusted, or given with the wrong key', async () => {
      await serveWith('signed', 'clientcert=verify-ca');
      const as = (name, key = name) =>
        `${trusting('authority')}&sslcert=${file(`${name}.crt`)}&sslkey=${file(`${key}.key`)}`;
      await fails(trusting('authority'), 'denied', /client certificate.*sslcert=FILE&sslkey=FILE/);
      await fails(as('self'), 'denied', /client certificate that it trusts/);
      await fails(as('signed', 'self'), 'unreachable', /handshake failed.*sslkey/);
      await works(as('signed'));
    });
  });
});
