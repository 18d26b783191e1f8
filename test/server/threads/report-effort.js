/** Takes as long as it is asked to, and answers with the effort that it was given. */
export function think({ ms = 0 }, _random, effort) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  return effort;
}
