import type { Socket } from 'socket.io';

/**
 * socket.io queues without limit for a peer that has stopped reading. This drops one whose queue passes
 * `maxBytes`, and it resumes when it wakes. What is being written doesn't count, so no single message is too big.
 */
export function dropIfItStopsReading({ conn }: Socket, maxBytes: number): void {
  let queued = 0;
  conn.on('packetCreate', ({ data }: { data?: { length?: number } }) => {
    if (queued > maxBytes) conn.close(true);
    queued += data?.length ?? 0;
  });
  conn.on('flush', () => {
    queued = 0;
  });
}
