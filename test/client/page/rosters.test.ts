import { expect, test } from 'vitest';
import { button, describeInBrowser, expectText, openPerson } from '../../support/browser.js';
import { sampleRoster } from '../../support/samples.js';
import { dropFile, hostDuel } from './rooms.js';

const rosterBox = (page) => page.getByRole('textbox', { name: 'Roster' });
const expectOnGrid = (page, names: string[]) =>
  expect.poll(() => page.locator('.token bdi').allTextContents()).toEqual(names);

describeInBrowser("a duel's roster", () => {
  test('is picked, pasted or dropped, and everybody sees it on the grid before the start', async () => {
    const { host, link } = await hostDuel(sampleRoster('game3'), 400);
    const watcher = await openPerson(link);
    await host.getByLabel('Bundled rosters').selectOption('Head to head');
    await expectOnGrid(watcher, ['Harry', 'Draco']);
    await rosterBox(host).fill('Ada G 5 1 1\nBram the Bold S 4 8 8');
    await expectOnGrid(watcher, ['Ada', 'Bram the Bold']);
    await dropFile(host, Buffer.from('\ufeffZoë G 5 1 1\r\n李 R 4 8 8\r\n', 'utf16le'));
    await expectOnGrid(watcher, ['Zoë', '李']);
    // 0x92 is an apostrophe in Windows-1252 only.
    await dropFile(host, Buffer.from('Ren\xe9e O\x92Hara H 5 1 1\r\n', 'latin1'));
    await expectOnGrid(watcher, ['Renée O’Hara']);
  });

  test('follows the other tab or device, outlasts a reload, and has each change undone', async () => {
    const { host, followAsHost } = await hostDuel('Ada G 5 1 1\n', 400);
    const phone = await followAsHost();
    const untilShared = (count: number) => phone.until(({ play }) => play.roster.length === count);
    const expectTyped = (text: string) => expect.poll(() => rosterBox(host).inputValue()).toBe(text);
    const typed = '# The class\nAda G 5 1 1\nBram S 4 8 8';
    await rosterBox(host).fill(typed);
    await host.reload();
    await expectTyped(typed);
    await untilShared(2);

    await button(host, 'Edit on the grid, or at random').click();
    await button(host, 'Random roster').click();
    await untilShared(16);
    await host.reload();
    await button(host, 'Undo').first().click();
    await expectTyped(typed);
    await untilShared(2);

    const added = 'Ada G 5 1 1\nBram S 4 8 8\nCleo R 3 0 0\n';
    await phone.send({ type: 'set_roster', roster: added });
    await expectTyped(added);
    await host.reload();
    await expectText(host.locator('.notice'), 'changed in another tab or on another device');
    await button(host, 'Step one round').click();
    const { play } = await phone.until(({ play }) => play.phase === 'paused');
    expect(play.roster.map(({ name }) => name)).toEqual(['Ada', 'Bram', 'Cleo']);
  });

  test('that is dropped after the start is turned away, and the page stays', async () => {
    const { host } = await hostDuel(sampleRoster('game3'), 400);
    await button(host, 'Step one round').click();
    await rosterBox(host).waitFor({ state: 'detached' });
    expect(await dropFile(host, Buffer.from('Ada G 5 1 1'))).toEqual({ isLeftToBrowser: false });
    await expectText(host.locator('.toasts'), 'There is no place for a file here');
  });

  test('shows a bad line with its cause, keeps the text, and starts once it is mended', async () => {
    const { host } = await hostDuel(sampleRoster('game1'), 400);
    const text = 'Ada G 5 1 1\nBram Q 4 8 8';
    await rosterBox(host).fill(text);
    await expectText(host.getByRole('alert'), /line 2.*Q/is);
    expect(await rosterBox(host).inputValue()).toBe(text);
    expect(await button(host, 'Start').isDisabled()).toBe(true);

    await rosterBox(host).fill(text.replace('Q', 'S'));
    await button(host, 'Step one round').click();
    await expectText(host.locator('.commentary'), 'Bram');
  });
});
