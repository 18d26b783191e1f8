import { expect, test } from 'vitest';
import { puzzleNumbered } from '../../../games/labyrinth/puzzles/collection.js';
import { onlySolution } from '../../../games/labyrinth/puzzles/proofs.js';
import { DAY_MS, PUZZLE_COUNT } from '../../../games/labyrinth/puzzles/puzzle.js';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectInView,
  expectText,
  INSECURE_HOST,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { startService } from '../../support/service.js';
import { expectPly, expectStatus, push } from './rooms.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const expectFigures = (page, text) =>
  expectText(page.locator('.figures dd'), new RegExp(`^${text.replaceAll(' ', '\n')}$`));

async function solve(page, number: number) {
  const lanes = onlySolution(puzzleNumbered(number), []);
  for (const [step, lane] of lanes.entries()) {
    await expectStatus(page, new RegExp(`win in ${lanes.length - step}`));
    await push(page, lane);
  }
  await expectStatus(page, 'Solved!');
}

async function miss(page, number: number) {
  await push(page, (onlySolution(puzzleNumbered(number), [])[0] % 7) + 1);
  await expectStatus(page, /Not that one.*(answers in|slower|completes)/);
}

/** Just after a Monday's midnight, so that the puzzles are short. */
async function onMonday() {
  const service = await startService();
  const daily = () => service.json('/api/puzzles/daily');
  const { number: today, msLeft } = await daily();
  await service.skip(msLeft + ((7 - (today % 7)) % 7) * DAY_MS + 5000);
  const url = service.url.replace('127.0.0.1', INSECURE_HOST);
  return { service, url, daily };
}

test('the routes give a puzzle by its number, and refuse any other', async () => {
  const service = await startService();
  const { day: _day, msLeft: _msLeft, ...daily } = await service.json('/api/puzzles/daily');
  expect(await service.json(`/api/puzzles/${daily.number}`)).toEqual(daily);
  for (const item of ['0', '1.5', 'constructor', PUZZLE_COUNT + 1]) {
    const response = await service.get(`/api/puzzles/${item}`);
    expect([response.status, (await response.json()).error.reason]).toEqual([404, 'no_such_puzzle']);
  }
});

describeInBrowser('one person alone', () => {
  test('in Los Angeles has a streak from Monday at 15:00 and Tuesday at 17:00, and sees the result to share', async () => {
    const service = await startService();
    const { number, msLeft } = await service.json('/api/puzzles/daily');
    const untilMonday = (7 - (number % 7)) % 7;
    const monday = ((number + untilMonday) % PUZZLE_COUNT) + 1;
    // 22:30 UTC is in the afternoon there, in summer and in winter.
    await service.skip(msLeft + (untilMonday + 22.5 / 24) * DAY_MS);
    const page = await openPerson(`${service.url}/puzzles`, {
      ...PHONE,
      hasTouch: false,
      timezoneId: 'America/Los_Angeles',
    });
    await solve(page, monday);
    await expectInView(button(page, 'Copy'));
    await service.skip((26 / 24) * DAY_MS);
    await page.reload();
    await solve(page, monday + 1);
    await expectFigures(page, '2 0');
  });

  test('takes the lesson, and goes on to a first game', async () => {
    const { url } = await onMonday();
    const page = await openPerson(url);
    await link(page, 'New? Take the lesson').click();
    await push(page, 1);
    await button(page, 'Next').click();
    await page.reload();
    await push(page, 7);
    await expectStatus(page, 'Column 7 has no blue tile to shove.');
    await button(page, 'Try again').click();
    await page.keyboard.press('+');
    await push(page, 3);
    await expectStatus(page, "your own tile carries Blue's line across");
    await button(page, 'Try again').click();
    await page.keyboard.press('|');
    for (const lane of [3, 4]) {
      await push(page, lane);
      await button(page, 'Next').click();
    }
    await push(page, 5);
    await button(page, 'Play your first game').click();
    await expectText(page.locator('.seat.blue'), 'easy');
    await page.goto(url);
    await link(page, 'Learn in a minute').waitFor();
  });

  test('keeps a miss through a reload, and in a second tab', async () => {
    const { url, daily } = await onMonday();
    const page = await openPerson(url, { timezoneId: 'UTC' });
    await link(page, 'Daily puzzle').click();
    const { number } = await daily();
    await miss(page, number);
    await page.reload();
    await expectFigures(page, '0 1');
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await button(tab, 'Try again').click();
    await expectPly(page, 0);
  });

  test('finishes a puzzle after midnight, shares it, and keeps the streak', async () => {
    const { service, url, daily } = await onMonday();
    const page = await openPerson(`${url}/puzzles`, { timezoneId: 'UTC' });
    const { number } = await daily();
    await miss(page, number);
    await button(page, 'Try again').click();
    await service.skip(DAY_MS);
    await page.clock.setFixedTime(Date.now() + DAY_MS);
    await button(page, 'Open the new puzzle').waitFor();
    await solve(page, number);
    expect(await page.getByRole('textbox').inputValue()).toMatch(/win in 2 .* with 1 miss\. Streak: 1 day\./);
    await button(page, 'Copy').click();
    await button(page, 'Copied').waitFor();
    await expectAccessible(page);
    await button(page, 'Open the new puzzle').click();
    await solve(page, (await daily()).number);
    await expectFigures(page, '2 0');
  });

  test('has a run, which three misses end', async () => {
    const { url } = await onMonday();
    const page = await openPerson(`${url}/puzzles`, { timezoneId: 'UTC' });
    await link(page, 'Puzzle run').click();
    await expectFigures(page, '0 3 0');
    const dealt = () => page.evaluate(() => JSON.parse(localStorage['duelhall:run']).dealt.at(-1));
    await solve(page, await dealt());
    await button(page, 'Next puzzle').click();
    await miss(page, await dealt());
    await page.reload();
    await button(page, 'Try again').click();
    await miss(page, await dealt());
    await button(page, 'Try again').click();
    await button(page, /^Show the lane/).click();
    await expectStatus(page, 'The best move is in');
    await button(page, 'Start a new run').click();
    await expectFigures(page, '0 3 1');
  });

  test('gets the streak back when the browser has lost its storage', async () => {
    const { url, daily } = await onMonday();
    const page = await openPerson(`${url}/puzzles`, { timezoneId: 'UTC' });
    await solve(page, (await daily()).number);
    await expectFigures(page, '1 0');
    // The cookie brings the person back, and the server their progress.
    await expect.poll(() => page.evaluate(() => localStorage['duelhall:progress-unsent'])).toBe('[]');
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${url}/puzzles`);
    await expectFigures(page, '1 0');
  });
});
