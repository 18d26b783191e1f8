// The process that holds the watchers.
import { waitFor } from '../support/waiting.js';
import { answerCalls, inBatches, now } from './load-process.js';
import { moveCounter } from './moves.js';

const CATCH_UP_MS = 90_000;

answerCalls((client) => {
  const watchers = [];
  /** By move, when the last watcher had it. */
  const reachedAllAt = [];
  const reached = [];
  let lastHeardAt = 0;

  function newWatcher(game, url) {
    const watcher = { ...game, url, seat: null, moves: 0 };
    watcher.onMove = moveCounter((count) => {
      watcher.moves = count;
      lastHeardAt = now();
      reached[count - 1] = (reached[count - 1] ?? 0) + 1;
      if (reached[count - 1] === watchers.length) reachedAllAt[count - 1] = lastHeardAt;
    });
    return watcher;
  }

  /** Gives how long it took. One who has watched before resumes. */
  async function connect() {
    const startedAt = now();
    await inBatches(watchers.length, async (index) => {
      watchers[index].isStalled = false;
      watchers[index].previous = await client.join(watchers[index]);
    });
    return now() - startedAt;
  }

  return {
    gather({ urls, games, each }) {
      for (const game of games)
        for (let count = 0; count < each; count++)
          watchers.push(newWatcher(game, urls[watchers.length % urls.length]));
    },
    connect,
    /** Waits until every watcher has had every move, and gives when that was. */
    async catchUp(movesMade) {
      const hasAll = ({ name, moves, isStalled }) => isStalled || moves === movesMade[name];
      await waitFor('every watcher to get every move', () => watchers.every(hasAll), CATCH_UP_MS);
      return lastHeardAt;
    },
    reachedAllAt: (numbers) => numbers.map((number) => reachedAllAt[number]),
    /** Has everybody follow another room too. */
    follow: (room) =>
      inBatches(watchers.length, (index) => watchers[index].previous.follow(room)).then(() => null),
    reach: (seq) =>
      waitFor(
        'every watcher to get the round',
        () => watchers.every(({ previous }) => previous.otherSeq >= seq),
        CATCH_UP_MS,
        50,
      ),
    /** One in so many stops reading. */
    stall(every) {
      for (const watcher of watchers.filter((_, index) => index % every === 0)) {
        watcher.isStalled = true;
        watcher.previous.stall();
      }
    },
    leave() {
      for (const { previous } of watchers) previous.close();
    },
  };
});
