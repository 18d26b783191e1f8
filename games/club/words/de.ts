import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as club from './en/club.js';
import type * as home from './en/home.js';
import type * as twist from './en/twists.js';

// German. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { plural, counted, listed } = formatsFor('de');
const peopleOf = (names: string[], count: number): string =>
  names.length < count ? counted(count, 'Teilnehmer') : listed(names);

export const clubWords: Translated<typeof club.clubWords> = {
  calls: { deploy: 'Stell dein Team auf', deploying: 'Die Teams stellen auf' },
  rules:
    'Am Clubabend hast du ein Team. Verteil seine Energie und stell es am Rand deines Hauses auf, geheim vor den anderen Häusern. Der Computer gleicht die Häuser aus, und die Zugfolge wird gelost. Die Punkte zählen für den Hauspokal.',
  entry: {
    title: 'Komm in den Club',
    closed: 'Anmeldung geschlossen',
    asHost: 'Spiel selbst mit',
    nextTournament: 'Zum nächsten Turnier anmelden',
    nextCup: 'Zum nächsten Pokal anmelden',
    name: 'Dein Name',
    house: 'Dein Haus',
    sort: 'Steck mich ins kleinste',
    enter: 'Anmelden',
    save: 'Speichern',
    change: 'Name oder Haus ändern',
    entered: ({ name, house }) => `${name}, du bist in ${house}`,
    playsNext: 'Du spielst im nächsten Turnier.',
    playsNextCup:
      'In diesem Pokal kommt kein Turnier mehr. Du spielst, wenn die Spielleitung einen neuen startet.',
    awaitsFirst: 'Du kannst starten, sobald sich jemand angemeldet hat.',
    startWhenIn: 'Starte, wenn alle da sind.',
    startsSoon: 'Die Spielleitung startet gleich.',
    namesake: 'Jemand heißt genauso. Du kannst einen Buchstaben anhängen.',
    removed: 'Die Spielleitung hat dich entfernt. Du kannst weiter zuschauen.',
    tooLate: 'Die Anmeldung ist geschlossen. Du kannst zuschauen.',
    changeHouse: 'Haus ändern',
  },
  roll: {
    title: ({ count }) => `Teilnehmer (${count})`,
    count: ({ count }) => counted(count, 'Teilnehmer'),
    hint: 'Wähl einen Namen, um die Person umzubenennen, zu entfernen oder ihr zu helfen.',
    isOpen: 'Anmeldung offen',
    late: ({ name }) => `${name}, nicht in diesem Turnier`,
    ready: ({ name }) => `${name}, bereit`,
    thinking: ({ name }) => `${name}, nicht bereit`,
    away: 'weg',
    more: ({ count }) => `und ${count} mehr`,
    computers: ({ count }) => `+\u00a0${counted(count, 'Computerteam', 'Computerteams')}`,
  },
  entrant: {
    nameSticks: 'Ein Name, den du vergibst, bleibt, auch in früheren Turnieren.',
    isAway: 'Die Person ist weg und kann die Leitung gerade nicht übernehmen.',
    handOver: 'Leitung übergeben',
    handOverTitle: ({ name }) => `Die Leitung an ${name} übergeben?`,
    handOverYes: 'Ja, übergeben',
    handOverCost: ({ hasEntered }) =>
      `Du kannst den Abend dann nicht mehr leiten und den Raum nicht löschen, und nur diese Person kann dir die Leitung zurückgeben.${hasEntered ? '' : ' Dafür müsstest du dich erst anmelden.'}`,
    remove: 'Aus dem Club entfernen',
    removeTitle: ({ name }) => `${name} entfernen?`,
    removeYes: 'Ja, entfernen',
    staysHost: 'Du behältst die Leitung und kannst dich wieder anmelden.',
    isHidden:
      'Name und Punkte verschwinden aus der Tabelle, und die Person bleibt draußen. Du kannst das rückgängig machen.',
    losesPoints: ({ count }) =>
      `Die Tabelle verliert für immer ${counted(count, 'Punkt', 'Punkte')} dieser Person. Das Haus behält seine Summe, und in früheren Turnieren bleibt eine Zeile ohne Namen.`,
    changesChampion: 'Das ändert den schon verkündeten Champion.',
    changesLeader: 'Das ändert, wer führt.',
    withdrawsSquad: 'Das Team, das gerade aufgestellt wird, fällt weg.',
    reveals: 'Sonst wird auf niemanden gewartet, also werden die Pläne sofort aufgedeckt.',
  },
  deployment: {
    projected: 'Stellt eure Teams auf',
    watched: 'Die Teams stellen geheim auf',
    countdown: 'Zeit bis zum Aufdecken',
    readiness: ({ ready, count }) => `${ready} von ${count} bereit`,
    planning: ({ names, count }) => `Noch am Planen: ${peopleOf(names, count)}.`,
    away: ({ names, count }) => `Weg und nicht bereit: ${peopleOf(names, count)}.`,
    awayLimit: ({ seconds }) =>
      `Sind die anderen bereit, wartet der Raum nur, bis sie ${counted(seconds, 'Sekunde', 'Sekunden')} weg sind.`,
    secret: 'Nur dein Haus sieht diese Pläne.',
    offline: 'Deine Änderungen zählen erst, wenn du wieder online bist.',
    edge: 'Dein Startrand',
    token: ({ number }) => `Nr. ${number}`,
    put: ({ number, x, y }) => `Duellant ${number} auf (${x}, ${y}) stellen`,
    hint: ({ number, energy }) => `Wähl eine Bahn für Nr. ${number} und verteil ${energy} Energie.`,
    queued: 'Alle in einer Bahn starten an ihrem Rand.',
    inLane: ({ number, lane }) => `${number} in Bahn ${lane}`,
    inLaneSpoken: ({ number, lane }) => `Duellant ${number} in Bahn ${lane}`,
    energy: ({ number }) => `Energie von Duellant ${number}`,
    ready: 'Bereit',
    unready: 'Du bist bereit. Doch ändern?',
  },
  host: {
    deploy: 'Aufstellung starten',
    extend: ({ seconds }) => `${counted(seconds, 'Sekunde', 'Sekunden')} mehr`,
    next: 'Nächstes Turnier',
    finale: 'Zur Siegerehrung',
    end: 'Pokal beenden',
    endTitle: 'Den Pokal jetzt beenden?',
    endCost: ({ played, count }) =>
      `Nur ${played} von ${count} Turnieren ${plural(played, { one: 'zählt', other: 'zählen' })}.`,
    reveal: 'Aufdecken',
    revealTitle: 'Die Pläne jetzt aufdecken?',
    revealYes: 'Ja, aufdecken',
    revealCost: ({ count }) =>
      `Noch nicht bereit: ${counted(count, 'Teilnehmer')}. Ihre Pläne zählen, wie sie sind, und wer keinen hat, für den stellt der Computer auf.`,
    newCup: 'Neuen Pokal starten',
    newCupTitle: 'Einen neuen Pokal starten?',
    newCupYes: 'Ja, neuer Pokal',
    newCupCost: ({ gameNumber }) =>
      `Die Siegerehrung verschwindet von allen Bildschirmen, und Punkte und Tipps beginnen bei null. Die Teilnehmer bleiben, und dieser Pokal bleibt unter Partie ${gameNumber} dieses Raums.`,
    squadSize: 'Duellanten pro Team',
    energy: 'Energie pro Team',
    seconds: 'Sekunden zum Aufstellen',
    tournaments: 'Turniere',
    twists: 'Eine Sonderregel für jedes Turnier',
  },
  own: {
    title: 'Deine Duellanten',
    onGrid: ({ x, y, energy }) => `Auf (${x}, ${y}), mit ${energy} Energie`,
    scored: ({ round, energy }) => `Punkt in Runde ${round}, mit ${energy} Energie übrig`,
    defeated: ({ name, round }) => `In Runde ${round} von ${name} besiegt`,
  },
  standings: {
    progress: ({ played, count }) =>
      `Der Hauspokal nach ${played} von ${counted(count, 'Turnier', 'Turnieren')}`,
    final: ({ count }) => `Endstand nach ${counted(count, 'Turnier', 'Turnieren')}`,
    house: 'Haus',
    entrant: 'Name',
    points: 'Punkte',
    wins: 'Siege',
    duelsWon: 'Duellsiege',
    alsoTied: ({ rank, count }) =>
      `Auch auf Platz ${rank}: ${counted(count, 'weiterer Teilnehmer', 'weitere Teilnehmer')}.`,
    download: ({ format }) => `Tabelle als ${format}`,
    noneWins: 'Kein Haus gewinnt den Hauspokal',
    winners: ({ houses }) =>
      `${listed(houses)} ${plural(houses.length, { one: 'gewinnt', other: 'teilen sich' })} den Hauspokal`,
    championNames: ({ names, count }) =>
      listed(names.length < count ? [...names, `${count - names.length} mehr`] : names),
    champions: ({ names, count, points }) =>
      `${plural(count, { one: 'Champion', other: 'Champions' })}: ${names}, mit ${counted(points, 'Punkt', 'Punkten')}`,
  },
};

export const twistWords: Translated<typeof twist.twistWords> = {
  titles: {
    cap: 'Sonderregel: keine Riesen',
    purses: 'Sonderregel: ungleiche Budgets',
    purse: 'Sonderregel: ein neues Budget',
    narrow: 'Sonderregel: enge Halle',
  },
  cap: ({ most }) => `Kein Duellant darf mehr als ${most} Energie haben.`,
  purses: ({ least, most }) =>
    least === most
      ? `Jedes Team hat ${most} Energie.`
      : `Die Teams bekommen per Los ${least} bis ${most} Energie. Jedes Haus erhält dieselben Budgets.`,
  closed: ({ lanes }) => `Die Bahnen ${listed(lanes)} sind gesperrt.`,
  least: ({ least }) => `Jeder Duellant braucht mindestens ${least} Energie.`,
};

export const clubHomeWords: Translated<typeof home.clubHomeWords> = {
  open: 'Clubabend eröffnen',
  listing: ({ entrants }) => counted(entrants, 'Teilnehmer'),
};
