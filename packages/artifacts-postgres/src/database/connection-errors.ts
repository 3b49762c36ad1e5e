/** Why a connection could not be made, where the fix is particular to Postgres. */
import { ArtifactBackendError, type ArtifactBackendFault } from '@af/artifacts-core';
import { codeOf } from './faults.js';

/** Each sign is matched against the error's code, a space, and its message. The first match counts. */
const TLS_FAILURES: [sign: RegExp, fault: ArtifactBackendFault, advice: string][] = [
  [
    /^(\w*SELF_SIGNED_CERT\w*|UNABLE_TO_(GET_ISSUER_CERT\w*|VERIFY_LEAF_SIGNATURE)|CERT_UNTRUSTED) /,
    'unreachable',
    "the server's TLS certificate is self-signed, or signed by an authority that Node does not trust. Add " +
      "sslrootcert=FILE to the connection string, with that certificate or its authority's in FILE. " +
      'sslmode=no-verify encrypts without checking who the server is',
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID /,
    'unreachable',
    "the server's TLS certificate is for another host name. Connect by a name that it lists. To check only who " +
      'signed it, add uselibpqcompat=true&sslmode=verify-ca&sslrootcert=FILE to the connection string',
  ],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID) /,
    'unreachable',
    "the server's TLS certificate has expired, or is not valid yet. Renew it, or correct this machine's clock",
  ],
  [
    /server does not support SSL/,
    'unreachable',
    'the server does not offer TLS. Set ssl = on in its postgresql.conf. On a network that you trust, put ' +
      'sslmode=disable in the connection string instead',
  ],
  [
    /^28000 .*valid client certificate|^ERR_SSL_\w*ALERT_(CERTIFICATE_\w+|BAD_CERTIFICATE|UNKNOWN_CA) /,
    'denied',
    'the server requires a TLS client certificate that it trusts. Add sslcert=FILE&sslkey=FILE to the connection string',
  ],
  [
    /^28000 .*pg_hba\.conf.*(no encryption|SSL off)$|^08P01 SSL required/,
    'denied',
    'the server refuses this connection without TLS. Add sslmode=verify-full to the connection string. If it is ' +
      'still refused, allow this host, role and database in pg_hba.conf',
  ],
  [
    /^(ERR_(SSL|OSSL|TLS)_\w+|\w*CERT_\w+|INVALID_(CA|PURPOSE)|EPROTO) |error establishing an SSL connection/,
    'unreachable',
    "the TLS handshake failed. Check the port, the server's TLS settings, and the files that sslrootcert, sslcert " +
      "and sslkey name. This error's cause has the details",
  ],
];

/** Postgres has this code for the limits of the server, a database and a role. The message is PgBouncer's. */
export function isFull(error: unknown): boolean {
  return /^(53300 |08P01 no more connections allowed)/.test(signOf(error));
}

/** Its fault is `unreachable`, so that the puts queued behind this call fail with it, and do not each wait as long. */
export function stayedFull(cause: unknown, waitedMs: number): ArtifactBackendError {
  const advice =
    `the server had no connection free for ${waitedMs / 1000} seconds. Raise its max_connections, or the ` +
    'connection limit of the role or database, or give the stores a smaller pool, or put PgBouncer in front';
  return connectionError('unreachable', advice, cause);
}

/** Any failure but one of TLS is returned as it is. */
export function explainConnecting(error: unknown): unknown {
  const [, fault, advice] = TLS_FAILURES.find(([sign]) => sign.test(signOf(error))) ?? [];
  return fault && advice ? connectionError(fault, advice, error) : error;
}

function signOf(error: unknown): string {
  return `${codeOf(error)} ${error instanceof Error ? error.message : ''}`;
}

function connectionError(fault: ArtifactBackendFault, advice: string, cause: unknown): ArtifactBackendError {
  const error = new ArtifactBackendError({ backend: 'Postgres', op: 'connect', fault, cause });
  error.message = `Could not connect to Postgres: ${advice}.`;
  // The stack begins with the message, and is what Node prints.
  Error.captureStackTrace(error, connectionError);
  return error;
}
