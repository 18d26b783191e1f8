import { expect, test } from 'vitest';
import { button, describeInBrowser, expectText, openPerson } from '../../support/browser.js';
import { startService } from '../../support/service.js';
import { cellsOn, choose, chooseFile, downloadedBy, dropFile, expectStatus } from './rooms.js';

const cell = (page, row: number, column: number) =>
  button(page, new RegExp(`^Row ${row}, column ${column}:`));
const verdict = (page) => page.locator('.card', { hasText: 'Is it fair?' });
const openEditor = async () => openPerson(`${(await startService()).url}/editor`);
const ROW_OF_LOCKS = `X,X,X,X,X,X,X\n${' , , , , , , \n'.repeat(6)}`;

describeInBrowser('the board editor', () => {
  test('places locks and tiles, gives its verdict, exports, and starts a game', async () => {
    const page = await openEditor();
    await button(page, 'Empty').click();
    await expectText(verdict(page), 'Red has a forced win in 7 moves of its own.');
    await cell(page, 1, 7).click();
    await expectText(verdict(page), 'Neither side can force a win');
    await choose(page, 'cross');
    for (const column of [1, 2, 2]) await cell(page, 2, column).click();
    await button(page, 'Pinwheel').click();
    await page.reload();
    await button(page, 'Undo').click();

    const file = await downloadedBy(page, () => button(page, 'Export CSV').click());
    expect(file.split('\n').slice(0, 2)).toEqual([' , , , , , ,X', '+, , , , , , ']);
    await page.reload();
    await button(page, 'Play on this board').click();
    await button(page, 'Start the game').click();
    await expectStatus(page, 'Your turn');
    expect(await cellsOn(page)).toBe('      X+'.padEnd(49));
  });

  test('imports a file, explains a bad one, and says who can never win', async () => {
    const page = await openEditor();
    await chooseFile(page, 'Import CSV', ROW_OF_LOCKS);
    await expectText(verdict(page), /Red can(not|'t| never)|Only Blue/i);
    await chooseFile(page, 'Import CSV', 'X,X');
    await page.getByRole('alert').waitFor();
    expect(await cellsOn(page)).toBe('XXXXXXX'.padEnd(49));

    await choose(page, 'across');
    for (let column = 1; column <= 7; column++) await cell(page, 2, column).click();
    await expectText(verdict(page), /already/);
    expect(await button(page, 'Play on this board').isDisabled()).toBe(true);

    const draft = await cellsOn(page);
    const file = await downloadedBy(page, () => button(page, 'Export CSV').click());
    await button(page, 'Empty').click();
    await chooseFile(page, 'Import CSV', file);
    await expect.poll(() => cellsOn(page)).toBe(draft);
    await chooseFile(page, 'Import CSV', `My board\n${ROW_OF_LOCKS}`);
    await expectText(page.locator('.card', { hasText: 'Board file' }).getByRole('status'), /line 1/i);
  });

  test('leaves its drawing alone when a file is dropped on the dialog above it', async () => {
    const page = await openEditor();
    const drawing = await cellsOn(page);
    await button(page, 'Play on this board').click();
    await page.getByLabel('Open a board file').waitFor({ state: 'attached' });
    await dropFile(page, Buffer.from(ROW_OF_LOCKS));
    await page.locator('dialog .problems').waitFor();
    expect(await cellsOn(page)).toBe(drawing);

    await chooseFile(page, 'Open a board file', 'X,X');
    await page.getByRole('dialog').getByRole('alert').waitFor();
    await choose(page, 'Your own');
    await button(page, 'Start the game').click();
    await expectStatus(page, 'Your turn');
    expect(await cellsOn(page)).toBe(drawing);
  });
});
