import type { Schema } from './open.js';

/** Triggers keep `scopes` and `payloads` true, also when someone deletes from `artifacts` by hand. */
export const SCHEMA: Schema = {
  owner: '@af/artifacts-sqlite',
  applicationId: 0x61_66_61_72, // "afar"
  version: 1,
  definition: `
    CREATE TABLE artifacts (
      scope      TEXT    NOT NULL,
      created_at INTEGER NOT NULL,
      seq        INTEGER NOT NULL,
      ref        TEXT    NOT NULL UNIQUE,
      expires_at REAL,
      bytes      INTEGER NOT NULL,
      payload_id INTEGER NOT NULL,
      ticket     TEXT    NOT NULL,
      PRIMARY KEY (scope, created_at, seq, ref)
    ) STRICT, WITHOUT ROWID;

    CREATE INDEX artifacts_by_expiry ON artifacts (scope, expires_at) WHERE expires_at IS NOT NULL;

    CREATE TABLE payloads (id INTEGER PRIMARY KEY, data BLOB NOT NULL) STRICT;

    CREATE TABLE scopes (
      scope TEXT    PRIMARY KEY,
      count INTEGER NOT NULL,
      bytes INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;

    CREATE TRIGGER artifact_added AFTER INSERT ON artifacts BEGIN
      INSERT INTO scopes VALUES (new.scope, 1, new.bytes)
        ON CONFLICT DO UPDATE SET count = count + 1, bytes = bytes + new.bytes;
    END;

    CREATE TRIGGER artifact_removed AFTER DELETE ON artifacts BEGIN
      DELETE FROM payloads WHERE id = old.payload_id;
      UPDATE scopes SET count = count - 1, bytes = bytes - old.bytes WHERE scope = old.scope;
      DELETE FROM scopes WHERE scope = old.scope AND count = 0;
    END;
  `,
};
