import { expect, test } from 'vitest';
import {
  button,
  describeInBrowser,
  expectNoSidewaysScroll,
  expectText,
  INSECURE_HOST,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { spawnServer } from '../../support/server.js';
import { expectStatus, hostLabyrinth, hostRoom, push } from './rooms.js';

const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };

test('the language is that of the address, or else the switch, or else the browser', async () => {
  const { url } = await spawnServer();
  const served = async (path: string, headers = {}) => {
    const response = await fetch(url + path, { headers });
    expect(response.headers.get('Vary')).toMatch(/Accept-Language, Cookie/);
    const html = await response.text();
    return { language: /<html lang="(.*)"/.exec(html)[1], build: /name="build".*/.exec(html)?.[0] };
  };
  const { build } = await served('/');
  const browser = { 'Accept-Language': 'nl, pt-PT;q=0.8, en;q=0.5' };
  const switched = { ...browser, Cookie: 'duelhall-language=fr' };
  // One build for all, or a switch in one tab would look like an upgrade to the others.
  expect(await served('/', browser)).toEqual({ language: 'pt', build });
  expect(await served('/me', switched)).toEqual({ language: 'fr', build });
  expect(await served('/r/AAAAAA?view=embed&lang=de', switched)).toEqual({ language: 'de', build });
  expect((await served('/no/such/page', browser)).language).toBe('pt');
  const unknown = { 'Accept-Language': 'nl', Cookie: 'duelhall-language=constructor' };
  expect((await served('/?lang=../x&lang=de', unknown)).language).toBe('en');
});

describeInBrowser('languages', () => {
  test('two people in one room each read their own', async () => {
    const { host, link } = await hostLabyrinth({}, { ...NARROW, locale: 'de-AT' });
    const guest = await openPerson(link, { ...NARROW, locale: 'es-MX' });
    await button(guest, 'Jugar con Azul').click();
    await expectStatus(host, 'Du bist dran');
    await expectStatus(guest, 'Juega Rojo');
    expect(await guest.title()).toBe('El Laberinto, sala de Ada');
    await push(host, 3);
    await expectText(guest.locator('main'), 'Rojo metió una ficha vertical en la columna 3.');
    for (const page of [host, guest]) await expectNoSidewaysScroll(page);

    await guest.goto(link.replace(/\w+$/, 'AAAAAA'));
    await expectText(guest.locator('main'), 'No hay ninguna sala con ese código.');
  });

  test("a computer entrant is named in each reader's language", async () => {
    const { host, link } = await hostRoom({ game: 'tournament', format: 'swiss' });
    await button(host, 'Add a computer player').click();
    await button(host, 'Easy').click();
    await expectText(host.locator('main'), '(computer, easy)');
    const guest = await openPerson(link, { ...NARROW, locale: 'fr' });
    await expectText(guest.locator('main'), '(ordi, facile)');
  });

  test('the switch keeps a draft, and is remembered by the projector, over plain http', async () => {
    const { link } = await hostRoom({ game: 'tournament', format: 'swiss' });
    const plain = link.replace(/\/\/[^:]+/, `//${INSECURE_HOST}`);
    const pupil = await openPerson(`${plain}?lang=pt`, NARROW);
    await pupil.getByLabel('Seu nome', { exact: true }).fill('Zoé');
    await button(pupil, 'Idioma').click();
    await button(pupil, 'Français').click();
    expect(await pupil.getByLabel('Ton nom', { exact: true }).inputValue()).toBe('Zoé');
    await expectNoSidewaysScroll(pupil);

    await pupil.setViewportSize({ width: 1280, height: 720 });
    await pupil.goto(`${plain}?view=projector`);
    await button(pupil, 'Langue').click();
    await button(pupil, 'Deutsch').click();
    await expectText(pupil.locator('.projector'), 'Anmeldung offen');
  });
});
