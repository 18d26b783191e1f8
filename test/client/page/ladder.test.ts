import { test } from 'vitest';
import { chooseMove } from '../../../games/labyrinth/computer/choose-move.js';
import { pushCommand } from '../../../games/labyrinth/room/fold.js';
import { seededRandom } from '../../../shared/random.js';
import { button, describeInBrowser, expectText } from '../../support/browser.js';
import { expectPly, hostRoom, push } from './rooms.js';

const hostRung = () => hostRoom({ game: 'labyrinth', opponent: 'easy' });

describeInBrowser('a rung of the ladder', () => {
  test('is not spoiled by a takeback without asking', async () => {
    const { host } = await hostRung();
    await expectText(host.locator('.rung'), /A win earns the ladder’s rung Easy on .*Cloister\./);
    await push(host, 2);
    await expectPly(host, 2);
    await button(host, 'Take back').click();
    await button(host, 'Yes, take it back').click();
    await expectText(host.locator('.rung'), "This game doesn't count for the ladder");
  });

  test('that is found to be at stake leaves an open question about surrender as it is', async () => {
    let answer: () => void;
    const answered = new Promise<void>((resolve) => (answer = resolve));
    const prepare = (page) => page.route('**/api/me', (route) => answered.then(() => route.continue()));
    const { host } = await hostRoom({ game: 'labyrinth', opponent: 'easy' }, { prepare });
    await push(host, 2);
    await expectPly(host, 2);
    await button(host, 'Surrender').click();
    answer();
    await host.locator('.rung').waitFor();
    await button(host, 'Yes, surrender').click();
    await expectText(host.locator('.status-line'), 'You lose');
  });

  test('is announced when it is beaten, with the next one', async () => {
    const { host, followAsHost } = await hostRung();
    const room = await followAsHost();
    const random = seededRandom(1);
    const ownSide = ({ seats }) => (seats.red.kind === 'person' ? 'red' : 'blue');
    for (;;) {
      const { play } = await room.until(
        ({ play }) => play.result || play.moves.length % 2 === Number(ownSide(play) === 'blue'),
      );
      const side = ownSide(play);
      if (play.result?.winner === side) break;
      const position = { board: play.board, side, history: { ply: play.moves.length, seen: play.seen } };
      await room.send(
        play.result
          ? { type: 'offer', offer: 'rematch' }
          : pushCommand(play, chooseMove(position, 'medium', random)),
      );
    }
    await expectText(
      host.locator('.rung'),
      /You have beaten the ladder’s rung Easy on .*Cloister\..*Easy on .*Pinwheel/,
    );
  });
});
