import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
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
import { hostRoom } from './rooms.js';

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

describeInBrowser('a club night', () => {
  test('has a host, a projector and two phones, from entry to the finale', { timeout: 240_000 }, async () => {
    const server = await spawnServer({ flags: ['--public-url', 'http://hall.example'] });
    const host = await openPerson(server.url);
    await button(host, 'Open a club night').click();
    const [projector] = await Promise.all([
      host.context().waitForEvent('page'),
      host.getByText('Open the projector view').click(),
    ]);
    const frames = [];
    projector.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
    await projector.reload();
    await projector.getByRole('img', { name: 'QR code' }).waitFor();

    const first = await enter(host.url(), 'Ada', 'Gryffindor');
    const second = await enter(host.url(), MARKUP, 'Slytherin');
    await expectText(projector.locator('.roll'), MARKUP);
    await button(host, MARKUP).click();
    await host.getByLabel('Name', { exact: true }).fill('Bram');
    await button(host, 'Save').click();
    await expectText(second.locator('.entered'), 'Bram, you are in Slytherin');

    // The host plays too, in the browser that the projector is in.
    await button(host, 'Enter yourself').click();
    await host.getByLabel('Your name', { exact: true }).fill('Cleo');
    await host.getByRole('dialog').getByRole('radio', { name: 'Gryffindor' }).check();
    await button(host, 'Enter').click();
    await radio(first, 'Gryffindor').tap();
    for (const page of [host, projector, first]) await expectAccessible(page);

    // The first twist would cap a dueler's energy.
    const twists = host.getByLabel('Give each tournament a twist');
    expect(await twists.isChecked()).toBe(true);
    await twists.click();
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
    const sentByFirst = [];
    first.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sentByFirst.push(payload)));
    await first.reload();
    await button(first, 'You are ready. Think again?').waitFor();
    expect(await first.getByLabel('Energy of dueler 1').inputValue()).toBe('17');
    await expectAccessible(first);
    await expectNoSidewaysScroll(first);

    await button(host, 'Add 30 seconds').click();
    await button(host, 'Reveal now').click();
    await expectText(host.getByRole('dialog'), 'Not ready yet: 2 entrants.');
    await button(host, 'Yes, reveal').click();
    await expect.poll(() => projector.locator('.token').count()).toBe(24);
    await expect.poll(() => first.locator('.token.own').count()).toBe(3);
    expect(sentByFirst.join(), 'a plan sent after the reveal').not.toContain('deploy');
    await expectText(projector.locator('.token bdi'), /CPU [GRHS]\d/);
    await radio(host, 'Blitz').click();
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

    await button(host, 'Next tournament').click();
    for (const page of [host, first, second]) await button(page, 'Ready').click();
    await button(host, 'End the cup').click();
    await button(host, 'On to the finale').click();
    for (const page of [projector, second])
      await expectText(page.locator('.finale'), /(wins|share) the House Cup/);
    await expectText(second.locator('.panel'), 'Final standings, after 2 tournaments');
    await expectAccessible(projector);

    await button(host, 'Start a new cup').click();
    await expectText(host.getByRole('dialog'), 'start from nothing');
    await button(host, 'Yes, start a new cup').click();
    await second.getByRole('link', { name: 'See how the last tournament ended' }).tap();
    await expectText(second.locator('.finale'), /(wins|share) the House Cup/);
    await button(second, 'To the start').tap();
    await expectText(second.locator('.moment'), 'Replay, at the start');
    await button(second, 'To the end').tap();
    await second.locator('.finale').waitFor();

    await button(host, 'Delete room').click();
    await button(host, 'Delete for everybody').click();
    await expectText(first.locator('main'), 'The room was deleted.');
  });

  test("loses nothing of a phone's entry or plan, and tells it the truth about coming late", async () => {
    const { host, link, followAsHost } = await hostRoom({
      game: 'club',
      twists: false,
      tournaments: 1,
      tickMs: 20,
    });
    const room = await followAsHost();
    await room.send({ type: 'enter', name: 'Ada', house: 'G' });
    const phone = await openPerson(link, PHONE);
    const name = phone.getByLabel('Your name', { exact: true });
    await radio(phone.getByRole('group', { name: 'Your house' }), 'Ravenclaw').check();
    await name.pressSequentially('Br');
    await room.send({ type: 'open_deployment' });
    await phone.getByRole('heading', { name: 'Enter for the next cup' }).waitFor();
    await phone.keyboard.type('am');
    await phone.reload();
    await button(phone, 'Enter').tap();
    await expectText(phone.locator('.entered'), /Bram, you are in Ravenclaw.*no tournament to come/);
    await room.send({ type: 'reveal' });
    await expectText(phone.locator('.standings'), 'Ada');
    expect(await phone.locator('.standings').allTextContents()).not.toContainEqual(
      expect.stringContaining('Bram'),
    );

    await room.send({ type: 'configure', tournaments: 2 });
    await room.send({ type: 'open_deployment' });
    const slider = (number) => phone.getByLabel(`Energy of dueler ${number}`);
    for (const [index, energy] of ['12', '6', '2'].entries()) await slider(index + 1).fill(energy);
    await phone.reload();
    await slider(1).waitFor();
    await expectText(phone.locator('.squad li > b'), /^12\n6\n2$/);

    await phone.goto('about:blank');
    await expectText(host.locator('.awaited'), 'Still planning: Ada.Away, and not ready: Bram.');
    await button(host, /^Bram.*away$/).click();
    expect(await button(host, 'Hand over hosting').isDisabled()).toBe(true);
    await phone.goto(link);
    await button(host, 'Hand over hosting').click();
    await expectText(host.getByRole('dialog'), 'only they can hand hosting back');
    await button(host, 'Cancel').click();

    // The slider never rests, up to the reveal.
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

    await room.until(({ play }) => play.phase === 'finished');
    await button(host, 'Bram').click();
    await button(host, 'Remove from the club').click();
    await expectText(host.getByRole('dialog'), /Remove Bram\?.*You can undo this/);
    expect([room.state.host, room.state.play.entrants.length]).toEqual([room.you, 2]);
    await button(host, 'Yes, remove').click();
    await expectText(phone.locator('.notice'), 'The host has removed you.');
  });

  test('fits a class of 35 on the projector, with whole names and all who tie for first', async () => {
    const server = await spawnServer();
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
    const server = await spawnServer();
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
    const server = await spawnServer();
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
