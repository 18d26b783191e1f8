import { describe, expect, it } from 'vitest';
import { runCli } from '../support/cli.js';
import { EMPTY_BOARD } from '../support/samples.js';

const ROW = ' , , , , , , \n';
/** Blue wins with one more tile in row 1. */
const NEARLY_WON = `-,-,-,-,-,-, \n${ROW.repeat(6)}`;

describe('analyze', () => {
  it("proves the empty board's 13 plies", async () => {
    const { code, stdout } = await runCli(['analyze', '-', '--json'], { input: EMPTY_BOARD });
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      best: { lane: 7, tile: '|' },
      forced: { winner: 'red', plies: 13 },
    });
  });

  it('gives the best move, the verdict, the depth and the speed for the side named', async () => {
    const { stdout } = await runCli(['analyze', '-', '--turn', 'blue'], { input: NEARLY_WON });
    expect(stdout).toContain(
      'Best move: Blue pushes [-] into row 1.\nVerdict: Blue wins by force in 1 ply.\nDepth proved: 1 ply.\n',
    );
    expect(stdout).toMatch(/Positions: [\d,]+ in [\d.]+ s, [\d,]+ a second\.\n$/);
  });

  it('has a move but no verdict when its time is up', async () => {
    const args = ['analyze', 'pinwheel', '--time-ms', '20'];
    expect(JSON.parse((await runCli([...args, '--json'])).stdout)).toMatchObject({
      best: { tile: '|' },
      forced: null,
    });
    expect((await runCli(args)).stdout).toContain('Verdict: no forced win found.');
  });

  it('refuses a bad board', async () => {
    expect(await runCli(['analyze', '-', '--json'], { input: ROW })).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining("Can't use standard input as a board."),
    });
  });
});
