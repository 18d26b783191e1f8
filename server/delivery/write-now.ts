import { writeSync } from 'node:fs';
import type { Socket } from 'node:net';

type Handled = Socket & { encrypted?: boolean; _handle?: { fd?: number } | null };

/**
 * Writes to a socket past Node's stream, whose bookkeeping is a large part of a delivery's cost. The stream takes
 * what that can't do: TLS, Windows, a full buffer, and reporting a broken connection.
 */
export function writeNow(socket: Handled, bytes: Buffer): void {
  const isClear = socket.writable && socket.writableLength === 0 && !socket.encrypted;
  const descriptor = (isClear && socket._handle?.fd) || -1;
  let written = 0;
  try {
    if (descriptor >= 0) written = writeSync(descriptor, bytes);
  } catch {
    // The stream meets the same trouble, and knows what to do.
  }
  if (written < bytes.length) socket.write(bytes.subarray(written));
}
