import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { connect } from '../../../client/index.js';
import { newSecret } from '../../../client/link.js';
import { pushCommand } from '../../../games/labyrinth/room/fold.js';
import { STRAIGHT_TILE, sideToMove } from '../../../games/labyrinth/rules.js';
import { button, expectText, openPerson } from '../../support/browser.js';
import { EMPTY_BOARD } from '../../support/samples.js';
import { startService } from '../../support/service.js';

function connectAs(url: string, name: string, token = newSecret()) {
  const hall = connect(url, { token, name });
  onTestFinished(() => hall.close());
  return hall;
}

/** A page of the person who has this token. */
export const openAs = (token: string, link: string, person = {}) =>
  openPerson(link, {
    ...person,
    prepare: (page) =>
      page.addInitScript(
        (json) => location.host && localStorage.setItem('duelhall:token', json),
        JSON.stringify(token),
      ),
  });

/** A new server with one room, and its host's page. `person` is as for `openPerson`, and `start` makes the server: `spawnServer` for one that can be killed. */
export async function hostRoom(
  request,
  { name = 'Ada', prepare = undefined, start = startService, ...person } = {},
) {
  const server = await start();
  const token = newSecret();
  const maker = connectAs(server.url, name, token);
  const code = await maker.create(request);
  maker.close();
  const link = `${server.url}/r/${code}`;
  const host = await openPerson(link, {
    ...person,
    name,
    async prepare(page) {
      await page.addInitScript(
        (json) => location.host && localStorage.setItem('duelhall:token', json),
        JSON.stringify(token),
      );
      await prepare?.(page);
    },
  });
  await host.locator('main:is(.room, .contest)').waitFor();
  /** The host without a page, to get a game to where a test begins. */
  const followAsHost = () => connectAs(server.url, name, token).join(code);
  return { server, code, link, host, followAsHost };
}

export const hostLabyrinth = (request = {}, person = {}) =>
  hostRoom({ game: 'labyrinth', opponent: 'human', board: EMPTY_BOARD, ...request }, person);

export const hostDuel = (roster: string, tickMs: number, person = {}) =>
  hostRoom({ game: 'duel', roster, tickMs }, person);

/** Takes Blue's seat without a page, which costs far less than another browser. */
export async function seatBlue({ server, code }, name = 'Bram') {
  const room = await connectAs(server.url, name).join(code, 'labyrinth');
  await room.send({ type: 'sit', side: 'blue' });
  return room;
}

/** The host's page as Red, against a Blue without one. `play` makes the next moves for both sides. */
export async function startGame(request = {}, person = {}) {
  const hosted = await hostLabyrinth(request, person);
  const blue = await seatBlue(hosted);
  await expectStatus(hosted.host, 'Your turn');
  async function play(...lanes: number[]) {
    const red = await hosted.followAsHost();
    for (const lane of lanes) {
      const ply = Math.max(red.state.play.moves.length, blue.state.play.moves.length);
      await pushAt(sideToMove(ply) === 'red' ? red : blue, ply, lane);
    }
    red.leave();
  }
  return { ...hosted, blue, play };
}

/** Waits until `ply` is to be played, and pushes that side's straight tile. */
export async function pushAt(room, ply: number, lane: number) {
  const { play } = await room.until(({ play }) => play.moves.length === ply);
  await room.send(pushCommand(play, { lane, tile: STRAIGHT_TILE[sideToMove(ply)] }));
}

/** On the empty board, Red fills column 7 while Blue pushes into row 1. */
export const RED_WINS = [7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7];

export async function joinAsBlue(link: string, person = {}) {
  const page = await openPerson(link, { name: 'Bram', ...person });
  await button(page, /^Play as Blue/).click();
  await expectText(page.locator('.seat.blue'), 'Blue, you');
  return page;
}

export const lane = (page: Page, number: number) => page.locator('.lanes button').nth(number - 1);
/** Playwright waits for the lane to be enabled, which is when it is this player's turn. */
export const push = (page: Page, number: number) => lane(page, number).click();
/** Not of the home page's demonstration, which is there until the room has opened. */
export const cellsOn = (page: Page) =>
  page.locator('.board-frame .maze:not(.showcase *)').getAttribute('data-cells');
export const expectPly = (page: Page, ply: number) =>
  expect.poll(() => page.locator('.board-frame').getAttribute('data-ply')).toBe(String(ply));
export const expectStatus = (page: Page, text: string | RegExp) =>
  expectText(page.locator('.status-line'), text);
export const expectPhase = (page: Page, phase: string) => page.locator(`[data-phase=${phase}]`).waitFor();
export const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).click();
export const playOf = async ({ server, code }) => (await server.json(`/api/rooms/${code}/state`)).state.play;

export async function surrender(page: Page) {
  await button(page, 'Surrender').click();
  await button(page, 'Yes, surrender').click();
}

/** A headless tab is never in the background, so this tells the page that it is. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

export async function dropFile(page: Page, bytes: Uint8Array) {
  return page.evaluate(
    (values) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(values)], 'dropped.txt'));
      const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
      return { isLeftToBrowser: document.body.dispatchEvent(drop) };
    },
    [...bytes],
  );
}

export const chooseFile = (page: Page, label: string, text: string) =>
  page
    .getByLabel(label)
    .setInputFiles({ name: 'board.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

export async function downloadedBy(page: Page, click: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}
