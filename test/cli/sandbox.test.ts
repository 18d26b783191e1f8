import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { runToEnd } from '../../cli/programs/run-to-end.js';
import { handOver, openSandbox } from '../../cli/programs/sandbox.js';
import { folderWith, runCli, startCli } from '../support/cli.js';
import { describeNeeding, findProgram } from '../support/needs.js';

// Every program here is small enough to do no harm without the sandbox.

/** With a secret that any user may read, so that only the sandbox can hide it. */
function teachersFolder(files = {}) {
  const folder = folderWith({ 'answers.txt': 'SECRET', ...files });
  chmodSync(folder, 0o777);
  return folder;
}

const isAlive = (mark: string) =>
  spawnSync('ps', ['-eww', '-o', 'args='], { encoding: 'utf8' }).stdout.includes(mark);
const leaveChild = (mark: string) =>
  `import subprocess; subprocess.Popen(["sleep", "${mark}"], start_new_session=True)`;

describeNeeding(
  findProgram('bwrap') && findProgram('python3'),
  'Install bubblewrap and python3.',
  'the sandbox',
  () => {
    const sandboxes = {};
    beforeAll(async () => {
      sandboxes.guarded = await openSandbox(true, '.');
      sandboxes.open = await openSandbox(false, '.');
    });
    afterAll(() => {
      for (const { folder } of Object.values(sandboxes)) rmSync(folder, { recursive: true });
    });

    function program(code: string, sandbox = sandboxes.guarded) {
      const folder = mkdtempSync(join(sandbox.folder, 'pupil-'));
      writeFileSync(join(folder, 'bot.py'), `import mmap, os, socket, time\n${code}`);
      handOver(folder);
      return sandbox.launch([sandboxes.guarded.find('python3'), 'bot.py'], folder, 'run');
    }

    const run = (code: string, { sandbox = sandboxes.guarded, ms = 20_000 } = {}) =>
      runToEnd(program(code, sandbox), '', ms, 1000);

    /** The code runs to its end without the sandbox, and in it fails with these words. */
    async function expectStopped(code: string, words: RegExp) {
      const { output, log, trouble } = await run(`${code}\nprint("done")`);
      expect(`${output}${log}${trouble}`).toMatch(words);
      expect(output).not.toContain('done');
      expect((await run(`${code}\nprint("done")`, { sandbox: sandboxes.open })).output).toContain('done');
    }

    it('has no network', async () => {
      const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
      onTestFinished(() => void server.close());
      await once(server, 'listening');
      await expectStopped(`socket.create_connection(("127.0.0.1", ${server.address().port}))`, /refused/);
    });

    it("hides the teacher's files", () =>
      expectStopped(`open("${teachersFolder()}/answers.txt")`, /No such file/));

    it("hides another pupil's files", () => {
      const other = mkdtempSync(join(sandboxes.guarded.folder, 'pupil-'));
      handOver(other);
      return expectStopped(`os.listdir("${other}")`, /No such file/);
    });

    it("hides the teacher's variables", async () => {
      process.env.TEACHERS_KEY = 'SECRET';
      onTestFinished(() => void delete process.env.TEACHERS_KEY);
      await expectStopped('os.environ["TEACHERS_KEY"]', /KeyError/);
      expect((await run('print(open("/proc/1/environ").read())')).output).not.toContain('SECRET');
    });

    it('lets a program write a log, but not change itself for the next game', async () => {
      expect((await run('open("log.txt", "w").write("x"); print("done")')).output).toBe('done\n');
      await expectStopped('open("bot.py", "a")', /Read-only/);
    });

    it.each([
      ['disk', 'for i in range(24): open(str(i), "wb").write(bytes(2**20))', /No space/],
      ['memory', 'mmap.mmap(-1, 600 * 2**20, mmap.MAP_PRIVATE)', /Cannot allocate/],
      ['memory that no process is charged for', 'os.memfd_create("x")', /not implemented/],
      ['processes', 'for i in range(80): os.fork() or os._exit(0)', /temporarily unavailable/],
    ])('bounds %s', (_, code, words) => expectStopped(code, words));

    it.each([
      ['several processes', 'os.fork(); held = b"x" * 300 * 2**20'],
      ['a shared mapping', 'held = mmap.mmap(-1, 600 * 2**20, mmap.MAP_SHARED | mmap.MAP_POPULATE)'],
    ])('bounds the memory of %s', async (_, code) => {
      expect((await run(`${code}; time.sleep(15)`)).trouble).toContain('more than 512 MB');
    });

    it('bounds output', async () => {
      expect(await run('print("x" * 10**6)')).toMatchObject({ cutBy: 'output', output: 'x'.repeat(1000) });
    });

    it('bounds time', async () => {
      expect((await run('time.sleep(15)', { ms: 100 })).cutBy).toBe('time');
    });

    it.each([
      ['input', 'print(os.read(0, 1))', "b'a'\n"],
      ['files', 'print(os.path.exists(".memo")); open(".memo", "w")', 'False\n'],
      ['processes', `print(sum(map(str.isdigit, os.listdir("/proc")))); ${leaveChild('45')}`, '2\n'],
    ])("starts each run without the last one's %s", async (_, code, output) => {
      const launch = program(code);
      for (const _run of [1, 2, 3])
        expect(await runToEnd(launch, 'abc', 20_000, 1000)).toEqual({ output, log: '' });
    });

    it('keeps a program from the shell that guards it', () =>
      run('open("/proc/1/mem", "w")').then(({ log }) => expect(log).toMatch(/Read-only|denied/)));

    it('leaves no child behind', async () => {
      const mark = `45.${process.pid}1`;
      expect((await run(leaveChild(mark))).trouble).toBeUndefined();
      await expect.poll(() => isAlive(mark)).toBe(false);
    });

    it('leaves no child behind when the arena is killed', async () => {
      const mark = `45.${process.pid}2`;
      const cwd = folderWith({ 'class/Ada.py': `${leaveChild(mark)}.wait()` });
      const { child } = startCli(['arena', '--class', 'class', '--move-ms', '40000', '--out', 'out'], {
        cwd,
      });
      await expect.poll(() => isAlive(mark)).toBe(true);
      child.kill('SIGKILL');
      await expect.poll(() => isAlive(mark)).toBe(false);
    });

    it("hides the teacher's files from a compiler", async () => {
      const cwd = teachersFolder({ 'class/Ada.c': '' });
      writeFileSync(join(cwd, 'class/Ada.c'), `#include "${cwd}/answers.txt"\nint main() {}`);
      const { stdout } = await runCli(['arena', '--class', 'class', '--out', 'out'], { cwd });
      expect(stdout).toContain('answers.txt: No such file');
    });

    it.each([
      ['is missing', {}, 'bwrap was not found'],
      [
        'makes no namespace',
        { bwrap: '#!/bin/sh\necho No permissions to create a namespace >&2; exit 1' },
        'No permissions',
      ],
    ])('runs nothing where bubblewrap %s, unless told to', async (_, tools, words) => {
      const cwd = teachersFolder({ ...tools, 'class/Ada.js': '' });
      for (const name of Object.keys(tools)) chmodSync(join(cwd, name), 0o755);
      writeFileSync(join(cwd, 'class/Ada.js'), `require('fs').writeFileSync('${cwd}/ran', '')`);
      const arena = (...more) =>
        runCli(['arena', '--class', 'class', '--out', 'out', ...more], { cwd, env: { PATH: cwd } });
      expect(await arena()).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(`${words}.*\n.*install bubblewrap.*\n.*--no-sandbox`),
      });
      expect(existsSync(join(cwd, 'ran'))).toBe(false);
      await arena('--no-sandbox');
      expect(existsSync(join(cwd, 'ran'))).toBe(true);
    });
  },
);
