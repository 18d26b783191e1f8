import { setTimeout as sleep } from 'node:timers/promises';

/** Whether the condition came true in time. */
export async function comesTrue(condition, timeoutMs = 30_000, everyMs = 5) {
  const deadline = Date.now() + timeoutMs;
  while (!(await condition())) {
    if (Date.now() > deadline) return false;
    await sleep(everyMs);
  }
  return true;
}

export async function waitFor(what, condition, timeoutMs, everyMs) {
  if (!(await comesTrue(condition, timeoutMs, everyMs))) throw new Error(`Gave up waiting for ${what}.`);
}
