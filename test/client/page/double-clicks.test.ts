import { expect, test } from 'vitest';
import { button, describeInBrowser, openPerson, PHONE } from '../../support/browser.js';
import { sampleRoster } from '../../support/samples.js';
import {
  expectPly,
  expectStatus,
  hostDuel,
  hostLabyrinth,
  hostRoom,
  lane,
  playOf,
  push,
  startGame,
} from './rooms.js';

/** The two halves of a double click on one spot, with whatever happens in `between`. */
async function slowDoubleClick(target, between: () => Promise<unknown>) {
  const { mouse } = target.page();
  await target.click();
  await between();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** A page's commands are carried out in order, so after a harmless one any stray one has been too. */
async function settledPlay(game) {
  await game.host.getByLabel('List this room').click();
  await expect.poll(async () => (await game.server.json('/api/rooms')).rooms).toHaveLength(1);
  return playOf(game);
}

describeInBrowser('a double click', () => {
  test('on a lane is one move, even if the computer answers between its halves', async () => {
    const game = await hostLabyrinth({ opponent: 'random' });
    await lane(game.host, 3).dblclick();
    await expectPly(game.host, 2);
    await slowDoubleClick(lane(game.host, 5), () => expectPly(game.host, 4));
    expect((await settledPlay(game)).moves).toHaveLength(4);
  });

  test('by finger is one move, quick or slow', async () => {
    const game = await hostLabyrinth({ opponent: 'random' }, PHONE);
    const { host } = game;
    const { x, y, width, height } = await lane(host, 3).boundingBox();
    const tap = () => host.touchscreen.tap(x + width / 2, y + height / 2);
    await tap();
    await tap();
    await expectPly(host, 2);

    await tap();
    await button(host, 'Push column 3').waitFor();
    await tap();
    await expectPly(host, 4);
    await tap();
    expect((await settledPlay(game)).moves).toHaveLength(4);
  });

  test('on Take back takes one move back', async () => {
    const game = await hostLabyrinth({ opponent: 'random' });
    for (const number of [1, 2]) await push(game.host, number);
    await expectPly(game.host, 4);
    await slowDoubleClick(button(game.host, 'Take back'), () => expectPly(game.host, 2));
    expect((await settledPlay(game)).moves).toHaveLength(2);
  });

  test('on Step is two steps, but on Resume does not go on to pause', async () => {
    const game = await hostDuel(sampleRoster('game3'), 60_000);
    const { host } = game;
    const isIdle = () => host.locator('.pace [aria-disabled=true]').first().waitFor({ state: 'detached' });
    await slowDoubleClick(button(host, 'Step one round'), async () => {
      await expectStatus(host, 'Round 1, paused');
      await isIdle();
    });
    await expectStatus(host, 'Round 2, paused');
    await slowDoubleClick(button(host, 'Resume'), async () => {
      await button(host, 'Pause').waitFor();
      await isIdle();
    });
    expect((await settledPlay(game)).phase).toBe('running');
  });

  test('on a club night opens deployment and no more, and on Ready stays ready', async () => {
    const game = await hostRoom({ game: 'club', twists: false });
    const { host } = game;
    await (await game.followAsHost()).send({ type: 'enter', name: 'Ada' });
    const other = await openPerson(game.link);
    await other.getByLabel('Your name', { exact: true }).fill('Bram');
    await button(other, 'Enter').click();
    await host.getByText('Entrants (2)').waitFor();

    await slowDoubleClick(button(host, 'Start deployment'), () => button(host, 'Ready').waitFor());
    await slowDoubleClick(button(host, 'Ready'), () =>
      host.locator('[aria-disabled=false]', { hasText: 'Think again?' }).waitFor(),
    );
    expect(await settledPlay(game)).toMatchObject({ stage: 'deployment', ready: [1] });
  });

  test("doesn't press what its first half brought under the pointer", async () => {
    const { host } = await startGame();
    const opener = await button(host, 'Surrender').boundingBox();
    // Puts the dialog's Yes where its opener is, as some screen sizes do.
    await slowDoubleClick(button(host, 'Surrender'), () =>
      button(host, 'Yes, surrender').evaluate((yes, { x, y }) => {
        Object.assign(yes.style, { position: 'fixed', left: `${x}px`, top: `${y}px` });
      }, opener),
    );
    expect(await host.getByRole('dialog').count()).toBe(1);
  });
});
