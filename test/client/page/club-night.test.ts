import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newSecret } from '../../../client/link.js';
import {
  button,
  DESKTOP,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import { spawnServer } from '../../support/server.js';
import { startService } from '../../support/service.js';
import { hostRoom, openAs } from './rooms.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const radio = (page, name) => page.getByRole('radio', { name });

async function enter(url, name, house) {
  const phone = await openPerson(url, PHONE);
  await phone.getByLabel('Your name', { exact: true }).fill(name);
  await phone.getByRole('group', { name: 'Your house' }).getByRole('radio', { name: house }).check();
  await button(phone, 'Enter').tap();
  await expectText(phone.locator('.entered'), `${name}, you are in ${house}`);
  return phone;
}

async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name, exact: true }).click(),
  ]);
  return readFileSync(await file.path(), 'utf8');
}

/** A night that Ada and Bram have entered, all without pages. `open` gives one of them a page. */
async function openNight(request = {}) {
  const { url } = await startService();
  const tokens = { host: newSecret(), ada: newSecret(), bram: newSecret() };
  const halls = Object.values(tokens).map((token) => openHall(url, { token }));
  const code = await halls[0].create({ game: 'club', twists: false, tickMs: 20, ...request });
  const [room, ada, bram] = await Promise.all(halls.map((hall) => hall.join(code, 'club')));
  await ada.send({ type: 'enter', name: 'Ada', house: 'G' });
  await bram.send({ type: 'enter', name: 'Bram', house: 'S' });
  const link = `${url}/r/${code}`;
  const open = (who: string, query = '') => openAs(tokens[who], link + query, who === 'host' ? {} : PHONE);
  async function playTournament() {
    await room.send({ type: 'open_deployment' });
    await room.send({ type: 'reveal' });
    await room.until(({ play }) => play.phase === 'finished');
  }
  return { link, room, ada, bram, open, playTournament };
}

const SQUAD = [17, 2, 1].map((energy) => ({ energy, lane: 4 }));
const PROJECTOR = '?view=projector';

describeInBrowser('a club night', () => {
  test('is opened from the home page, with twists, and a QR code on its projector', async () => {
    const server = await spawnServer({ flags: ['--public-url', 'http://hall.example'] });
    const host = await openPerson(server.url);
    await button(host, 'Open a club night').click();
    const [projector] = await Promise.all([
      host.context().waitForEvent('page'),
      host.getByText('Open the projector view').click(),
    ]);
    await projector.getByRole('img', { name: 'QR code' }).waitFor();
    const twists = host.getByLabel('Give each tournament a twist');
    expect(await twists.isChecked()).toBe(true);
    await twists.click();
    await expect.poll(() => twists.isChecked()).toBe(false);
  });

  test('shows a typed name as text, until the host changes it', async () => {
    const { link, open } = await openNight();
    const host = await open('host');
    const projector = await open('host', PROJECTOR);
    const second = await enter(link, MARKUP, 'Slytherin');
    await expectText(projector.locator('.roll'), MARKUP);
    await button(host, MARKUP).click();
    await host.getByLabel('Name', { exact: true }).fill('Dara');
    await button(host, 'Save').click();
    await expectText(second.locator('.entered'), 'Dara, you are in Slytherin');
    for (const page of [host, projector, second]) await expectAccessible(page);
  });

  test("shows a plan to its house alone, and not to a projector in a housemate's browser", async () => {
    const { room, open } = await openNight();
    const host = await open('host');
    const projector = await host.context().newPage();
    const frames = [];
    projector.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
    await projector.goto(host.url() + PROJECTOR);
    const [first, second] = [await open('ada'), await open('bram')];
    await button(host, 'Enter yourself').click();
    await host.getByLabel('Your name', { exact: true }).fill('Cleo');
    await host.getByRole('dialog').getByRole('radio', { name: 'Gryffindor' }).check();
    await button(host, 'Enter').click();
    await room.until(({ play }) => play.entrants.length === 3);
    await button(host, 'Start deployment').click();
    await button(first, 'Put dueler 1 at (0, 4)').tap();
    await first.getByLabel('Energy of dueler 1').fill('17');
    await button(first, 'Ready').tap();
    await expectText(projector.locator('.entrant.ready'), 'Ada');
    await expectText(host.locator('.token'), /17Ada/);
    await expect.poll(() => second.locator('.token').count()).toBe(3);
    expect(await projector.locator('button:not(.language), a, input, .token').count()).toBe(0);
    await expect.poll(() => frames.join()).toContain('planned');
    expect(frames.join()).not.toContain('lane');
  });

  test('keeps a ready plan through a reload, and does not send it again', async () => {
    const { room, ada, open } = await openNight({ tickMs: 5000 });
    await room.send({ type: 'open_deployment' });
    const first = await open('ada');
    await first.getByLabel('Energy of dueler 1').fill('17');
    await button(first, 'Ready').tap();
    await ada.until(({ play }) => play.ready.length === 1);
    const sentByFirst = [];
    first.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sentByFirst.push(payload)));
    await first.reload();
    await button(first, 'You are ready. Think again?').waitFor();
    expect(await first.getByLabel('Energy of dueler 1').inputValue()).toBe('17');
    await expectAccessible(first);
    await expectNoSidewaysScroll(first);
    await room.send({ type: 'reveal' });
    await expect.poll(() => first.locator('.token.own').count()).toBe(3);
    expect(sentByFirst.join(), 'a plan sent after the reveal').not.toContain('deploy');
  });

  test('is revealed early by its host, with computers to level the houses', async () => {
    const { room, open } = await openNight({ tickMs: 5000 });
    await room.send({ type: 'enter', name: 'Cleo', house: 'G' });
    await room.send({ type: 'open_deployment' });
    await room.send({ type: 'deploy', squad: SQUAD, ready: true });
    const host = await open('host');
    const projector = await open('host', PROJECTOR);
    await button(host, 'Add 30 seconds').click();
    await button(host, 'Reveal now').click();
    await expectText(host.getByRole('dialog'), 'Not ready yet: 2 entrants.');
    await button(host, 'Yes, reveal').click();
    await expect.poll(() => projector.locator('.token').count()).toBe(24);
    await expectText(projector.locator('.token bdi'), /CPU [GRHS]\d/);
    await radio(host, 'Blitz').click();
    await room.until(({ play }) => play.tickMs < 5000);
  });

  test('tells how a tournament went, on the projector, a phone and in files', async () => {
    const { room, ada, open } = await openNight();
    const host = await open('host');
    const projector = await open('host', PROJECTOR);
    const first = await open('ada');
    await radio(first, 'Gryffindor').tap();
    await room.until(({ play }) => ada.you in play.predictions);
    await room.send({ type: 'open_deployment' });
    await ada.send({ type: 'deploy', squad: SQUAD });
    await room.send({ type: 'reveal' });
    await expectText(
      projector.locator('.wing'),
      /The House Cup after 1 of 3.*The only prediction was (right|wrong)/,
    );
    await expectText(
      first.locator('.own-duelers'),
      /^(Ada \d of Gryffindor(Scored a point|Beaten by).+){3}$/,
    );
    await expectText(first.locator('.panel'), /You were right!|Not this time\./);
    expect(await download(first, 'Roster')).toContain('Ada 1 G 17 0 4\n');
    expect(await download(host, 'All standings as CSV')).toContain('"Bram","Slytherin"');
    for (const page of [projector, first]) await expectAccessible(page);
    await expectNoSidewaysScroll(first);
  });

  test('goes on to a next tournament, and to the finale when the host ends the cup', async () => {
    const { room, ada, open, playTournament } = await openNight();
    await playTournament();
    const host = await open('host');
    const projector = await open('host', PROJECTOR);
    const second = await open('bram');
    await button(host, 'Next tournament').click();
    await button(second, 'Ready').click();
    await ada.until(({ play }) => play.stage === 'deployment');
    await ada.send({ type: 'deploy', squad: SQUAD, ready: true });
    await room.until(({ play }) => play.cup.played === 2);
    await button(host, 'End the cup').click();
    await button(host, 'On to the finale').click();
    for (const page of [projector, second])
      await expectText(page.locator('.finale'), /(wins|share) the House Cup/);
    await expectText(second.locator('.panel'), 'Final standings, after 2 tournaments');
    await expectAccessible(projector);
  });

  test('keeps the last finale as a replay once a new cup has begun', async () => {
    const { room, open, playTournament } = await openNight();
    await playTournament();
    await room.send({ type: 'finish_cup' });
    const host = await open('host');
    const second = await open('bram');
    await button(host, 'Start a new cup').click();
    await expectText(host.getByRole('dialog'), 'start from nothing');
    await button(host, 'Yes, start a new cup').click();
    await second.getByRole('link', { name: 'See how the last tournament ended' }).tap();
    await expectText(second.locator('.finale'), /(wins|share) the House Cup/);
    await button(second, 'To the start').tap();
    await expectText(second.locator('.moment'), 'Replay, at the start');
    await button(second, 'To the end').tap();
    await second.locator('.finale').waitFor();
  });

  test('tells a phone that the host has deleted it', async () => {
    const { open } = await openNight();
    const host = await open('host');
    const first = await open('ada');
    await first.locator('.entered').waitFor();
    await button(host, 'Delete room').click();
    await button(host, 'Delete for everybody').click();
    await expectText(first.locator('main'), 'The room was deleted.');
  });

  test('keeps what a latecomer has typed, and tells them that no tournament is to come', async () => {
    const { link, room } = await openNight({ tournaments: 1 });
    const phone = await openPerson(link, PHONE);
    const name = phone.getByLabel('Your name', { exact: true });
    await radio(phone.getByRole('group', { name: 'Your house' }), 'Ravenclaw').check();
    await name.pressSequentially('Cl');
    await room.send({ type: 'open_deployment' });
    await phone.getByRole('heading', { name: 'Enter for the next cup' }).waitFor();
    await phone.keyboard.type('eo');
    await phone.reload();
    await button(phone, 'Enter').tap();
    await expectText(phone.locator('.entered'), /Cleo, you are in Ravenclaw.*no tournament to come/);
    await room.send({ type: 'reveal' });
    await expectText(phone.locator('.standings'), 'Ada');
    expect(await phone.locator('.standings').allTextContents()).not.toContainEqual(
      expect.stringContaining('Cleo'),
    );
  });

  test('keeps an unfinished plan through a reload', async () => {
    const { room, open } = await openNight();
    await room.send({ type: 'open_deployment' });
    const phone = await open('bram');
    const slider = (number) => phone.getByLabel(`Energy of dueler ${number}`);
    for (const [index, energy] of ['12', '6', '2'].entries()) await slider(index + 1).fill(energy);
    await phone.reload();
    await slider(1).waitFor();
    await expectText(phone.locator('.squad li > b'), /^12\n6\n2$/);
  });

  test('shows the host who is away, and hands hosting only to one who is there', async () => {
    const { room, bram, open } = await openNight();
    await room.send({ type: 'open_deployment' });
    const host = await open('host');
    bram.leave();
    await expectText(host.locator('.awaited'), 'Still planning: Ada.Away, and not ready: Bram.');
    await button(host, /^Bram.*away$/).click();
    expect(await button(host, 'Hand over hosting').isDisabled()).toBe(true);
    await open('bram');
    await button(host, 'Hand over hosting').click();
    await expectText(host.getByRole('dialog'), 'only they can hand hosting back');
    await button(host, 'Cancel').click();
    expect(room.state.host).toBe(room.you);
  });

  test('reveals the latest plan of one whose slider never rests', async () => {
    const { room, open } = await openNight();
    await room.send({ type: 'open_deployment' });
    const phone = await open('bram');
    const slider = (number) => phone.getByLabel(`Energy of dueler ${number}`);
    const before = room.seq;
    await slider(1).evaluate((input) => {
      setInterval(() => {
        input.value = input.value === '19' ? '18' : '19';
        input.dispatchEvent(new Event('input', { bubbles: true }));
      }, 30);
    });
    await room.until(() => room.seq > before + 1);
    await room.send({ type: 'reveal' });
    const { deployed } = room.state.play;
    expect(deployed.find(({ entrant, member }) => entrant === 2 && member === 1).energy).toBeGreaterThan(17);
  });

  test('asks the host before a removal, and tells the one who is removed', async () => {
    const { room, open, playTournament } = await openNight();
    await playTournament();
    const host = await open('host');
    const phone = await open('bram');
    await button(host, 'Bram').click();
    await button(host, 'Remove from the club').click();
    await expectText(host.getByRole('dialog'), /Remove Bram\?.*You can undo this/);
    expect([room.state.host, room.state.play.entrants.length]).toEqual([room.you, 2]);
    await button(host, 'Yes, remove').click();
    await expectText(phone.locator('.notice'), 'The host has removed you.');
  });

  test('fits a class of 35 on the projector, with whole names and all who tie for first', async () => {
    const server = await startService();
    const hall = openHall(server.url);
    const code = await hall.create({ game: 'club', twists: false, squadSize: 1, energy: 0, tickMs: 20 });
    const room = await hall.join(code, 'club');
    const projector = await openPerson(`${server.url}/r/${code}?view=projector`);
    async function admit(from: number, to: number) {
      for (let number = from; number < to; number++)
        await (await openHall(server.url).join(code)).send({
          type: 'enter',
          name: `Maximiliana Smith${number}`,
        });
    }
    async function expectAllInView(selector: string, count: number) {
      await expect.poll(() => projector.locator(selector).count()).toBe(count);
      const cutOff = (elements) =>
        elements
          .filter((element) => {
            const { right, bottom } = element.getBoundingClientRect();
            const cell = element.closest('th, li').getBoundingClientRect();
            return (
              element.scrollWidth > element.clientWidth || right > cell.right + 1 || bottom > innerHeight
            );
          })
          .map(({ textContent }) => textContent);
      await expect.poll(() => projector.locator(selector).evaluateAll(cutOff)).toEqual([]);
    }
    // With no energy every duel is a tie, so all eight score.
    await admit(0, 8);
    await room.send({ type: 'open_deployment' });
    await room.send({ type: 'reveal' });
    for (const viewport of [{ width: 1024, height: 768 }, DESKTOP.viewport]) {
      await projector.setViewportSize(viewport);
      await expectAllInView('.standings .fitted span', 8);
      await expectAllInView('.standings .with-emblem', 12);
    }
    await room.send({ type: 'finish_cup' });
    await projector.setViewportSize({ width: 1024, height: 768 });
    await expectAllInView('.halves .fitted span', 8);
    await projector.setViewportSize(DESKTOP.viewport);
    await room.send({ type: 'new_cup' });
    await admit(8, 35);
    await room.send({ type: 'open_deployment' });
    await expectAllInView('.roll .fitted span', 35);
  });

  test('stays in play on the home page in mid-cup, and the next night offers the name that was typed', async () => {
    const server = await startService();
    const hall = await openHall(server.url);
    const open = async () => hall.join(await hall.create({ game: 'club', twists: false, tickMs: 20 }));
    const [night, next] = [await open(), await open()];
    const phone = await openPerson(`${server.url}/r/${next.code}`, PHONE);
    const name = phone.getByLabel('Your name', { exact: true });
    expect(await name.inputValue()).toBe('');
    await phone.goto(`${server.url}/r/${night.code}`);
    await name.fill('Ada');
    await button(phone, 'Enter').tap();
    await expectText(phone.locator('.entered'), 'Ada, you are in');
    await night.send({ type: 'open_deployment', gameNumber: 1 });
    await night.send({ type: 'reveal', gameNumber: 1 });
    await expect.poll(() => night.summary.status).toBe('finished');

    await phone.goto(server.url);
    const row = phone.getByRole('link', { name: night.code });
    await expectText(row, 'In play');
    await night.send({ type: 'finish_cup', gameNumber: 1 });
    await phone.reload();
    await expectText(row, 'See results');
    await phone.goto(`${server.url}/r/${next.code}`);
    expect(await name.inputValue()).toBe('Ada');
  });

  test('tells two entrants of one name apart', async () => {
    const { host, link } = await hostRoom({ game: 'club', twists: false });
    await enter(link, 'Max', 'Hufflepuff');
    const second = await openPerson(link, PHONE);
    await second.getByLabel('Your name', { exact: true }).fill('Max');
    await button(second, 'Enter').tap();
    await expectText(second.locator('.entered'), /Max II, you are in.*add an initial/);
    await button(host, 'Max II').click();
    await host.getByRole('dialog', { name: 'Max II' }).getByLabel('Name', { exact: true }).fill('Max B');
    await button(host, 'Save').click();
    await expectText(second.locator('.entered'), 'Max B, you are in');
    await button(host, 'Max').waitFor();
  });
});

describeInBrowser('a duel room, for teaching', () => {
  test('has a roster editor, a replay that explains each duel, plots and exports', async () => {
    const server = await startService();
    const host = await openPerson(server.url);
    await button(host, 'Host a duel').click();
    await host.getByLabel('Roster', { exact: true }).fill('Half G line');
    await expectText(host.getByRole('alert'), 'Line 1');
    await host.reload();
    expect(await host.getByLabel('Roster', { exact: true }).inputValue()).toBe('Half G line');
    await button(host, 'Edit on the grid, or at random').click();
    await button(host, 'Random roster').click();
    await expect.poll(() => host.locator('.token').count()).toBe(16);
    await button(host, 'Clear the grid').click();
    for (const [house, name, energy, square] of [
      ['Gryffindor', '=Harry', '10', '(0, 5)'],
      ['Ravenclaw', 'Mistake', '1', '(2, 2)'],
      ['Slytherin', 'Draco', '8', '(9, 5)'],
    ]) {
      await radio(host, house).check();
      await host.getByLabel('Name', { exact: true }).fill(name);
      await host.getByLabel('Energy', { exact: true }).fill(energy);
      await button(host, `${square}: empty`).click();
    }
    await radio(host, 'Remove').check();
    await button(host, '(2, 2): Mistake').click();
    expect(await host.getByLabel('Roster', { exact: true }).inputValue()).toBe(
      '=Harry G 10 0 5\nDraco S 8 9 5\n',
    );
    await expectAccessible(host);

    await radio(host, 'Blitz').click();
    await button(host, 'Start').click();
    await host.getByRole('img', { name: 'Energy by round. Gryffindor: 10, 10, 10, 10, 10, 2, 2,' }).waitFor();
    expect(await download(host, 'CSV')).toContain(`"'=Harry",0,"Gryffindor"`);
    expect(JSON.parse(await download(host, 'JSON')).statistics.winningHouses).toEqual(['G']);

    const projector = await openPerson(`${host.url()}?view=projector`);
    await host.getByLabel('Show my replay on the projector').check();
    await button(host, 'To the start').click();
    for (let step = 0; step < 10; step++) await host.keyboard.press('ArrowRight');
    await expectText(host.locator('.moment'), '=Harry wins, with 2 energy left.');
    await expectText(projector.locator('.reasons'), '10 beats 8.');
    await host.reload();
    await expectText(host.locator('.moment'), /Replay of round 5.*=Harry wins/);
    expect(await host.getByLabel('Show my replay on the projector').isChecked()).toBe(true);
    await button(host, 'Why?').click();
    await expectText(
      host.getByRole('dialog'),
      /Draco had not moved yet.*10 beats 8\. =Harry keeps 10 − 8 = 2/,
    );
    await expectAccessible(host);
    await host.keyboard.press('Escape');
    await expectText(host.locator('.commentary'), 'Beginning round 10');
    await button(host, 'Back').click();
    for (const page of [host, projector])
      await expectText(page.locator('.moment'), '=Harry moves to (5, 5).');
    await expectText(host.locator('.commentary [aria-current]'), '=Harry moves to (5, 5).');
    await host.getByLabel('Show my replay on the projector').uncheck();
    await projector.locator('.curtain').waitFor();
    await expectText(host.locator('.moment'), 'Replay of round 5');
    await button(host, 'Back to the result').click();
    await host.locator('.curtain').waitFor();
  });
});
