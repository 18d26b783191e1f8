import { expect, test } from 'vitest';
import { button, describeInBrowser, expectText, openPerson, PHONE } from '../../support/browser.js';
import { startService } from '../../support/service.js';
import {
  choose,
  expectPly,
  expectStatus,
  hostLabyrinth,
  lane,
  push,
  pushAt,
  seatBlue,
  setHidden,
  startGame,
  surrender,
} from './rooms.js';

const prompt = (page) => page.locator('.prompt');

async function secondsOn(page, side: string) {
  const [minutes, seconds] = (await page.locator(`.seat.${side} .clock`).textContent()).split(':');
  return Number(minutes) * 60 + Number(seconds);
}

describeInBrowser('a game between two people', () => {
  test('is set up with a side and a clock, and a rematch swaps sides, keeps score and keeps watchers', async () => {
    const host = await openPerson((await startService()).url, { name: 'Ada' });
    await button(host, 'Play the Labyrinth').click();
    for (const choice of ['A friend', 'Blue', '3+2']) await choose(host, choice);
    await button(host, 'Open the room').click();
    await expectText(host.locator('.seat.blue'), /Blue, you.*3:00/);
    const friend = await openPerson(host.url(), { name: 'Bram' });
    await button(friend, 'Play as Red').click();
    const watcher = await openPerson(host.url());

    await surrender(friend);
    await button(friend, 'Rematch').click();
    await button(host, 'Accept').click();
    await expectText(watcher.locator('.seat.red'), /Ada.*Score: 1/);
    await expectText(watcher.locator('.seat.blue'), /Bram.*Score: 0/);
    await push(host, 2);
    await expectPly(watcher, 1);
  });

  test('can leave the side to a lot, which the server draws', async () => {
    const frames = [];
    const prepare = async (page) =>
      page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => frames.push(payload)));
    const host = await openPerson((await startService()).url, { prepare });
    await button(host, 'Play the Labyrinth').click();
    for (const choice of ['A friend', 'By lot']) await choose(host, choice);
    await button(host, 'Open the room').click();
    await expectText(host.locator('.seat'), /(Red|Blue), you/);
    expect(frames.find((frame) => frame.includes('room:create'))).toContain('"side":"lot"');
  });

  test('plays a premove once when its turn comes, and none that was called off or has lapsed', async () => {
    const { host, blue } = await startGame();
    await host.getByLabel(/^Premoves/).check();
    async function premove(lane: number) {
      await expectStatus(host, 'Blue to move');
      await push(host, lane);
      await expectStatus(host, `Premove: column ${lane}.`);
    }
    await push(host, 2);
    await premove(3);
    await choose(host, 'cross');
    await pushAt(blue, 1, 1);
    expect((await blue.until(({ play }) => play.moves.length === 3)).play.moves[2].tile).toBe('+');
    await expectPly(host, 3);

    await premove(4);
    await host.keyboard.press('Escape');
    await pushAt(blue, 3, 1);
    await expectStatus(host, 'Your turn');
    await push(host, 5);

    await premove(6);
    await button(host, 'Take back').click();
    await blue.until(({ play }) => play.offer !== null);
    await blue.send({ type: 'accept', offer: 'takeback' });
    await expectStatus(host, 'Your turn');
    await push(host, 7);
    await pushAt(blue, 5, 1);
    await expectStatus(host, 'Your turn');
    expect(blue.state.play.moves.map(({ lane }) => lane)).toEqual([2, 1, 3, 1, 7, 1]);
  });

  test('keeps a premove that a finger taps twice, and has a button to call it off', async () => {
    const { host, blue, play } = await startGame({}, PHONE);
    await host.getByLabel(/^Premoves/).check();
    await play(1);
    await expectStatus(host, 'Blue to move');
    await lane(host, 2).tap();
    await button(host, 'Call it off').tap();
    await expectStatus(host, 'Red pushed');
    for (const _ of ['preview', 'push']) await lane(host, 3).tap();
    await expectStatus(host, 'Premove: column 3.');
    await pushAt(blue, 1, 1);
    await blue.until(({ play }) => play.moves[2]?.lane === 3);
  });

  test('has takebacks and draws, by consent', async () => {
    const { host, blue } = await startGame();
    await push(host, 2);
    await button(host, 'Take back').click();
    await blue.until(({ play }) => play.offer !== null);
    await blue.send({ type: 'accept', offer: 'takeback' });
    await expectPly(host, 0);

    const toasts = host.locator('.toasts');
    await push(host, 2);
    await button(host, 'Take back').click();
    await button(host, 'Withdraw').click();
    await expectText(toasts, 'You withdrew your offer.');
    await blue.send({ type: 'offer', offer: 'draw' });
    await pushAt(blue, 1, 1);
    await push(host, 2);
    await expectText(toasts, 'The offer of a draw has lapsed.');

    await button(host, 'Offer draw').click();
    await blue.until(({ play }) => play.offer !== null);
    await blue.send({ type: 'decline', offer: 'draw' });
    await expectText(toasts, 'No draw this time.');
    await expectText(host.locator('.buttons + .hint'), 'You can offer a draw again after the next move.');
    expect(await button(host, 'Offer draw').isDisabled()).toBe(true);
    await blue.send({ type: 'offer', offer: 'draw' });
    await expectText(prompt(host), 'Your opponent asks for a draw.');
    await button(host, 'Accept').click();
    await expectStatus(host, 'Drawn by agreement.');
    await expectText(host.locator('.seat.red'), 'Score: ½');
  });

  test('brings an offer into view on a small phone, clear of the seats', async () => {
    const { host, blue, play } = await startGame(
      { clock: { baseMs: 600_000 } },
      { ...PHONE, viewport: { width: 320, height: 600 } },
    );
    await play(1, 1);
    await blue.until(({ play }) => play.moves.length === 2);
    await blue.send({ type: 'offer', offer: 'takeback' });
    const { y, height } = await prompt(host).boundingBox();
    expect(y + height).toBeLessThanOrEqual((await host.locator('.seats').boundingBox()).y);
  });

  test('counts down rightly on a device whose clock is five minutes fast', async () => {
    const prepare = (page) => page.clock.setSystemTime(Date.now() + 300_000);
    const { host, play } = await startGame({ clock: { baseMs: 600_000 } }, { prepare });
    await play(1, 1);
    await expect.poll(() => secondsOn(host, 'red')).toBeLessThan(599);
    expect(await secondsOn(host, 'red')).toBeGreaterThan(450);
    expect(await secondsOn(host, 'blue')).toBe(600);
  });

  test('is lost on time', async () => {
    const { host, play } = await startGame({ clock: { baseMs: 1000 } });
    await play(1, 1);
    await expectStatus(host, /You lose.*Red ran out of time/);
    expect(await secondsOn(host, 'red')).toBe(0);
  });

  test('calls a player in another tab by its title and a chime, from the first turn on', async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        const { start } = OscillatorNode.prototype;
        window.notesPlayed = 0;
        OscillatorNode.prototype.start = function (at) {
          window.notesPlayed += 1;
          start.call(this, at);
        };
      });
    const game = await hostLabyrinth({}, { prepare });
    const { host } = game;
    const takeNotes = () => host.evaluate(() => [notesPlayed, Object.assign(window, { notesPlayed: 0 })][0]);
    const expectCalled = () => expect.poll(() => host.title()).toMatch(/^Your turn · The Labyrinth/);
    await host.getByLabel('Chime on my turn').check();
    await takeNotes();
    await setHidden(host, true);
    const blue = await seatBlue(game);
    await expectCalled();
    expect.soft(await takeNotes()).toBeGreaterThan(0);

    await host.getByLabel('Chime on my turn').uncheck();
    await push(host, 1);
    await expect.poll(() => host.title()).toMatch(/^The Labyrinth/);
    await pushAt(blue, 1, 1);
    await expectCalled();
    expect(await takeNotes()).toBe(0);

    // iOS plays nothing unless sound was started during a gesture since the page loaded.
    await host.getByLabel('Chime on my turn').check();
    await push(host, 1);
    await expectPly(host, 3);
    await host.reload();
    await host.evaluate(() => {
      const { resume } = AudioContext.prototype;
      AudioContext.prototype.resume = function () {
        window.resumedIn ??= window.event?.type;
        return resume.call(this);
      };
    });
    await host.locator('.seats').click();
    expect(await host.evaluate(() => resumedIn)).toBe('click');
  });

  test('has reactions, which can be muted', async () => {
    const { host, blue } = await startGame();
    const heard = [];
    blue.on('reaction', (reaction) => heard.push(reaction));
    await button(host, 'Good luck').click();
    await expect.poll(() => heard).toEqual(['good_luck']);
    await blue.react('thanks');
    await expectText(host.locator('.bubbles'), 'Bram: Thanks');

    await host.getByLabel('Mute reactions').check();
    await expectText(host.locator('.bubbles'), /^$/);
    await blue.react('wow');
    // The offer comes after the reaction, on the same connection.
    await blue.send({ type: 'offer', offer: 'draw' });
    await prompt(host).waitFor();
    expect(await host.locator('.bubbles').textContent()).toBe('');
  });

  test("keeps reactions clear of a phone's buttons, board, clocks and notices", async () => {
    const clock = { baseMs: 300_000, incrementMs: 0 };
    const game = await hostLabyrinth({ clock }, PHONE);
    const blue = await seatBlue(game, 'W'.repeat(24));
    await button(game.host, 'Surrender').waitFor();
    for (const reaction of ['wow', 'thanks', 'good_luck'] as const) await blue.react(reaction);
    const bubble = game.host.locator('.bubbles p', { hasText: 'Good luck' });
    const covered = await bubble.evaluate(({ parentElement: bubbles }) => {
      const { left, right, top, bottom } = bubbles.getBoundingClientRect();
      return [...document.querySelectorAll('button, a, label, .seat, .board-frame, .toasts p')]
        .filter((element) => {
          const box = element.getBoundingClientRect();
          return box.left < right && box.right > left && box.top < bottom && box.bottom > top;
        })
        .map(({ textContent }) => textContent);
    });
    expect(covered).toEqual([]);
  });
});
