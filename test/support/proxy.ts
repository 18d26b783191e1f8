import { onTestFinished } from 'vitest';
import { faultyProxy } from '../../scripts/faulty-proxy.js';

/** A bad network in front of a test's own server. It ends with the test. */
export async function startProxy(serverUrl: string, options = {}) {
  const proxy = await faultyProxy(() => serverUrl, options);
  onTestFinished(proxy.close);
  return proxy;
}
