import { unescape as decode } from 'node:querystring';

// A database URL, read by the rules of psql's library, libpq.

/** Each parameter that is honoured, with the variable that gives it when the URL doesn't. */
const VARIABLES = {
  host: 'PGHOST',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  options: 'PGOPTIONS',
  application_name: 'PGAPPNAME',
  fallback_application_name: '',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  client_encoding: '',
  keepalives: '',
  keepalives_idle: '',
  target_session_attrs: 'PGTARGETSESSIONATTRS',
  load_balance_hosts: 'PGLOADBALANCEHOSTS',
  channel_binding: 'PGCHANNELBINDING',
  gssencmode: 'PGGSSENCMODE',
  sslmode: 'PGSSLMODE',
  sslnegotiation: 'PGSSLNEGOTIATION',
  sslrootcert: 'PGSSLROOTCERT',
  sslcrl: 'PGSSLCRL',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslpassword: '',
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
  ssl_max_protocol_version: 'PGSSLMAXPROTOCOLVERSION',
  // These two are node-postgres's, and hosting platforms put them in their URLs.
  ssl: '',
  uselibpqcompat: '',
};

export type Parameters = Partial<Record<keyof typeof VARIABLES, string>>;

/** Ignoring one of these would lead to another server, or to weaker checks. */
const REFUSED_VARIABLES = [
  'PGHOSTADDR',
  'PGSERVICE',
  'PGREQUIREAUTH',
  'PGREQUIREPEER',
  'PGREQUIRESSL',
  'PGSSLCRLDIR',
  'PGSSLCERTMODE',
];

const TLS_VERSIONS = ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'];

/** The values that are honoured. */
const CHOICES: Partial<Record<keyof Parameters, string[]>> = {
  sslmode: ['disable', 'allow', 'prefer', 'require', 'no-verify', 'verify-ca', 'verify-full'],
  sslnegotiation: ['postgres', 'direct'],
  ssl: ['true', '1', 'false', '0'],
  ssl_min_protocol_version: TLS_VERSIONS,
  ssl_max_protocol_version: TLS_VERSIONS,
  channel_binding: ['disable', 'prefer', 'require'],
  gssencmode: ['disable', 'prefer'],
  target_session_attrs: ['any', 'read-write', 'primary'],
  load_balance_hosts: ['disable'],
  client_encoding: ['UTF8', 'UTF-8', 'utf8', 'utf-8', 'auto'],
  keepalives: ['0', '1'],
};

const URL_PARTS = /^\w+:\/\/(?:([^/?:]*)(?::([^/?]*))?@)?([^/?]*)\/?([^?]*)\??(.*)$/s;
const HOST_AND_PORT = /^(?:\[(.*)\]|([^:]*))(?::(.*))?$/s;

function givenIn(url: string): Parameters {
  const [, user = '', password = '', hosts = '', dbname = '', query = ''] = URL_PARTS.exec(url) ?? [];
  const places = hosts.split(',').map((place) => HOST_AND_PORT.exec(place) ?? []);
  const host = places.map(([, bracketed, plain]) => bracketed ?? plain).join();
  const port = places.map(([, , , digits]) => digits).join();
  const parts = Object.entries({ user, password, host, port, dbname }).filter(([, value]) =>
    /[^,]/.test(value),
  );
  for (const pair of query.split('&').filter(Boolean)) {
    const [, name = '', value = ''] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
    // It may be the rest of a password, so it isn't repeated.
    if (name === '') throw new Error('each parameter must be name=value, and a ? in a password must be %3F');
    if (!Object.hasOwn(VARIABLES, name)) throw new Error(`the parameter ${name} is not supported`);
    parts.push([name, value]);
  }
  return Object.fromEntries(parts.map(([name, value]) => [name, decode(value)]));
}

/** Throws, naming whatever would not be honoured. */
export function readConnectionUrl(url: string): Parameters {
  const refused = REFUSED_VARIABLES.find((name) => process.env[name]);
  if (refused) throw new Error(`the variable ${refused} is not supported`);
  const defaults = Object.entries(VARIABLES).flatMap(([name, variable]) =>
    process.env[variable] ? [[name, process.env[variable]]] : [],
  );
  const parameters: Parameters = { ...Object.fromEntries(defaults), ...givenIn(url) };
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = parameters[name as keyof Parameters];
    if (value !== undefined && !choices.includes(value))
      throw new Error(`${name} must be one of ${choices.join(', ')}`);
  }
  for (const name of ['port', 'connect_timeout', 'keepalives_idle'] as const)
    if (!(name === 'port' ? /^[\d,]*$/ : /^\d*$/).test(parameters[name] ?? ''))
      throw new Error(`${name} must be a number`);
  return parameters;
}
