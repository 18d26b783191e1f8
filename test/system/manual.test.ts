import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { openHall } from '../support/hall.js';
import { EXAMPLES, example, PAGES, readersProject, textOf } from '../support/manual.js';
import { describeNeeding, findProgram } from '../support/needs.js';
import { describeWithPostgres } from '../support/postgres.js';
import { projectPath, sampleTranscript } from '../support/samples.js';

/** Examples that other tests run, by some of their text. */
const covered = [
  'npm ci\nnpm start', // test/package/container.test.ts
  'npm run test:quick', // this suite itself
  'docker compose up', // test/package/container.test.ts, without Docker
  'def choose(', // test/cli/arena.test.ts
  'export default function view', // test/client/page/added-game.test.ts
].map(example);

/** A test of the examples that have these texts. */
function testOf(texts: string[], check: (project, ...codes: string[]) => Promise<void>) {
  const codes = texts.map(example);
  covered.push(...codes);
  test(`the example with ${texts[0]}`, async () => check(await readersProject(), ...codes));
}

const linesOf = (code: string) => code.trim().split('\n');

async function roomOf({ url }, request) {
  const hall = openHall(url);
  return hall.join(await hall.create(request));
}

testOf(['duel game3 --stats'], async (project, code) => {
  await project.serve();
  const room = await roomOf(project, { game: 'duel', roster: 'Harry G 10 9 5', tickMs: 20 });
  await room.send({ type: 'start' });
  const printed = await project.run(code.replace('CODE', room.code));
  for (const part of [sampleTranscript('game3'), 'Choose a lane', 'Harry', 'bot.py', 'Usage: duelhall'])
    expect(printed).toContain(part);
});

testOf(['Ada challenges Bo'], async (project, transcript) => {
  project.write('two.txt', 'Ada G 5 8 4\nBo S 3 9 4\n');
  expect(await project.run('npx duelhall duel two.txt')).toBe(transcript);
});

testOf(['check game examples/'], async (project, code) => {
  const [check, serve] = linesOf(code);
  expect(await project.run(check)).toContain('no fault');
  await project.serve(serve);
  expect((await roomOf(project, { game: 'four_in_a_row' })).summary.status).toBe('waiting');
});

testOf(['npx duelhall --game node_modules/'], async (project, code) => {
  await project.serve(code);
  expect(await (await fetch(project.url)).text()).toContain('Four in a row');
});

testOf(
  ["name: 'sticks'", 'check game sticks.js', 'checkGame(sticks'],
  async (project, rules, check, unitTest) => {
    project.write('sticks.js', rules);
    project.write('test.js', unitTest);
    expect(await project.run(`${check}\nnode test.js`)).toMatch(
      /^sticks: no fault in 200 games.*\nA server will need .*sticks-view\.js/,
    );
  },
);

testOf(
  ['onDeadline: () =>', "name: 'sticks'", 'export default function view'],
  async (project, timer, rules, view) => {
    project.write('sticks.js', rules.replace('  seats: 2,\n', `$&${timer.replace('30_000', '20')}`));
    project.write('sticks-view.js', view);
    await project.serve('npx duelhall --game sticks.js');
    const room = await roomOf(project, { game: 'sticks' });
    await (await openHall(project.url).join(room.code)).send({ type: 'sit' });
    await room.until(() => room.summary.status === 'finished');
    expect(room.summary.outcome).toMatchObject({ reason: 'last_stick', sides: [{ score: 1 }, { score: 0 }] });
  },
);

for (const [text, printed] of [
  ["hall.join(code, 'labyrinth')", /lane: 4, tile: '\|'/],
  ["from 'socket.io-client'", /^\w+ wins by \w+$/m],
])
  testOf([text], async (project, code) => {
    await project.serve();
    project.write('example.js', code);
    expect(await project.run('node example.js')).toMatch(printed);
  });

for (const [text, printed] of [
  ['readBoard(', /,\|\n false null/],
  ['readRoster(', /Gryffindor: 1/],
  ['await serve(', /^http:\/\/127\.0\.0\.1:\d+/],
])
  testOf([text], async (project, code) => {
    project.write('example.js', code);
    expect(await project.run('node example.js')).toMatch(printed);
  });

testOf(['await createDuelhall('], async (project, code) => {
  project.write('app.js', code);
  await project.serve('node app.js', '/games');
  expect((await roomOf({ url: `${project.url}/games` }, { game: 'club' })).state.game).toBe('club');
});

testOf(["from 'duelhall/person'"], async (project, code) => {
  await project.serve();
  project.write('seek.js', `${code}console.log('found', room);`);
  for (const seeker of [project.start('node seek.js'), project.start('node seek.js')])
    await seeker.prints(/value: 1500.*found \w{6}/s);
});

testOf(['duel game2 --stats'], async (project, code) => {
  expect(await project.run(code)).toContain(`${sampleTranscript('game2')}\nStatistics:`);
});

testOf(['cloister --seed 7'], async (project, code) => {
  expect(await project.run(code)).toMatch(/surrender/i);
});

testOf(['--name Luna'], async (project, code) => {
  await project.serve();
  const room = await roomOf(project, { game: 'labyrinth', opponent: 'human', side: 'blue' });
  await project.run(code.replace('K7QM3X', room.code));
  await expect.poll(() => Object.values(room.names)).toContain('Luna');
});

testOf(['--public-url https://games.example.org'], async (project, code) => {
  await project.serve(code);
  expect(await (await fetch(project.url)).text()).toContain('https://games.example.org');
});

describeNeeding(
  findProgram('openssl') && findProgram('curl'),
  'Install openssl and curl.',
  'in a shell',
  () => {
    testOf(['operator block'], async (project, code) => {
      // A person types the next line once the server has started.
      const waiting = `$& until curl -sf ${project.url}/healthz; do sleep 0.1; done\n`;
      expect(
        await project.run(`${code.replace('npx duelhall &\n', waiting)}npx duelhall operator blocks`),
      ).toContain('203.0.113.7');
    });

    testOf(['curl -H "$auth"'], async (project, code) => {
      await project.serve();
      const [auth, create, ...rest] = linesOf(code);
      const script = [auth, `room=$(${create} | cut -d'"' -f6)`, ...rest]
        .join('\n')
        .replaceAll('CODE', '$room');
      await project.start(script).prints(/"type":"pushed".*"side":"blue"/);
    });
  },
);

describeNeeding(findProgram('python3'), 'Install python3.', 'bots', () => {
  testOf(['level:random --games 20'], async (project, code) => {
    expect(await project.run(code.replace('20', '2'))).toContain('level:random');
  });

  testOf(['duelhall compare'], async (project, code) => {
    project.write('old.py', 'print("no move")');
    expect(await project.run(`npx duelhall starter python\n${code}`)).toContain('bot.py is better than');
  });

  testOf(['import json, sys', '"python3 first.py"'], async (project, bot, arena) => {
    project.write('first.py', bot);
    const { entrants } = JSON.parse(await project.run(`${arena.trim()} --json 2>/dev/null`));
    expect(entrants.map(({ games, faults }) => [games, faults])).toEqual(Array(2).fill([2, 0]));
  });

  testOf(['--name Ada'], async (project, code) => {
    await project.serve();
    const room = await roomOf(project, { game: 'labyrinth', opponent: 'human', side: 'blue' });
    project.start(`npx duelhall starter python\n${code.replace('K7QM3X', room.code)}`);
    await room.until(({ play }) => play.moves.length === 1);
    expect(Object.values(room.names)).toContain('[bot] Ada');
  });
});

describeNeeding(
  findProgram('bwrap') && findProgram('python3'),
  'Install bubblewrap and python3.',
  'a class',
  () => {
    testOf(['--class submissions --out week1'], async (project, code) => {
      const quick = code.replace('--gauntlet', '--gauntlet level:random');
      await project.run(
        `for name in Ada Bo; do npx duelhall starter python submissions/$name; done\n${quick}`,
      );
      expect(await project.run('cat marks/marks.csv')).toMatch(/"Ada",,\d+,[\d.]+,10,0,.*\n"Bo"/s);
      expect(JSON.parse(await project.run('cat week1/results.json')).games).toHaveLength(6);
    });

    testOf(['check duel --class'], async (project, code) => {
      const program = projectPath('test/fixtures/duel-programs/duel.py');
      project.write('duel.py', "print('Hello')");
      const [own, all] = linesOf(code);
      expect(await project.run(`${own}\n`.replace(/( *#.*)?\n/, ' || true'))).toContain(
        'It fails on this roster',
      );
      await project.run(`mkdir duels; cp "${program}" duels/Ada.py\n${all}`);
      expect(await project.run('cat checks.csv')).toContain('"Ada",,"yes"');
    });
  },
);

describeWithPostgres('moving a store', (postgres) => {
  testOf(['duelhall import rooms.jsonl'], async (project, code) => {
    await project.serve();
    const [room, url] = [await roomOf(project, { game: 'club' }), await postgres.newDatabase()];
    await project.run(code.replace('K7QM3X', room.code).replace(/postgres:\S+/, `'${url}'`));
    expect(await project.run(`npx duelhall export --database-url '${url}'`)).toContain(room.code);
    expect(await project.run('npx duelhall export --data duelhall-data')).not.toContain(room.code);
  });
});

test('every example of the manual is run by a test', () => {
  expect(EXAMPLES.filter((code) => !covered.includes(code))).toEqual([]);
});

test("every link of the manual leads to a file, and to one of that page's headings", () => {
  const anchorsOf = (page: string) =>
    [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...PAGES, 'CHANGELOG.md'].flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      const isSound = existsSync(projectPath(target)) && (!anchor || anchorsOf(target).includes(anchor));
      return isSound ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
