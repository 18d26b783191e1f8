import { expect } from 'vitest';
import { newSecret } from '../../client/index.js';
import { openHall } from './hall.js';
import { startService } from './service.js';

export const NAMES = ['Annika', 'Bartholomew', 'Cordelia', 'Desmond'];

export const reasonOf = (sending) =>
  sending.then(
    () => 'ok',
    ({ reason }) => reason,
  );

/** A season with members, on a service of its own unless given one. */
export async function openSeason({
  names = NAMES,
  teams = [],
  service = undefined,
  token = newSecret(),
} = {}) {
  service ??= await startService();
  const { url } = service;
  const teacher = openHall(url, { token, name: 'Teacher' });
  const season = await teacher.join(await teacher.create({ game: 'season', title: 'Autumn' }));
  await season.send({ type: 'add_members', names, teams });
  const file = async (name: string, asToken?: string) => {
    const headers = asToken ? { Authorization: `Bearer ${asToken}` } : {};
    return (await (await fetch(`${url}/api/rooms/${season.code}/${name}`, { headers })).json()).members;
  };
  const codes = (await file('members.json', token)).map(({ code }) => code);

  /** A new device in a room. With a code, it enters. */
  async function device(room, code?: string, at = url) {
    const own = newSecret();
    const hall = openHall(at, { token: own, name: 'Zzyzx' });
    const joined = Object.assign(await hall.join(room.code), { hall, token: own });
    if (code) await joined.send({ type: 'enter', code });
    return joined;
  }

  const newEvent = async (request = {}) =>
    teacher.join(
      await teacher.create({
        game: 'tournament',
        format: 'round_robin',
        breakMs: 0,
        season: season.code,
        ...request,
      }),
    );

  /** The host settles each game as `resultOf(red, blue)` says. By default, whoever entered first wins. */
  async function finish(event, resultOf = (red, blue) => (red < blue ? 'red' : 'blue')) {
    if (event.state.play.stage === 'entry') await event.send({ type: 'start' });
    const open = ({ games }) => games.findIndex(({ room, result }) => room && !result);
    for (;;) {
      const { play } = await event.until(({ play }) => play.ending || open(play) !== -1);
      if (play.ending) break;
      const { red, blue } = play.games[open(play)];
      await event.send({ type: 'rule', game: open(play), result: resultOf(red, blue) });
    }
    await season.until(({ play }) =>
      play.events.some(({ room, status }) => room === event.code && status === 'finished'),
    );
  }

  /** A whole tournament of these members, by their places in the list, the winner first. */
  async function play(order: number[], request = {}) {
    const event = await newEvent(request);
    const devices = [];
    for (const place of order) devices.push(await device(event, codes[place]));
    await finish(event);
    return Object.assign(event, { devices });
  }

  const points = async () =>
    Object.fromEntries((await file('standings.json')).map(({ name, points }) => [name, points]));
  const expectPoints = (expected) => expect.poll(points).toEqual(expected);
  return { service, token, teacher, season, codes, file, device, newEvent, finish, play, expectPoints };
}
