import { dated, formatsFor, type Translated } from 'duelhall/kit';
import type * as home from './en/home.js';
import type * as season from './en/season.js';

// German. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { listed, plural } = formatsFor('de');

export const seasonHomeWords: Translated<typeof home.seasonHomeWords> = {
  start: 'Saison beginnen',
  listing: ({ members }) => `${members} ${plural(members, { one: 'Mitglied', other: 'Mitglieder' })}`,
};

export const seasonWords: Translated<typeof season.seasonWords> = {
  title: 'Titel, etwa Herbst-Halbjahr',
  lead: 'Eine Saison ist ein Link für ein Halbjahr. Sie behält deine Klassenliste, zählt jedes Turnier und jeden Clubabend und führt eine Tabelle.',
  create: 'Anlegen',
  newTerm: 'Neues Halbjahr beginnen',
  newTermLead: ({ count }) =>
    `Die neue Saison beginnt mit ${plural(count, { one: 'diesem Mitglied', other: `diesen ${count} Mitgliedern` })} samt Teams, ohne Punkte und mit neuen Codes zum Drucken. Diese bleibt, wie sie ist.`,
  retitle: 'Titel ändern',
  delete: 'Saison löschen',
  deleting:
    'Liste, Codes und Tabelle werden endgültig gelöscht. Termine und Partien bleiben, ohne die Namen der Mitglieder.',
  recovery:
    'Dieser Browser ist dein Schlüssel zur Saison und ihren Terminen. Bewahre diesen Link gut auf: Er gibt sie dir auf jedem Gerät zurück.',
  members: ({ count }) => plural(count, { one: `${count} Mitglied`, other: `${count} Mitglieder` }),
  addMembers: 'Mitglieder hinzufügen',
  paste:
    'Füge die Namen ein, einen pro Zeile, oder zieh deine Klassenliste als CSV oder Excel hierher. Nur Namen und Teams verlassen dieses Gerät.',
  openFile: 'Klassenliste öffnen',
  alreadyIn: ({ count }) =>
    `${plural(count, { one: `${count} Name ist schon Mitglied und wird`, other: `${count} Namen sind schon Mitglieder und werden` })} nicht noch einmal hinzugefügt. Die Teams bleiben, wie sie sind.`,
  add: ({ count }) =>
    `${plural(count, { one: `${count} Mitglied`, other: `${count} Mitglieder` })} hinzufügen`,
  tooMany: ({ most }) => `Eine Saison hat höchstens ${most} Mitglieder`,
  slips: 'Zettel drucken',
  slip: 'Zettel drucken',
  onSlip: ({ address }) => `Scanne das oder gib deinen Code auf ${address} ein. Behalte ihn für dich.`,
  download: 'Tabelle als CSV',
  team: 'Team',
  showCode: 'Code zeigen',
  replaceCode: 'Code ersetzen',
  replacing: ({ name }) =>
    `Der alte Zettel gilt nicht mehr, und ein Gerät, das als ${name} spielt, verliert diesen Platz. Die Punkte bleiben.`,
  remove: 'Entfernen',
  askRemove: ({ name }) => `${name} entfernen?`,
  removing:
    'Die Person verlässt die Tabelle, und ihr Name wird aus allen Terminen gelöscht. Das lässt sich nicht rückgängig machen. Die anderen behalten ihre Punkte.',
  events: 'Termine',
  noEvents: 'Es gibt noch keinen Termin.',
  again: 'Noch einer wie der letzte',
  newTournament: 'Neues Turnier',
  newClub: 'Neuer Clubabend',
  on: ({ at }) => dated('de', 'date', at),
  starts: ({ at }) => dated('de', 'both', at),
  wonBy: ({ names }) => `Sieg: ${listed(names)}`,
  counts: 'Zählt',
  leftOut: 'zählt nicht',
  counting: 'Für jedes Mitglied zählen',
  all: 'alle Termine',
  best: ({ count }) => plural(count, { one: 'das beste Ergebnis', other: `die besten ${count} Ergebnisse` }),
  bestCount: ({ count }) =>
    `Für jedes Mitglied ${plural(count, { one: 'zählt nur das beste Ergebnis', other: `zählen nur die besten ${count} Ergebnisse` })}.`,
  points:
    'Ein Termin bringt 10, 8, 6, 5, 4, 3 und 2 Punkte für die ersten sieben Plätze und 1 für alle anderen, die gespielt haben.',
  rose: ({ places }) => `${places} nach oben`,
  fell: ({ places }) => `${places} nach unten`,
  after: ({ title }) => `Nach „${title}“`,
  place: ({ rank }) => `Platz ${rank}`,
  standing: ({ rank, points }) =>
    `Platz ${rank} mit ${plural(points, { one: `${points} Punkt`, other: `${points} Punkten` })}.`,
  notPlayed: 'Noch kein beendeter Termin.',
  game: ({ number }) => `Turnier ${number}`,
  statuses: { waiting: 'Anmeldung offen', playing: 'Läuft' },
};
