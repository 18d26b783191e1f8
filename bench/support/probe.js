// Preloaded into a server under test. On SIGUSR2 it reports its memory after a full collection.
// One SIGWINCH has it note each write to a socket, and the next reports what it has noted.
import { renameSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { isMainThread } from 'node:worker_threads';

const NUMBER = Symbol('number');
/** Less than this is a ping. */
const LEAST_BYTES = 4;

function noteWrites() {
  const { _writeGeneric: write } = Socket.prototype;
  let [sockets, writes] = [0, null];
  Socket.prototype._writeGeneric = function (isSeveral, data, encoding, done) {
    const isMessage =
      writes &&
      (isSeveral ? data.reduce((bytes, { chunk }) => bytes + chunk.length, 0) : data.length) >= LEAST_BYTES;
    const result = write.call(this, isSeveral, data, encoding, done);
    this[NUMBER] ??= sockets++;
    if (isMessage && this.server) writes.push(this[NUMBER], Number(process.hrtime.bigint()) / 1e6);
    return result;
  };
  process.on('SIGWINCH', () => {
    const noted = writes;
    writes = noted ? null : [];
    report('writes', noted);
  });
}

/** In a file, because several processes' long lines would be mixed in one pipe. */
function report(name, value) {
  const file = join(process.env.PROBE_FOLDER, `${name}-${process.pid}`);
  writeFileSync(`${file}.part`, JSON.stringify(value));
  renameSync(`${file}.part`, file);
}

if (isMainThread) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  process.on('SIGUSR2', () => {
    collect();
    collect();
    report('memory', process.memoryUsage());
  });
  noteWrites();
}
