// Namespaces and limits leave a few ways to hold memory that no process is charged for, to read the user's keys,
// to take over the shell that guards a program, and to talk to a virtual machine's host. This seccomp filter closes them.

/** By name, the call's number on x64 and on arm64. */
const REFUSED = {
  shmget: [29, 194],
  semget: [64, 190],
  msgget: [68, 186],
  mq_open: [240, 180],
  ptrace: [101, 117],
  process_vm_writev: [311, 271],
  pidfd_getfd: [438, 438],
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  io_uring_setup: [425, 425],
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
} as const;
const SOCKET = [41, 198] as const;
const ARCHITECTURE = [0xc000003e, 0xc00000b7] as const;
const AF_VSOCK = 40;
/** From here on are the numbers of x32, a second set of the same calls. */
const X32 = 0x40000000;

const [LOAD, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
const OFFSETS = { call: 0, architecture: 4, firstArgument: 16 };
const [ALLOW, FAIL_WITH_ENOSYS] = [0x7fff0000, 0x00050026];

/** A test is followed by how many instructions to skip if it holds, and how many if it doesn't. */
type Instruction = [code: number, value: number, ifSo?: number, ifNot?: number];

/** A program in classic BPF, as bubblewrap's --seccomp takes it. */
export function systemCallFilter(): Buffer {
  const column = process.arch === 'x64' ? 0 : 1;
  const fail: Instruction = [RETURN, FAIL_WITH_ENOSYS];
  const program: Instruction[] = [
    [LOAD, OFFSETS.architecture],
    [IF_EQUAL, ARCHITECTURE[column], 1, 0],
    fail,
    [LOAD, OFFSETS.call],
    [IF_AT_LEAST, X32, 0, 1],
    fail,
    ...Object.values(REFUSED).flatMap((numbers): Instruction[] => [[IF_EQUAL, numbers[column], 0, 1], fail]),
    [IF_EQUAL, SOCKET[column], 0, 3],
    [LOAD, OFFSETS.firstArgument],
    [IF_EQUAL, AF_VSOCK, 0, 1],
    fail,
    [RETURN, ALLOW],
  ];
  const words = program.flatMap(([code, value, ifSo = 0, ifNot = 0]) => [
    code | (ifSo << 16) | (ifNot << 24),
    value,
  ]);
  return Buffer.from(Uint32Array.from(words).buffer);
}
