import { X509Certificate } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import {
  type ConnectionOptions,
  checkServerIdentity,
  type PeerCertificate,
  type SecureVersion,
} from 'node:tls';
import pg from 'pg';
import { messageOf } from '../../base/errors.js';
import type { Parameters } from './connection-url.js';

/** What psql reads from its folder when no file is named. */
const DEFAULT_FILES = {
  sslrootcert: 'root.crt',
  sslcrl: 'root.crl',
  sslcert: 'postgresql.crt',
  sslkey: 'postgresql.key',
};

function fileOf(parameters: Parameters, name: keyof typeof DEFAULT_FILES): Buffer | undefined {
  const folder =
    process.platform === 'win32'
      ? join(process.env.APPDATA ?? '', 'postgresql')
      : join(homedir(), '.postgresql');
  const path = parameters[name] || join(folder, DEFAULT_FILES[name]);
  try {
    return parameters[name] || existsSync(path) ? readFileSync(path) : undefined;
  } catch (error) {
    throw new Error(`${name} can't be read: ${messageOf(error)}`);
  }
}

function modeOf({ sslmode, ssl, sslcert, sslrootcert }: Parameters): string {
  if (sslrootcert === 'system' && sslmode && sslmode !== 'verify-full')
    throw new Error('sslrootcert=system needs sslmode=verify-full');
  if (sslmode) return sslmode;
  if (ssl === '0' || ssl === 'false') return 'disable';
  return ssl || sslcert || sslrootcert ? 'verify-full' : 'prefer';
}

/** Unlike Node, psql also finds an IP address among a certificate's names, if it lists no addresses. */
function checkName(host: string, certificate: PeerCertificate): Error | undefined {
  const isNamed =
    isIP(host) !== 0 &&
    !certificate.subjectaltname?.includes('IP Address:') &&
    new X509Certificate(certificate.raw).checkHost(host, { subject: 'always', wildcards: false });
  return isNamed ? undefined : checkServerIdentity(host, certificate);
}

/** What to try, in order. False is a connection without TLS. */
export function tlsTriesOf(parameters: Parameters): (ConnectionOptions | false)[] {
  const mode = modeOf(parameters);
  if (mode === 'disable') return [false];
  // Node checks against the public authorities unless it is given others.
  const ca = parameters.sslrootcert === 'system' ? undefined : fileOf(parameters, 'sslrootcert');
  if (mode === 'verify-ca' && !ca) throw new Error('sslmode=verify-ca needs sslrootcert');
  const tls: ConnectionOptions = {
    ca,
    crl: fileOf(parameters, 'sslcrl'),
    cert: fileOf(parameters, 'sslcert'),
    key: fileOf(parameters, 'sslkey'),
    passphrase: parameters.sslpassword,
    minVersion: parameters.ssl_min_protocol_version as SecureVersion | undefined,
    maxVersion: parameters.ssl_max_protocol_version as SecureVersion | undefined,
    rejectUnauthorized: mode === 'verify-full' || (ca !== undefined && mode !== 'no-verify'),
    checkServerIdentity: mode === 'verify-full' ? checkName : () => undefined,
  };
  return mode === 'allow' ? [false, tls] : mode === 'prefer' ? [tls, false] : [tls];
}

/** For `channel_binding=require`. node-postgres uses it when it is on offer, but would go on without it. */
export class ChannelBoundClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    const { connection } = this;
    let isBound = false;
    // These listeners come before the client's own, so no password is sent.
    const refuse = (): void => {
      connection.stream.destroy(new Error('channel_binding is required, but the server offers none'));
    };
    connection
      .on('authenticationCleartextPassword', refuse)
      .on('authenticationMD5Password', refuse)
      .on('authenticationSASL', ({ mechanisms }) => mechanisms.includes('SCRAM-SHA-256-PLUS') || refuse())
      .on('authenticationSASLFinal', () => {
        isBound = true;
      })
      .on('authenticationOk', () => isBound || refuse());
  }
}
