import type { Translated } from 'duelhall/kit';
import { dated, formatsFor } from 'duelhall/kit';
import type * as labyrinthRule from './en/help.js';
import type * as board from './en/home.js';
import type * as labyrinth from './en/labyrinth.js';
import type * as ladder from './en/ladder.js';
import type * as puzzle from './en/puzzles.js';

// German. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, counted } = formatsFor('de');
const SIDES = { red: 'Rot', blue: 'Blau' };
const LANES = { red: 'Spalte', blue: 'Reihe' };
const CELLS = { '-': 'waagerecht', '|': 'senkrecht', '+': 'Kreuz', X: 'Schloss', ' ': 'leer' };
const TILES = {
  '-': 'einen waagerechten Stein',
  '|': 'einen senkrechten Stein',
  '+': 'ein Kreuz',
  X: 'ein Schloss',
  ' ': 'einen Stein',
};

export const labyrinthWords: Translated<typeof labyrinth.labyrinthWords> = {
  sides: SIDES,
  classic: 'Klassisch\n(Zufall)',
  premoves: 'Vorauszüge: wählen, während der Gegner dran ist',
  board: {
    cells: CELLS,
    lanes: 'Deine Bahnen',
    lane: ({ side, lane, isBlocked, cells }) =>
      `In ${LANES[side]} ${lane} schieben.${isBlocked ? ' Gesperrt: Dein Zug verfällt.' : ''} Von deiner Seite: ${cells.map((cell) => CELLS[cell]).join(', ')}.`,
    caption: ({ size }) =>
      `Das Brett. Rot schiebt von Reihe ${size} nach oben, Blau von Spalte 1 nach rechts.`,
    column: ({ lane }) => `Spalte ${lane}`,
    row: ({ lane }) => `Reihe ${lane}`,
    cell: ({ owner, cell }) => (owner ? `${SIDES[owner]}, ${CELLS[cell]}` : CELLS[cell]),
    forfeited: ({ side, lane }) =>
      `Ein Schloss sperrt ${LANES[side]} ${lane}: Der Zug von ${SIDES[side]} verfällt.`,
    pushed: ({ side, lane, tile }) =>
      `${SIDES[side]} hat ${TILES[tile]} in ${LANES[side]} ${lane} geschoben.`,
  },
  moves: {
    losing: ({ move }) => `${move} Das kostete die Partie.`,
    missedWin: ({ move }) => `${move} Ein Sieg wurde verpasst.`,
    mistake: ({ move }) => `${move} Ein Fehler.`,
    title: 'Züge',
    review: 'Partie analysieren',
    after: ({ plies }) => `Nach ${counted(plies, 'Zug', 'Zügen')}`,
  },
  rules: 'Regeln',
  status: {
    awaitsTwo: 'Zwei Spieler fehlen noch',
    awaitsOne: 'Ein Spieler fehlt noch',
    replay: ({ plies, total }) => `Rückblick: ${plies} von ${counted(total, 'Zug', 'Zügen')}`,
    premove: ({ side, lane }) => `Vorauszug: ${LANES[side]} ${lane}. Er gilt, sobald du dran bist.`,
    winningMove: ({ side, lane, tile }) =>
      `Durch ${TILES[tile]} in ${LANES[side]}\u00a0${lane} hätte ${SIDES[side]} gewonnen.`,
    betterMove: ({ side, lane, tile }) => `Besser: ${TILES[tile]} in ${LANES[side]}\u00a0${lane} schieben.`,
    goal: { red: 'Bau eine Linie von unten nach oben.', blue: 'Bau eine Linie von links nach rechts.' },
    blocked: ({ side }) => `Ein Schloss sperrt diese ${LANES[side]}. Hier verfällt dein Zug.`,
    ending: ({ winner, reason, lane, maxPlies }) => {
      if (winner) return `${SIDES[winner]} gewinnt mit einem Weg in ${LANES[winner]} ${lane}.`;
      return reason === 'repetition' ? 'Remis: dreimal dieselbe Stellung.' : `Remis nach ${maxPlies} Zügen.`;
    },
  },
  tray: {
    tile: 'Stein',
    callOff: 'Abbrechen',
    pick: ({ side }) => `${LANES[side]} wählen`,
    push: ({ side, lane }) => `In ${LANES[side]} ${lane}`,
  },
};

export const boardWords: Translated<typeof board.boardWords> = {
  editor: {
    title: 'Bretteditor',
    board: 'Das Brett',
    cell: ({ row, column, cell }) => `Reihe ${row}, Spalte ${column}: ${cell}`,
    brush: 'Tipp auf ein Feld zum Setzen, noch mal zum Leeren',
    undo: 'Rückgängig',
    fairness: 'Ist es fair?',
    analysing: 'Suche nach einem erzwungenen Sieg…',
    failed: 'Es geht weiter, sobald du wieder online bist.',
    fair: ({ moves }) => `Keine Seite erzwingt einen Sieg in je ${counted(moves, 'Zug', 'Zügen')}.`,
    forced: ({ side, moves }) => `${SIDES[side]} erzwingt den Sieg in ${counted(moves, 'Zug', 'Zügen')}.`,
    play: 'Auf diesem Brett spielen',
    startFrom: 'Vorlage',
    empty: 'Leer',
    file: 'Brettdatei',
    importFile: 'CSV öffnen',
    exportFile: 'CSV speichern',
  },
  setup: {
    title: 'Labyrinth spielen',
    board: 'Brett',
    drawn: 'Dein Brett',
    fromFile: 'Deine Datei',
    openFile: 'Datei öffnen',
    draw: 'Selbst zeichnen',
    side: 'Deine Seite',
    red: 'Rot, beginnt',
    blue: 'Blau',
    lot: 'Per Los',
  },
};

export const reviewWords: Translated<typeof labyrinthRule.reviewWords> = {
  failed: 'Es geht weiter, sobald du wieder online bist.',
  working: 'Die Partie wird analysiert',
  plot: 'Wer nach jedem Zug besser stand',
  redBetter: 'Rot besser',
  blueBetter: 'Blau besser',
  noBlunder: 'Kein einzelner Zug hat diese Partie verloren.',
  showBetter: 'Besseren Zug zeigen',
  retry: 'Ab hier neu versuchen',
  showWinning: 'Gewinnzug zeigen',
  hadWin: ({ side }) => `${SIDES[side]} konnte am Ende der Partie den Sieg erzwingen.`,
  missedWin: ({ side, move }) => `${SIDES[side]} hat in Zug ${move} einen erzwungenen Sieg verpasst.`,
  lost: ({ side, move, lane }) =>
    `${SIDES[side]} hat die Partie in Zug ${move} verloren, in ${LANES[side]}\u00a0${lane}.`,
  lostFromWin: ({ side, move, lane }) =>
    `${SIDES[side]} hat die Partie in Zug ${move} verloren, in ${LANES[side]}\u00a0${lane}. Bis dahin konnte ${SIDES[side]} den Sieg erzwingen.`,
};

export const puzzleWords: Translated<typeof puzzle.puzzleWords> = {
  entries: {
    title: 'Für dich allein',
    streak: ({ streak }) => `Tage in Folge: ${number(streak)}`,
    lesson: 'In einer Minute lernen',
    offer: 'Neu hier? Zur Lektion',
    skip: 'Später',
  },
  board: {
    goal: ({ side, moves }) => `${SIDES[side]} gewinnt in ${moves}`,
    aim: {
      red: 'Du schiebst in die Spalten. Nur eine gewinnt rechtzeitig.',
      blue: 'Du schiebst in die Reihen. Nur eine gewinnt rechtzeitig.',
    },
    right: ({ moves }) => `Richtig. Jetzt Sieg in ${moves}`,
    thinking: 'Moment…',
    failed: 'Es geht weiter, sobald du wieder online bist.',
    solved: 'Gelöst!',
    wrong: 'Der war es nicht',
    gaveAway: ({ side }) => `Das vollendet den Weg von ${SIDES[side]}.`,
    loses: ({ side, lane, moves }) =>
      `${SIDES[side]} antwortet in ${LANES[side]}\u00a0${lane} und ${moves === 1 ? 'gewinnt' : `erzwingt den Sieg in ${counted(moves - 1, 'weiteren Zug', 'weiteren Zügen')}`}.`,
    slower: ({ side, lane, moves }) =>
      `Das gewinnt auch, aber langsamer: Nach ${LANES[side]}\u00a0${lane} von ${SIDES[side]} dauert es noch ${counted(moves, 'Zug', 'Züge')}.`,
    escapes: ({ side, lane }) =>
      `${SIDES[side]} antwortet in ${LANES[side]}\u00a0${lane}, und du gewinnst nicht mehr rechtzeitig.`,
    retry: 'Noch mal',
    hint: 'Bahn zeigen (zählt als Fehler)',
    freeHint: 'Bahn zeigen',
    hinted: ({ side, lane }) => `Der beste Zug ist in ${LANES[side]}\u00a0${lane}.`,
    unfetched: 'Die Aufgabe wurde nicht geladen.',
  },
  daily: {
    title: 'Tagesaufgabe',
    date: ({ day }) => `Die Aufgabe vom ${dated('de', 'utcDate', day * 86_400_000)}`,
    streak: 'Tage in Folge',
    misses: 'Fehler',
    solved: ({ at }) => `Du hast sie gelöst. Die nächste kommt um ${dated('de', 'time', at)} Uhr.`,
    isOut: 'Es gibt eine neue Aufgabe.',
    openNew: 'Neue Aufgabe öffnen',
    share: 'Dein Ergebnis zum Teilen',
    result: ({ day, moves, misses, streak, link }) =>
      `Ich habe duelhalls Sieg in ${moves} vom ${dated('de', 'utcDate', day * 86_400_000)} ${misses > 0 ? `mit ${counted(misses, 'Fehler', 'Fehlern')}` : 'ohne Fehler'} gelöst. Serie: ${counted(streak, 'Tag', 'Tage')}. ${link}`,
  },
  run: {
    title: 'Aufgabenserie',
    rules: ({ misses }) =>
      `Die Aufgaben werden immer länger, und nach ${counted(misses, 'Fehler', 'Fehlern')} endet die Serie.`,
    score: 'Gelöst',
    missesLeft: 'Fehler übrig',
    best: 'Rekord',
    next: 'Nächste Aufgabe',
    over: ({ score }) => `Die Serie ist vorbei: ${counted(score, 'Aufgabe', 'Aufgaben')} gelöst.`,
    again: 'Neue Serie starten',
  },
  retry: {
    title: 'Neuer Versuch',
    about:
      'Du spielst ab kurz vor dem Verlustzug gegen die stärkste Verteidigung weiter, ohne Uhr und Remis, und nichts wird gespeichert.',
    open: 'Finde einen Zug, der hält',
    unknown: 'Hier wurde für keine Seite ein erzwungener Sieg gefunden.',
    doomed: 'Kein Zug hält',
    holds: 'Das hält, bisher',
    winning: ({ moves }) => `Du kannst in ${moves} gewinnen`,
    lost: ({ side, moves }) =>
      `Genauer betrachtet ist das schon verloren: ${SIDES[side]} gewinnt in ${moves}.`,
    restart: 'Von vorn',
    back: 'Zurück zur Partie',
    badLink: 'Dieser Link enthält keine Stellung.',
  },
  lesson: {
    title: 'Die Lektion',
    step: ({ step, steps }) => `Schritt ${step} von ${steps}`,
    push: {
      title: 'Schieben',
      task: 'Du bist Rot und schiebst Steine von unten hinein. Schieb einen in irgendeine Spalte.',
      done: 'Das ist ein ganzer Zug. Blau macht dasselbe von links, in den Reihen.',
    },
    shove: {
      title: 'Verdrängen',
      task: 'Blau fehlt ein Stein zur Linie in Reihe 7. Brich sie: Verdräng einen blauen Stein mit einem senkrechten.',
      done: 'Ein neuer Stein verdrängt die Steine vor ihm, und das hat die Linie gebrochen.',
      nothingShoved: 'In Spalte 7 liegt kein blauer Stein. Nimm eine andere Spalte.',
      lineCarried: 'Verdrängt, aber dein Stein führt die blaue Linie weiter. Nimm den senkrechten.',
    },
    lock: {
      title: 'Schloss',
      task: 'Ein Schloss bewegt sich nie. Probier es aus: Schieb in Spalte 4.',
      done: 'Nichts hat sich bewegt. In einer Partie wäre dein Zug verfallen.',
      notBlocked: 'Dort ist kein Schloss im Weg. Schieb in Spalte 4.',
    },
    win: {
      title: 'Gewinnen',
      task: 'Eine Linie von unten nach oben gewinnt, egal mit wessen Steinen. Vollende eine.',
      done: 'Gewonnen! Ein Kreuz gilt in beide Richtungen. Das ist das ganze Spiel.',
      noLine:
        'Noch ist keine Spalte eine Linie. Alle sieben Felder brauchen einen senkrechten Stein oder ein Kreuz.',
    },
    next: 'Weiter',
    skip: 'Lektion überspringen',
    play: 'Spiel deine erste Partie',
    opponent: 'Es geht gegen den leichten Computer, ohne Uhr.',
    howTo:
      'Mit der Maus klickst du auf eine Spalte. Mit dem Finger tippst du zweimal darauf. Mit Tasten drückst du ihre Zahl und Enter.',
  },
};

export const labyrinthRuleWords: Translated<typeof labyrinthRule.labyrinthRuleWords> = {
  red: ({ red }) =>
    `${red} beginnt, schiebt Steine von unten hinein und gewinnt mit einer durchgehenden Linie von unten nach oben in einer Spalte.`,
  blue: ({ blue }) =>
    `${blue} schiebt von links hinein und gewinnt mit einer durchgehenden Linie von links nach rechts in einer Reihe.`,
  cross:
    'Ein Kreuz dient beiden Seiten. Graue Steine lagen schon am Anfang da und rutschen wie alle anderen. In einem Weg zählen die Steine beider Seiten, du kannst also den deines Gegners vollenden.',
  lock: 'Ein neuer Stein verdrängt die Steine vor ihm, auch über den Rand. Ein Schloss bewegt sich nie: Wer dagegen schiebt, verliert den Zug.',
  endings: ({ maxPlies }) =>
    `Vollendet ein Zug beide Wege, gewinnt, wer gezogen hat. Remis gibt es durch Einigung, wenn eine Stellung zum dritten Mal entsteht, oder nach ${maxPlies} Zügen. Die Uhren laufen, sobald beide gezogen haben.`,
  lesson: 'Lern es am Brett, in einer Minute',
  keysTitle: 'Tasten:',
  enterKey: 'Enter',
  keys: ({ lanes, tiles, enter }) =>
    `${lanes} oder die Pfeile wählen die Bahn, ${tiles} den Stein, und ${enter} schiebt.`,
};

export const ladderWords: Translated<typeof ladder.ladderWords> = {
  boards: {
    cloister: 'Kloster',
    pinwheel: 'Windrad',
    whirlpool: 'Strudel',
    compass: 'Kompass',
    lantern: 'Laterne',
    vault: 'Gewölbe',
  },
  rung: ({ level, board }) => `${level} · ${board}`,
  atStake: ({ rung }) => `Ein Sieg bringt die Sprosse ${rung}.`,
  beaten: ({ rung }) => `Du hast die Sprosse ${rung} geschafft.`,
  unbeaten: ({ rung }) => `Die Sprosse ${rung} ist noch offen.`,
  spoiled:
    'Diese Partie zählt nicht für die Leiter: Ein Zug wurde zurückgenommen, oder ein Platz hat Spieler oder Gerät gewechselt.',
  askSpoil: 'Zug zurücknehmen?',
  spoiling: 'Diese Partie zählt dann nicht mehr für die Leiter.',
  yesSpoil: 'Ja, zurücknehmen',
};

export const labyrinthHomeWords: Translated<typeof board.labyrinthHomeWords> = {
  playFriend: 'Zu zweit spielen',
  card: 'Schieb Steine, um einen Weg übers Brett zu bauen und den deines Gegners zu brechen. Spiel gegen Freunde oder den Computer.',
  rated: 'Labyrinth mit Wertung, in Minuten + Sekunden pro Zug.',
  puzzles: { title: 'Aufgaben' },
  ladder: {
    title: 'Die Leiter',
    lead: 'Schlag den Computer auf jedem Brett, ohne Zugrücknahme.',
    done: 'Du hast jede Stufe auf jedem Brett geschlagen.',
    playComputer: 'Gegen den Computer',
    states: { beaten: 'Geschafft', next: 'Weiter', open: 'Spielen' },
    button: ({ state, level, board }) => `${state}: ${level}, Brett ${board}`,
  },
};

export const outlookWords: Translated<typeof labyrinthRule.outlookWords> = {
  side: ({ side, isAhead }) => `${SIDES[side]}${isAhead ? ' führt' : ''}`,
  lacks: ({ side, lane, lacks }) => `Noch ${counted(lacks, 'Zug', 'Züge')} in ${LANES[side]}\u00a0${lane}`,
  complete: ({ side, lane }) => `Ein Weg in ${LANES[side]}\u00a0${lane}`,
  shutOut: 'Keine Bahn ist frei',
  remarks: {
    canWin: ({ side, lane }) => `${SIDES[side]} kann jetzt in ${LANES[side]}\u00a0${lane} gewinnen!`,
    blockAndThreat: ({ side, lane }) => `${SIDES[side]} wehrt ab und droht in ${LANES[side]}\u00a0${lane}!`,
    threat: ({ side, lane }) => `${SIDES[side]} droht, ${LANES[side]}\u00a0${lane} zu schließen!`,
    block: ({ side }) => `${SIDES[side]} wehrt die Drohung ab.`,
    setback: ({ side }) => `${SIDES[side]} wirft die andere Seite zurück.`,
    closer: ({ side }) => `${SIDES[side]} kommt näher.`,
    helps: ({ side }) => `Der Zug von ${SIDES[side]} hilft der anderen Seite.`,
    quiet: () => 'Keine Seite kommt näher.',
  },
};
