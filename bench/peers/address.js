import { parseArgs } from 'node:util';

const { values } = parseArgs({ options: { host: { type: 'string' }, port: { type: 'string' } } });

/** Where a peer's server is to listen. */
export const address = { host: values.host, port: Number(values.port) };

export function announce(httpServer) {
  console.log(`http://${address.host}:${httpServer.address().port}`);
}
