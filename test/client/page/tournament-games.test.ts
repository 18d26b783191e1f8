import { expect, test } from 'vitest';
import { liveGameOf } from '../../../games/protocol.js';
import { button, describeInBrowser, expectText, openPerson, PHONE } from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import { NEVER_MS } from '../../support/peer.js';
import { startService } from '../../support/service.js';
import { expectStatus } from './rooms.js';

/** Pia enters first, on a phone. The host, Bo and any others have no page. */
async function gather(request, others = ['Bo']) {
  const service = await startService();
  const hall = openHall(service.url);
  const code = await hall.create({
    game: 'tournament',
    breakMs: 0,
    firstMoveMs: NEVER_MS,
    naming: 'typed',
    ...request,
  });
  const host = await hall.join(code, 'tournament');
  const link = `${service.url}/r/${code}`;
  const phone = await openPerson(link, PHONE);
  await phone.getByLabel('Your name', { exact: true }).fill('Pia');
  await button(phone, 'Enter').click();
  await expectText(phone.locator('.own'), 'You are in.');
  const rooms = [];
  for (const name of others) {
    const own = openHall(service.url);
    const room = await own.join(code, 'tournament');
    await room.send({ type: 'enter', name });
    const board = async () => {
      const { play } = await room.until(({ play }) => liveGameOf(play, room.you)?.room);
      return own.join(liveGameOf(play, room.you).room);
    };
    rooms.push({ room, board });
  }
  const rule = async (game: number, result: string) => {
    await host.until(({ play }) => play.games[game]?.room);
    await host.send({ type: 'rule', game, result });
  };
  return { host, link, phone, rule, bo: rooms[0] };
}

describeInBrowser("a tournament's game", () => {
  test('that the host has overturned replays with the ruling', async () => {
    const { host, phone, rule, bo } = await gather({ format: 'round_robin' });
    await host.send({ type: 'start' });
    await phone.getByRole('link', { name: 'Standings' }).waitFor();
    await (await bo.board()).send({ type: 'surrender' });
    await button(phone, 'Stay here').click();
    await rule(0, 'blue');
    await phone.reload();
    await expectStatus(phone, "Blue wins, by the host's ruling.");
    await expectText(phone.locator('.terms'), /The host has ruled.* Bo wins\./);
    expect(await button(phone, /^Change your name/).count()).toBe(0);
  });

  test('that is a decider says so, and warns Red of a draw', async () => {
    const { host, phone, rule, bo } = await gather({ format: 'knockout' });
    await host.send({ type: 'start' });
    for (const game of [0, 1]) await rule(game, 'draw');
    await expectText(phone.locator('.terms'), 'This is the decider. A draw sends Bo through.');
    expect(await button(phone, 'Offer draw').count()).toBe(0);
    await (await bo.board()).send({ type: 'offer', offer: 'draw' });
    await expectText(phone.locator('.prompts'), 'It would put you out.');
  });

  test('whose first move is missed says how to be paired again', async () => {
    const { host, phone, bo } = await gather(
      { format: 'round_robin', breakMs: NEVER_MS, firstMoveMs: 1000 },
      ['Bo', 'Cy', 'Di'],
    );
    await host.send({ type: 'start' });
    await expectText(phone.locator('.returning'), "you aren't paired until you say that you are back");
    await button(phone, "I'm back").click();
    await bo.room.until(({ play }) => play.entrants[0].status === 'in');
  });

  test('is open to a pupil who entered twice and got their place back, with no question left over', async () => {
    const { host, link, phone, bo } = await gather({ format: 'swiss' }, ['Lost', 'Cy']);
    const secret = 'the-secret-of-a-given-pass';
    await host.send({ type: 'issue_pass', secret, person: bo.room.you });
    await phone.goto('about:blank');
    await phone.goto(`${link}#pass=${secret}`);
    await expectText(phone.getByRole('dialog'), 'Your second entry, as Pia, is withdrawn.');
    await button(phone, 'Carry on here').click();
    await host.until(({ play }) => play.entrants[0].status === 'withdrawn');
    let lookUps = 0;
    phone.on('request', (request) => {
      lookUps += Number(request.url().endsWith('/pass'));
    });
    await host.send({ type: 'start' });
    await expectText(phone.locator('.seats'), /you\s*Lost/);
    await button(phone, 'Surrender').click();
    await button(phone, 'Yes, surrender').click();
    await expectStatus(phone, 'You lose');
    expect(lookUps).toBe(0);
  });
});
