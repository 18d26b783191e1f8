import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as home from './en/home.js';
import type * as organiser from './en/organiser.js';
import type * as stakes from './en/stakes.js';
import type * as tournament from './en/tournament.js';

// German. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, plural, counted } = formatsFor('de');
const LEVELS = { random: 'Zufall', easy: 'leicht', medium: 'mittel', master: 'Meister' };
const FORMATS = {
  swiss: 'Schweizer System',
  round_robin: 'Jeder gegen jeden',
  knockout: 'K.-o.-System',
  rolling: 'Fortlaufend',
};

export const tournamentWords: Translated<typeof tournament.tournamentWords> = {
  formats: FORMATS,
  setup: {
    title: 'Turnier eröffnen',
    game: 'Spiel',
    format: 'Modus',
    formats: {
      swiss:
        'Alle spielen in jeder Runde, gegen jemanden mit ähnlich vielen Punkten. Nachzügler können einsteigen.',
      round_robin: 'Alle treffen einmal auf alle. Am besten bis acht.',
      knockout: 'Jedes Paar spielt zwei Partien, und wer gewinnt, kommt weiter.',
      rolling:
        'Keine Runden: Wer frei ist, bekommt einen Gegner, bis die Zeit um ist. Alle können kommen und gehen.',
    },
    entrants: 'Erwartete Teilnehmer',
    length: ({ entrants, rounds, minutes }) =>
      `Mit ${counted(entrants, 'Teilnehmer', 'Teilnehmern')}: ${counted(rounds, 'Runde', 'Runden')}, etwa ${minutes < 120 ? counted(minutes, 'Minute', 'Minuten') : counted(Math.round(minutes / 60), 'Stunde', 'Stunden')}.`,
    runsOut: ({ rounds }) =>
      `Niemand trifft sich zweimal, also endet es vor Runde ${rounds}, wenn nicht mehr dazukommen.`,
    more: 'Mehr Einstellungen',
    rounds: 'Runden',
    enoughRounds: 'Nach Bedarf',
    break: 'Sekunden zwischen Runden',
    firstMove: 'Sekunden für den ersten Zug',
    rated: 'Die Partien zählen für die Wertung',
    open: 'Anmeldung öffnen',
    rollingLength: ({ minutes }) => `Etwa ${number(minutes)} Minuten, samt den letzten Partien.`,
  },
  stage: {
    entry: 'Anmeldung offen',
    beginning: 'Das Turnier beginnt',
    round: ({ round, rounds }) => `Runde ${round} von ${rounds}`,
    afterRound: ({ round, rounds }) => `Nach Runde ${round} von ${rounds}`,
    knockoutRound: ({ round, left }) => ['Finale', 'Halbfinale', 'Viertelfinale'][left] ?? `Runde ${round}`,
    leg: ({ round, leg }) => (leg > 2 ? `${round}, Stechen` : `${round}, Partie ${leg}`),
    entrants: ({ count }) => counted(count, 'Teilnehmer'),
    progress: ({ ended, count }) => `${number(ended)} von ${counted(count, 'Partie', 'Partien')} beendet`,
    next: 'Nächste Partien in',
    paused: 'Die Spielleitung hat das Turnier angehalten.',
    finished: 'Endstand',
    endings: {
      complete: 'Alle Runden sind gespielt.',
      no_pairings:
        'Es endete früher: In einer weiteren Runde hätte sich eine Paarung oder ein Freilos wiederholt.',
      too_few: 'Es endete früher: Weniger als zwei waren noch dabei.',
      ended_by_host: 'Die Spielleitung hat das Turnier vorzeitig beendet.',
    },
    rated: 'Gewertet',
    rolling: 'Es wird gespielt',
    timeLeft: 'Restzeit:',
    timeUp: 'Die letzten Partien',
    finalsNext: 'Gleich: die Finalrunde',
    finals: ({ count }) => `Finalrunde der besten ${count}`,
  },
  own: {
    name: 'Dein Name',
    hostPlays: 'Melde dich mit deinem Namen an, um mitzuspielen',
    enter: 'Anmelden',
    late: 'Du spielst ab der nächsten Runde.',
    tooLate: 'Alle Runden sind ausgelost. Du kannst zuschauen, aber nicht einsteigen.',
    waiting: 'Du bist dabei. Beim Start bringt dich diese Seite an dein Brett.',
    between: 'Du bist dabei. Diese Seite bringt dich zu deiner nächsten Partie.',
    unpaired: 'In dieser Runde spielst du nicht. Diese Seite bringt dich zu deiner nächsten Partie.',
    lastPlayed: 'Du hast keine Partie mehr.',
    bye: 'Du hast in dieser Runde ein Freilos, das gibt einen Punkt.',
    playing: 'Deine Partie läuft.',
    toBoard: 'Zu deinem Brett',
    knockedOut: 'Du bist ausgeschieden. Bleib und schau dir den Rest an.',
    statuses: {
      resting: 'Du setzt die nächste Runde aus.',
      absent:
        'Du hast deine Partie verpasst und bekommst erst wieder einen Gegner, wenn du dich zurückmeldest.',
      withdrawn: 'Du bist ausgestiegen.',
      removed: 'Die Spielleitung hat dich aus diesem Turnier entfernt.',
    },
    finishedAs: ({ rank, count }) => `Du bist auf Platz ${rank} von ${count}.`,
    sitOut: 'Eine Runde aussetzen',
    comeBack: 'Bin zurück',
    withdraw: 'Aussteigen',
    askWithdraw: 'Aussteigen?',
    yesWithdraw: 'Ja, aussteigen',
    withdrawing: {
      early: 'Bis zum Start des Turniers kannst du zurückkommen.',
      swiss:
        'Du behältst deine Punkte und kannst zurückkommen. Eine laufende Partie geht weiter. Bleiben weniger als zwei, endet das Turnier.',
      round_robin:
        'Du kannst zurückkommen, verlierst aber jede verpasste Partie. Eine laufende Partie geht weiter. Bleiben weniger als zwei, endet das Turnier.',
      knockout:
        'Bist du vor deiner nächsten Partie nicht zurück, kommt dein Gegner weiter. Eine laufende Partie geht weiter.',
    },
    begun: 'Deine Partie hat begonnen',
    chime: 'Ton, wenn deine Partie beginnt',
    mayQualify: 'Erreichst du die Finalrunde, bringt dich diese Seite an dein Brett.',
    takeBreak: 'Pause machen',
    onBreak: 'Du bekommst erst wieder einen Gegner, wenn du dich zurückmeldest.',
  },
  host: {
    teams: 'Teams',
    title: 'Du hast die Leitung',
    start: 'Turnier starten',
    askStart: 'Das Turnier starten?',
    yesStart: 'Ja, starten',
    starting: ({ count, takesLatecomers }) =>
      `Es wird sofort für ${counted(count, 'Teilnehmer')} ausgelost. ${takesLatecomers ? 'Nachzügler spielen ab der nächsten Runde.' : 'Danach kann niemand mehr einsteigen.'}`,
    stillWaiting: ({ count }) => `Warten noch auf deinen Einlass: ${count}.`,
    needsTwo: 'Zum Start braucht es zwei Teilnehmer.',
    runsItself:
      'Ab jetzt läuft es von selbst, auch wenn du diese Seite schließt. Tipp auf einen Namen, um eine Partie zu entscheiden oder jemanden zu entfernen.',
    pause: 'Zwischen den Runden anhalten',
    skip: 'Nächste Partien jetzt starten',
    addComputer: 'Computer hinzufügen',
    end: 'Früher beenden',
    askEnd: 'Das Turnier beenden?',
    yesEnd: 'Ja, beenden',
    ending:
      'Laufende Partien werden ohne Ergebnis abgebrochen, und die Tabelle wird zum Endstand. Das ist endgültig.',
    deleting: 'Das Turnier, alle seine Partien und Namen werden für alle gelöscht. Das ist endgültig.',
    remove: 'Entfernen',
    askRemove: ({ name }) => `${name} entfernen?`,
    yesRemove: 'Ja, entfernen',
    removing:
      'Die Person verliert eine laufende Partie und bleibt draußen, bis du sie zurückholst. Ihr Name verschwindet aus Tabelle und Partien.',
    rule: 'Entscheiden',
    ruleTitle: ({ red, blue }) => `${red} gegen ${blue} entscheiden`,
    ruling: 'Alle sehen das als Entscheidung der Spielleitung. Eine laufende Partie endet sofort.',
    result: 'Ergebnis',
    ratingStays:
      'Eine Entscheidung ändert keine Wertung: Eine beendete Partie bleibt gewertet wie gespielt, eine laufende wird nicht gewertet.',
    yesRule: 'So entscheiden',
    seed: 'Setzliste',
    pausePairing: 'Paarungen anhalten',
  },
  standings: {
    computerName: ({ name, level }) =>
      `${name} (Computer, ${(LEVELS as Record<string, string>)[level] ?? level})`,
    title: 'Tabelle',
    entrants: 'Teilnehmer',
    nobody: 'Noch niemand ist angemeldet.',
    removed: 'Entfernte Person',
    name: 'Name',
    points: 'Punkte',
    buchholz: 'Buchholz',
    buchholzShort: 'BH',
    sonnebornBerger: 'Sonneborn-Berger',
    sonnebornBergerShort: 'SB',
    notes: { you: 'du', resting: 'setzt aus', absent: 'fehlt', withdrawn: 'ausgestiegen', away: 'weg' },
    all: ({ count }) => `Alle ${count} zeigen`,
    tiebreaks:
      'Bei Punktgleichheit zählt Buchholz, dann Sonneborn-Berger. Buchholz addiert die Punkte deiner Gegner und belohnt so ein schweres Los. Sonneborn-Berger addiert die Punkte derer, die du geschlagen hast, und die Hälfte derer, gegen die du remis gespielt hast.',
    unplayed:
      'Im Schweizer System zählt eine Runde, die du nicht gespielt hast, wie ein Gegner mit deinen eigenen Punkten, höchstens mit der halben Rundenzahl oder, wenn jemand nicht antrat, mit den Punkten dieses Gegners. Runden, die ein Gegner seit seiner letzten Teilnahme verpasst hat, zählen für ihn als Remis.',
    crossTable: 'Kreuztabelle',
    crossTableKey:
      'Jedes Feld zeigt das Ergebnis und darunter den Platz des Gegners. Es öffnet die Partie. Ein Stern steht für eine Entscheidung der Spielleitung, Klammern für eine nicht gespielte Partie.',
    bracket: 'Turnierbaum',
    undecided: 'Noch offen',
    bye: 'Freilos',
    files: {
      'standings.csv': 'Tabelle (CSV)',
      'games.csv': 'Partien (CSV)',
      'standings.json': 'Tabelle (JSON)',
      'games.json': 'Partien (JSON)',
    },
    withdrawn: 'Vor dem Spielen ausgestiegen',
    headToHead: 'Bei Jeder gegen jeden zählt zuerst der direkte Vergleich.',
    third: 'Platz drei',
    finals: 'Eine Finalrunde entscheidet die vorderen Plätze und bringt keine Punkte.',
  },
  games: {
    wall: 'Die Bretter',
    against: ({ round, name }) => `Runde ${round}, gegen ${name}`,
    bye: ({ round }) => `Runde ${round}, Freilos`,
    scoreAgainst: ({ round, name, score }) => `Runde ${round}, gegen ${name}: ${score}`,
    inPlay: 'Läuft',
    ruling: 'Laut Spielleitung',
    walkover: 'Kampflos',
    forfeit: 'Nicht angetreten',
    beats: ({ winner, loser }) => `${winner} schlägt ${loser}`,
    draws: ({ red, blue }) => `${red} und ${blue} spielen remis`,
    noResult: ({ red, blue }) => `Kein Ergebnis für ${red} und ${blue}`,
    wins: ({ name }) => `${name} gewinnt`,
    draw: 'Remis',
    none: 'Kein Ergebnis',
    noneYet: 'Noch keine Partien.',
    follow: 'Den Partien folgen',
    following: ({ name }) => `Du folgst ${name} und kommst zu jeder Partie mit.`,
    unfollow: 'Nicht mehr folgen',
    returning: ({ seconds }) => `In ${seconds}\u00a0s zurück zur Tabelle.`,
    stay: 'Hier bleiben',
    ruled: ({ verdict }) =>
      `Die Spielleitung hat diese Partie entschieden, egal was das Brett zeigt. ${verdict}.`,
    decider: ({ name }) => `Das ist das Stechen. Bei Remis kommt ${name} weiter.`,
    hasBye: ({ name }) => `${name} hat das Freilos`,
  },
  podium: {
    wins: ({ name }) => `${name} gewinnt!`,
    shared: ({ count }) => `${number(count)} teilen sich Platz eins`,
    tiebreak: 'Bei Punktgleichheit zählt die Stärke der Gegner.',
    others: ({ count }) => `und ${number(count)} mehr`,
    points: ({ points, count }) => `${points} ${plural(count, { one: 'Punkt', other: 'Punkte' })}`,
  },
  rules: {
    button: 'Regeln',
    title: 'So läuft das Turnier',
    points: 'Ein Sieg zählt 1, ein Remis ½ und eine Niederlage 0.',
    formats: {
      swiss:
        'Im Schweizer System triffst du auf jemanden mit ähnlich vielen Punkten, und auf niemanden zweimal. Bei ungerader Zahl gibt es ein Freilos, das 1 zählt.',
      round_robin:
        'Bei Jeder gegen jeden treffen sich alle einmal. Gegen jemanden, der nicht da ist, gewinnst du kampflos.',
      knockout:
        'Im K.-o.-System spielt jedes Paar zwei Partien, mit getauschten Seiten. Steht es dann gleich, entscheidet eine dritte, in der ein Remis den Nachziehenden weiterbringt. Freilose gehen an die Gesetzten, sonst an die zuerst Angemeldeten.',
      rolling:
        'Im fortlaufenden Turnier spielst du weiter, sobald noch jemand frei ist. Partien, die am Ende der Zeit laufen, zählen noch.',
    },
    firstMove:
      'Machst du deinen ersten Zug nicht rechtzeitig, verlierst du kampflos und bekommst erst wieder einen Gegner, wenn du dich zurückmeldest.',
    fair: 'Es gibt keine Zugrücknahme, und bis zum Ende des Turniers übernimmt der Computer keinen Platz und analysiert keine Partie.',
  },
};

export const tournamentHomeWords: Translated<typeof home.tournamentHomeWords> = {
  host: 'Turnier eröffnen',
  listing: ({ format, title, entrants }) =>
    `${title}: ${FORMATS[format]}, ${counted(entrants, 'Teilnehmer')}`,
};

export const stakeWords: Translated<typeof stakes.stakeWords> = {
  title: 'Es geht um den Titel',
  third: 'Um Platz drei',
  next_round: 'Es geht ums Weiterkommen',
  bothLead: 'Beide führen die Tabelle an',
  bothBehind: ({ gap }) => `Beide ${gap} hinter der Spitze`,
  leads: ({ name }) => `An der Spitze: ${name}`,
  behind: ({ name, gap }) => `${gap} hinter der Spitze: ${name}`,
  upset: 'Überraschung!',
};

export const organiserWords: Translated<typeof organiser.organiserWords> = {
  printPairings: 'Paarungen drucken',
  first: 'Zieht zuerst',
  second: 'Zieht danach',
  byRating: 'Nach Wertung',
  bySeason: 'Nach der Saisontabelle',
  teamNames: 'Die Namen der Teams, durch Kommas getrennt',
  dealing:
    'Alle werden neu und gleichmäßig auf diese Teams verteilt. Ohne Namen gibt es keine Teams. Tippe später auf einen Namen, um die Person umzusetzen.',
  deal: 'Gleichmäßig verteilen',
  pairings: 'Paarungen',
  board: 'Brett',
  result: 'Ergebnis',
  title: 'Titel (optional)',
  startsAt: 'Startet von selbst am (optional)',
  startsIn: ({ time }) => `Beginnt in ${time}`,
  overdue: 'Es beginnt, sobald zwei angemeldet sind.',
  calendar: 'In den Kalender',
  untitled: 'Turnier',
  seeding:
    'Tipp die Namen der Reihe nach an, die Besten zuerst. Die übrigen folgen nach Anmeldung. Die besten zwei treffen sich frühestens im Finale.',
  saveSeeds: 'Reihenfolge speichern',
  minutes: 'Minuten mit neuen Paarungen',
  finals: 'Finalrunde der Besten',
  noFinals: 'Keine',
  thirdPlace: 'Spiel um Platz drei',
};
