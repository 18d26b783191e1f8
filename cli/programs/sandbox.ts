import { spawnSync } from 'node:child_process';
import {
  chownSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { UserError } from '../../server/base/errors.js';
import { printable } from '../../shared/text/printable.js';
import { inCells, WARDEN } from './cell.js';
import { type Launch, ProcessFamily, type Start } from './process-family.js';
import { runToEnd } from './run-to-end.js';
import { systemCallFilter } from './system-call-filter.js';

/** Only a build may write in the program's folder. */
type Purpose = 'build' | 'run';

/** Where other people's programs are kept and started. */
export interface Sandbox {
  /** Removed when this process exits. */
  folder: string;
  /** The path of a compiler or an interpreter that a program in here can use. */
  find(tool: string): string | undefined;
  /** `folder` is the program's own, within the sandbox's. */
  launch(command: string[], folder: string, purpose: Purpose): Launch;
}

const MB = 2 ** 20;
const MEMORY_MB = { build: 1024, run: 512 };
const DISK_MB = { build: 128, run: 16 };
/** Threads count too, and Java starts with about 20. */
const MOST_PROCESSES = 64;
const MOST_OPEN_FILES = 256;
const MOST_LINKS = 200;
const TOOL_SETTINGS = /^(alternatives|ld\.so\.cache|java.*|crypto-policies)$/;
const SYSTEM_PATH = '/usr/local/bin:/usr/bin:/bin';
/** Linux puts no limit on root's processes, so root starts a program as the user "nobody". */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

const ADVICE: Partial<Record<NodeJS.Platform, string>> = {
  linux:
    'Install bubblewrap 0.8 or later, as with "sudo apt install bubblewrap". It needs user namespaces, which a container may forbid, and which Ubuntu allows through the AppArmor profile bwrap-userns-restrict.',
  win32: 'Run duelhall in WSL 2, after "sudo apt install bubblewrap" there.',
};

function findIn(path: string, tool: string): string | undefined {
  const file = process.platform === 'win32' ? `${tool.replace('python3', 'py')}.exe` : tool;
  return path
    .split(delimiter)
    .map((folder) => join(folder, file))
    .find(existsSync);
}

const findForUser = (tool: string): string | undefined =>
  tool === 'node' ? process.execPath : findIn(process.env.PATH ?? '', tool);

const readOnly = (path: string): string[] => ['--ro-bind-try', path, path];

/** Linux: new namespaces that hold the system's programs, the program's own folder, and a small /tmp in memory. */
function bubblewrap(root: string, secrets: string[]): Omit<Sandbox, 'folder'> {
  const [filter, nodeCopy] = [join(root, 'filter'), join(root, 'node')];
  writeFileSync(filter, systemCallFilter());
  const file = findForUser('bwrap');
  if (!file) throw refusal('bwrap was not found.');
  const system = [
    ...[
      '--unshare-all',
      '--unshare-user',
      '--disable-userns',
      '--die-with-parent',
      '--as-pid-1',
      '--seccomp',
      '3',
    ],
    ...readOnly('/usr'),
    ...readdirSync('/etc').flatMap((name) => (TOOL_SETTINGS.test(name) ? readOnly(`/etc/${name}`) : [])),
    ...['/bin', '/lib', '/lib64']
      .filter(existsSync)
      .flatMap((path) =>
        realpathSync(path) === path ? readOnly(path) : ['--symlink', realpathSync(path), path],
      ),
    ...secrets
      .filter(
        (path) =>
          path.startsWith('/usr/') &&
          !secrets.some((other) => other.startsWith('/usr/') && path.startsWith(`${other}/`)),
      )
      .flatMap((path) => ['--tmpfs', path, '--remount-ro', path]),
    // The usual --dev comes with a folder that can be filled without limit.
    ...['/dev/null', '/dev/urandom'].flatMap((path) => ['--dev-bind', path, path]),
    ...[
      '--symlink',
      'urandom',
      '/dev/random',
      '--symlink',
      '/proc/self/fd/0',
      '/dev/stdin',
      '--proc',
      '/proc',
    ],
  ];
  const env = { PATH: SYSTEM_PATH, LANG: 'C.UTF-8', HOME: '/tmp' };

  const start = (command: string[], purpose: Purpose, script: string, mounts: string[]): Start => {
    const limits = [
      // Shells differ on the letter for processes.
      `{ ulimit -u ${MOST_PROCESSES} || ulimit -p ${MOST_PROCESSES}; } 2>/dev/null`,
      `ulimit -d ${MEMORY_MB[purpose] * 1024}`,
      `ulimit -f ${DISK_MB[purpose] * 2048}`,
      `ulimit -n ${MOST_OPEN_FILES}`,
      'ulimit -c 0',
      // This fails if we were killed while the sandbox was being made, too early for it to die with us.
      'echo >&2',
    ];
    const args = [
      ...system,
      ...['--size', String(DISK_MB[purpose] * MB), '--tmpfs', '/tmp'],
      ...(command.includes(nodeCopy) ? readOnly(nodeCopy) : []),
      ...mounts,
      ...['--remount-ro', '/proc', '--remount-ro', '/'],
      ...['/bin/sh', '-c', `${limits.join(' && ')} || exit\n${script}`, 'sh', ...command],
    ];
    return { file, args, options: { ...NOBODY, env, cwd: '/' }, filter, memoryMb: MEMORY_MB[purpose] };
  };

  return {
    find(tool): string | undefined {
      if (tool !== 'node') return findIn(SYSTEM_PATH, tool);
      if (process.execPath.startsWith('/usr/')) return process.execPath;
      // A version manager keeps Node in the home folder, which stays closed.
      if (!existsSync(nodeCopy)) copyFileSync(process.execPath, nodeCopy);
      return nodeCopy;
    },
    launch: (command, folder, purpose) =>
      purpose === 'build'
        ? () =>
            new ProcessFamily(
              start(command, purpose, '"$@"; exit', ['--bind', folder, '/program', '--chdir', '/program']),
            )
        : inCells(root, (pipes) =>
            start(command, purpose, WARDEN, [
              ...['--ro-bind', folder, '/program', '--ro-bind', pipes, '/pipes', '--chdir', '/tmp'],
              // A program runs among links to its files, so that it can write a log beside them.
              ...readdirSync(folder)
                .slice(0, MOST_LINKS)
                .flatMap((name) => ['--symlink', `/program/${name}`, `/tmp/${name}`]),
            ]),
          ),
  };
}

/** macOS has no limit on memory, and no way to die with a parent. So a program is one process, and a shell watches it. */
function seatbelt(): Omit<Sandbox, 'folder'> {
  const tools = [
    '/usr',
    '/bin',
    '/System/Library',
    '/System/Volumes/Preboot',
    '/Library/Developer',
    '/Library/Java',
  ]
    .concat('/Library/Frameworks', '/Applications/Xcode.app', '/opt/homebrew', '/private/var/select')
    .map((path) => `(subpath "${path}")`);
  const profile = `(version 1) (deny default)
    (allow process-exec sysctl-read file-read-metadata) (allow signal process-info* (target self))
    (allow file-read* file-map-executable ${tools.join(' ')} (subpath (param "FOLDER")) (literal (param "PROGRAM")))
    (allow file-read* (literal "/" "/dev/random" "/dev/urandom") (subpath "/dev/fd"))
    (allow file-read* file-write-data (literal "/dev/null"))`;
  const forBuilds = '(allow process-fork) (allow file-write* (subpath (param "FOLDER")))';
  // Apple's /usr/bin/python3 only looks for the real one, which takes a second process.
  const real = (path?: string): string | undefined =>
    path?.endsWith('/python3')
      ? spawnSync(path, ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).stdout.trim()
      : path;
  return {
    find: (tool) => real(findForUser(tool)),
    launch(command, folder, purpose): Launch {
      const isWell = `kill -0 $PPID && [ $(ps -o rss= -p $$) -lt ${MEMORY_MB[purpose] * 1024} ]`;
      const script = `(while ${isWell}; do sleep 0.2; done; kill -9 0) >/dev/null 2>&1 &
        ulimit -f ${DISK_MB[purpose] * 2048} && exec /usr/bin/sandbox-exec "$@"`;
      const rules = ['-D', `FOLDER=${folder}`, '-D', `PROGRAM=${command[0]}`, '-p'];
      return () =>
        new ProcessFamily({
          file: '/bin/sh',
          args: ['-c', script, 'sh', ...rules, profile + (purpose === 'build' ? forBuilds : ''), ...command],
          options: {
            ...NOBODY,
            cwd: folder,
            env: { PATH: SYSTEM_PATH, LANG: 'en_US.UTF-8', TMPDIR: folder },
          },
        });
    },
  };
}

function refusal(why: string): UserError {
  return new UserError(
    [
      `There is no sandbox here for other people's programs, so none was run. ${printable(why)}`,
      ADVICE[process.platform] ?? 'Run duelhall on Linux with bubblewrap, as in a virtual machine.',
      'If you trust every one of them with your files and your network, add --no-sandbox.',
    ].join('\n'),
  );
}

/** Call once a program's files are in place, so that the user whom it runs as can read them. */
export function handOver(folder: string): void {
  if (!NOBODY) return;
  for (const name of ['', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })])
    chownSync(join(folder, name), NOBODY.uid, NOBODY.gid);
}

/** Refuses unless a trial shows that the sandbox works. `secret` is a path that stays hidden even among the system's. */
export async function openSandbox(isGuarded: boolean, secret: string): Promise<Sandbox> {
  // Root's own folder for temporary files may be closed to others.
  const folder = realpathSync(mkdtempSync(join(NOBODY ? '/tmp' : tmpdir(), 'duelhall-class-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  if (!isGuarded)
    return {
      folder,
      find: findForUser,
      launch:
        ([file = '', ...args], cwd) =>
        () =>
          new ProcessFamily({
            file: file.startsWith('./') ? join(cwd, file) : file,
            args,
            options: { cwd },
          }),
    };

  const isLinux = process.platform === 'linux' && ['x64', 'arm64'].includes(process.arch);
  if (!isLinux && process.platform !== 'darwin') throw refusal('duelhall knows none for this system.');
  const real = realpathSync(secret);
  const secrets = [real.endsWith('.zip') ? dirname(real) : real, process.cwd(), homedir()].filter(existsSync);
  const sandbox = { folder, ...(isLinux ? bubblewrap(folder, secrets) : seatbelt()) };
  const [own, other] = [mkdtempSync(join(folder, 'trial-')), join(folder, 'other')];
  for (const file of [other, join(own, 'file')]) writeFileSync(file, '');
  handOver(folder);
  const command = ['/bin/sh', '-c', 'true 2>/dev/null <"$0" || echo closed', other];
  for (const purpose of ['build', 'run'] as const) {
    const { output, log, trouble } = await runToEnd(sandbox.launch(command, own, purpose), '', 10_000, 1000);
    if (output !== 'closed\n')
      throw refusal(log.trim() || trouble || 'A trial could read a file outside it.');
  }
  return sandbox;
}
