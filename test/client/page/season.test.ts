import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { NAMES, openSeason } from '../../support/season.js';
import { startService } from '../../support/service.js';
import { hostRoom, openAs } from './rooms.js';

const MARKUP = '<img src=x onerror=alert(1)>';

/** The least that makes an Excel file. */
function workbook(rows: string[][]) {
  const xmlns = 'http://schemas.openxmlformats.org';
  const cells = (row, number) =>
    row.map((text, at) => `<c r="${'ABC'[at]}${number}" t="inlineStr"><is><t>${text}</t></is></c>`).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${xmlns}/officeDocument/2006/relationships"><sheets><sheet name="7B" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${xmlns}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows.map((row, at) => `<row r="${at + 1}">${cells(row, at + 1)}</row>`).join('')}</sheetData></worksheet>`,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}

async function withTeacher(options = {}) {
  const opened = await openSeason(options);
  const link = `${opened.service.url}/r/${opened.season.code}`;
  return { ...opened, link, openAsTeacher: () => openAs(opened.token, link) };
}

async function signIn(tab, code: string) {
  await tab.getByLabel('The code on your slip').fill(code);
  await button(tab, 'Sign in').click();
}

const pagesIn = (pdf: Buffer) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

describeInBrowser('a season', () => {
  test('a teacher begins one from an Excel file, and the same list again adds only the newcomer', async () => {
    const teacher = await openPerson((await startService()).url, PHONE);
    await button(teacher, 'Start a season').click();
    await teacher.getByLabel(/^Title/).fill(MARKUP);
    await button(teacher, 'Create').click();
    const rows = [
      ['Surname', 'Forename', 'House'],
      ['Hart', 'Zoë', 'Oak'],
      ['Hart', 'Zoë', 'Ash'],
    ];
    await teacher
      .getByLabel('Open a class list')
      .setInputFiles({ name: '7B.xlsx', mimeType: '', buffer: workbook(rows) });
    await button(teacher, 'Add 2 members').click();
    await expectText(teacher.locator('.table li'), /Zoë HartOak\nZoë Hart IIAsh/);
    await button(teacher, 'Add members').click();
    await teacher.locator('textarea').fill(`Zoë Hart\nZoë Hart\n${MARKUP}`);
    await button(teacher, 'Add 1 member').click();
    await expectText(teacher.locator('.table li:last-child'), MARKUP);
    await expectAccessible(teacher);
    await expectNoSidewaysScroll(teacher);
  });

  test('two tabs of one laptop are two pupils, and the next to sit down is nobody', async () => {
    const { service, link, codes, newEvent } = await withTeacher();
    const event = await newEvent();
    const first = await openPerson(`${link}#member=${codes[0]}`, { name: 'Owner' });
    await expectText(first.locator('.member-card h2'), 'Hello, Annika');
    expect(first.url()).toBe(link);
    await first.getByRole('link', { name: 'Open for entry' }).click();
    await button(first, 'Play here as Annika').click();

    const second = await first.context().newPage();
    await second.goto(`${service.url}/r/${event.code}`);
    await signIn(second, 'BCDF-HJKM');
    await expectText(second.getByRole('alert'), 'No member has that code');
    await signIn(second, codes[1]);
    await button(second, 'Play here as Bartholomew').click();
    await first.reload();
    for (const [tab, name] of [
      [first, 'Annika'],
      [second, 'Bartholomew'],
    ])
      await expectText(tab.locator('.entrants li'), `${name} you`);

    await button(first, 'Sign out, for the next person').click();
    await expectText(first.locator('.own-name'), 'Owner');
    await signIn(first, codes[2]);
    await button(first, 'Play here as Cordelia').click();
    await event.until(({ play }) => play.entrants.length === 3);
    expect(event.state.play.entrants.map(({ person }) => event.names[person])).toEqual(NAMES.slice(0, 3));
  });

  test('a guest has only their own tab too', async () => {
    const { service, newEvent } = await withTeacher();
    const guest = await openPerson(`${service.url}/r/${(await newEvent()).code}`);
    await button(guest, /^I have no code/).click();
    await guest.locator('#entry-name').fill('Vic');
    await button(guest, 'Enter').click();
    await expectText(guest.locator('.entrants li'), 'Vic you');
    const next = await guest.context().newPage();
    await next.goto(guest.url());
    await next.getByLabel('The code on your slip').waitFor();
    expect(await next.locator('.entrants li').textContent()).not.toContain('you');
  });

  test("a member's page has their games, and Forget me in their tab leaves the laptop's owner alone", async () => {
    const { link, codes, play, season, device } = await withTeacher();
    await play([0, 1], { title: 'Week 1' });
    const tab = await openPerson(`${link}#member=${codes[0]}`, { name: 'Owner', ...PHONE });
    await expectText(tab.locator('.member-card h2'), 'Annika');
    await button(tab, 'Annika').click();
    await tab.reload();
    await tab.locator('dialog summary').click();
    await expectText(tab.locator('dialog .own-games a[href]'), 'Bartholomew');
    await expectAccessible(tab);
    await device(season, codes[0]);
    await tab.goto(new URL('../me', link).href);
    await button(tab, 'Forget me').click();
    await tab.locator('dialog .primary').click();
    await season.until(() => !Object.values(season.names).includes('Annika'));
    await expect
      .poll(() =>
        tab
          .evaluate(() => [sessionStorage['duelhall:member'], localStorage['duelhall:name']])
          .catch(() => []),
      )
      .toEqual([undefined, '"Owner"']);
  });

  test("next week's event is one tap, and a new term starts from the old list", async () => {
    const { link, play, openAsTeacher } = await withTeacher({ teams: ['Oak'] });
    await play([0, 1], { title: 'Week 1' });
    const teacher = await openAsTeacher();
    await button(teacher, /^Another like the last/).click();
    await expectText(teacher.locator('.event-title'), 'Week 2');
    await teacher.getByRole('link', { name: 'The season and its table' }).click();
    await teacher.getByRole('link', { name: 'New tournament' }).click();
    await teacher.getByLabel('Title').fill('Extra');
    await button(teacher, 'Open entry').click();
    await teacher.getByRole('link', { name: 'The season and its table' }).click();
    await expectText(teacher.locator('.fixtures bdi'), 'Week 2\nExtra\nWeek 1');
    await button(teacher, 'Start a new term').click();
    await teacher.getByLabel(/^Title/).fill('Spring');
    await button(teacher, 'Create').click();
    await expectText(teacher.locator('.season > header'), 'Spring');
    expect(teacher.url()).not.toBe(link);
    await expectText(teacher.locator('.table li'), /^AnnikaOak\nBartholomew\nCordelia\nDesmond$/);
  });

  test('a roster of names alone is dealt into a duel', async () => {
    const { host, followAsHost } = await hostRoom(
      { game: 'duel', roster: 'Luna R 3 1 1' },
      { start: startService },
    );
    await host.locator('textarea').fill(NAMES.join('\n'));
    await button(host, /^Deal houses/).click();
    const { play } = await (await followAsHost()).until(({ play }) => play.roster.length > 1);
    expect(play.roster.map(({ name }) => name)).toEqual(NAMES);
  });

  test('the projector shows who rose and fell, and the teams', async () => {
    const { link, play } = await withTeacher({ teams: ['Oak', 'Ash', 'Ash'] });
    await play([0, 1]);
    await play([1, 2]);
    const projector = await openPerson(`${link}?view=projector`);
    await expectText(
      projector.locator('.ranking li'),
      /1Ash2 members26\n2Oak1 member10\n1Bartholomew▲118\n2Annika▼110/,
    );
  });

  test('slips and certificates fill whole pages of A4 and of Letter', async () => {
    const names = Array.from({ length: 24 }, (_, number) => `Maximiliana Wolfeschlegelsteinhausen ${number}`);
    const { codes, play, openAsTeacher } = await withTeacher({ names });
    await play([0, 1, 2]);
    const teacher = await openAsTeacher();
    for (const [label, text, pages] of [
      ['Print the slips', codes[23].slice(4), 2],
      ['Certificates', 'third place', 3],
      ['Print the standings', names[23], 1],
    ]) {
      await button(teacher, label).click();
      await expectText(teacher.locator('.sheets'), text);
      for (const format of ['A4', 'Letter'])
        expect(pagesIn(await teacher.pdf({ format })), `${label} on ${format}`).toBe(pages);
      await button(teacher, 'Close').click();
    }
  });
});
