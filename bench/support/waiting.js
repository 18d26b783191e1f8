import { setTimeout as sleep } from 'node:timers/promises';

/** Whether the condition came true in time. */
export async function comesTrue(condition, timeoutMs = 30_000) {
  const deadline = Date.now() + timeoutMs;
  while (!(await condition())) {
    if (Date.now() > deadline) return false;
    await sleep(5);
  }
  return true;
}

export async function waitFor(what, condition, timeoutMs) {
  if (!(await comesTrue(condition, timeoutMs))) throw new Error(`Gave up waiting for ${what}.`);
}
