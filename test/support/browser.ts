import { existsSync } from 'node:fs';
import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { describeNeeding, findProgram } from './needs.js';

/** A made-up name for 127.0.0.1. Unlike that address, a browser doesn't count it as a secure context. */
export const INSECURE_HOST = 'school.test';

/** The headless shell is Chromium without its windows, and opens a page for a third of the work. */
const PROGRAM_NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  // Every other name and address fails, so that no test can reach past this machine.
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];
const WAIT_MS = 30_000;

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const { CHROMIUM_PATH } = process.env;
const executablePath = CHROMIUM_PATH ? [CHROMIUM_PATH].find(existsSync) : findProgram(...PROGRAM_NAMES);
const MISSING = 'Chromium was not found. Put it on PATH, or set CHROMIUM_PATH.';
let browser: Promise<Browser> | undefined;

/** A file's browser tests, which share one browser. Without Chromium they are skipped, or in CI fail. */
export function describeInBrowser(title: string, tests: () => void) {
  describeNeeding(executablePath, MISSING, title, () => {
    afterAll(async () => {
      await (await browser)?.close();
      browser = undefined;
    });
    tests();
  });
}

/**
 * Preact runs `useEffect` from a timer that names no delay. Making that late, as on a slow phone, fails a page or a
 * test that counts on it at every run, and not at one in fifty.
 */
function delayEffects() {
  const schedule = setTimeout;
  window.setTimeout = (work, ms = 250, ...rest) => schedule(work, ms, ...rest);
}

interface PersonOptions extends BrowserContextOptions {
  name?: string;
  /** Runs before the first page loads. */
  prepare?(page: Page): Promise<unknown>;
}

/**
 * Opens `url` as a new person, on a desktop unless given `PHONE`. Their browser closes with the test,
 * which fails if any of their tabs threw, broke the content security policy or asked another host.
 */
export async function openPerson(url: string, { name, prepare, ...options }: PersonOptions = {}) {
  if (!executablePath) throw new Error(MISSING);
  browser ??= chromium.launch({ executablePath, args: FLAGS });
  // Still pictures are cheaper to draw, and a click never waits for one to settle.
  const context = await (await browser).newContext({ ...DESKTOP, reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(WAIT_MS);

  const faults: string[] = [];
  const checkHost = (address: string) => {
    const { protocol, host } = new URL(address);
    if (/^(http|ws)/.test(protocol) && host !== new URL(url).host) faults.push(`Asked for ${address}`);
  };
  context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
  context.on('request', (request) => checkHost(request.url()));
  context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults, 'faults in the page').toEqual([]);
  });

  await context.addInitScript((name) => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
      console.error(`Content Security Policy: ${violatedDirective} blocked ${blockedURI}`),
    );
    if (name && location.host && !localStorage.getItem('duelhall:name'))
      localStorage.setItem('duelhall:name', JSON.stringify(name));
  }, name);
  await context.addInitScript(delayEffects);
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(url);
  return page;
}

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });

/** Waits until the element's text holds `expected`, and shows what it held instead if it never does. */
export async function expectText(locator: Locator, expected: string | RegExp) {
  await expect.poll(async () => (await locator.allTextContents()).join('\n')).toMatch(expected);
}

/** Runs the page's installed clock fast until something has happened, so that its timers aren't waited out. */
export async function hurry(page: Page, hasHappened: () => boolean | Promise<boolean>) {
  await expect.poll(async () => (await hasHappened()) || page.clock.runFor(250)).toBe(true);
}

/** Fails on whatever axe finds serious or critical in the page as it stands, in light and in dark. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const findings = await page.evaluate(async (isFirstPass) => {
      // Only colours differ between the two. Preloading would fetch the style sheet again for nothing.
      const { violations } = await window.axe.run({
        resultTypes: ['violations'],
        preload: false,
        ...(!isFirstPass && { runOnly: ['color-contrast', 'link-in-text-block'] }),
      });
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
    }, colorScheme === 'dark');
    expect.soft(findings, `axe, in ${colorScheme}`).toEqual([]);
  }
}

/** Neither the page nor an open dialog is wider than the screen. */
export async function expectNoSidewaysScroll(page: Page) {
  const tooWide = await page.evaluate(
    (screenWidth) =>
      [document.documentElement, ...document.querySelectorAll('dialog[open]')]
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > Math.min(clientWidth, screenWidth))
        .map(({ tagName, scrollWidth }) => `${tagName} is ${scrollWidth} px wide`),
    page.viewportSize().width,
  );
  expect.soft(tooWide).toEqual([]);
}

/** Waits until all of the element is on the screen, with no scrolling by the test. */
export async function expectInView(locator: Locator) {
  const overhang = () =>
    locator.evaluate((element) => {
      const { top, right, bottom, left } = element.getBoundingClientRect();
      return Math.floor(Math.max(0, -top, -left, right - innerWidth, bottom - innerHeight));
    });
  await expect.poll(overhang).toBe(0);
}
