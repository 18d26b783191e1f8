import { expect, test } from 'vitest';
import { Proxies } from '../../server/guards/addresses.js';

test.each([
  [['loopback'], '203.0.113.7:50001', '203.0.113.7'],
  [['loopback'], '[2001:db8:0:1::7]:50001', '2001:db8:0:1::'],
  [['loopback'], '2001:db8:0:1:a:b:c:d', '2001:db8:0:1::'],
  [['loopback'], '::ffff:203.0.113.7', '203.0.113.7'],
  [['loopback'], 'unknown', 'unknown'],
  [['loopback', '198.51.100.0/24'], '203.0.113.7:1, 198.51.100.9:2', '203.0.113.7'],
  [['1'], '192.0.2.1, 203.0.113.7, 198.51.100.9', '198.51.100.9'],
  [['2'], '192.0.2.1, 203.0.113.7, 198.51.100.9', '203.0.113.7'],
  [['0'], '203.0.113.7', '127.0.0.1'],
  [[], '203.0.113.7', '127.0.0.1'],
])('trusting %j, a request forwarded for %s counts against %s', (trusted, forwarded, address) => {
  const request = { headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress: '127.0.0.1' } };
  expect(new Proxies(trusted).addressOf(request)).toBe(address);
});
