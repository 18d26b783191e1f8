import type { Translated } from 'duelhall/kit';
import { dated, formatsFor } from 'duelhall/kit';
import type * as labyrinthRule from './en/help.js';
import type * as board from './en/home.js';
import type * as labyrinth from './en/labyrinth.js';
import type * as ladder from './en/ladder.js';
import type * as puzzle from './en/puzzles.js';

// French. Model-made, and not reviewed by a native speaker. See docs/languages.md.
// The space before : ? ! and inside « » is a no-break one.

const { number, counted } = formatsFor('fr');
const SIDES = { red: 'Rouge', blue: 'Bleu' };
const LANES = { red: 'colonne', blue: 'rangée' };
const CELLS = { '-': 'horizontale', '|': 'verticale', '+': 'croix', X: 'cadenas', ' ': 'vide' };
const TILES = {
  '-': 'tuile horizontale',
  '|': 'tuile verticale',
  '+': 'croix',
  X: 'tuile fixe',
  ' ': 'tuile',
};

export const labyrinthWords: Translated<typeof labyrinth.labyrinthWords> = {
  sides: SIDES,
  classic: 'Classique\n(hasard)',
  premoves: 'Coups anticipés : choisir pendant le tour adverse',
  board: {
    cells: CELLS,
    lanes: 'Tes couloirs',
    lane: ({ side, lane, isBlocked, cells }) =>
      `Pousser dans la ${LANES[side]} ${lane}.${isBlocked ? ' Bloquée : tu perds ton tour.' : ''} Depuis ton bord : ${cells.map((cell) => CELLS[cell]).join(', ')}.`,
    caption: ({ size }) =>
      `Le plateau. Rouge pousse vers le haut depuis la rangée ${size}, et Bleu vers la droite depuis la colonne 1.`,
    column: ({ lane }) => `Colonne ${lane}`,
    row: ({ lane }) => `Rangée ${lane}`,
    cell: ({ owner, cell }) => (owner ? `${CELLS[cell]} de ${SIDES[owner]}` : CELLS[cell]),
    forfeited: ({ side, lane }) =>
      `Un cadenas bloque la ${LANES[side]} ${lane} : ${SIDES[side]} perd son tour.`,
    pushed: ({ side, lane, tile }) => `${SIDES[side]} a poussé une ${TILES[tile]} en ${LANES[side]} ${lane}.`,
  },
  moves: {
    losing: ({ move }) => `${move} Ce coup a perdu la partie.`,
    missedWin: ({ move }) => `${move} Un gain manqué.`,
    mistake: ({ move }) => `${move} Une erreur.`,
    title: 'Coups',
    review: 'Analyser la partie',
    after: ({ plies }) => `Après ${counted(plies, 'tour')}`,
  },
  rules: 'Règles',
  status: {
    awaitsTwo: 'Il manque deux joueurs',
    awaitsOne: 'Il manque un joueur',
    replay: ({ plies, total }) => `Retour : ${plies} sur ${counted(total, 'tour')}`,
    premove: ({ side, lane }) => `Coup anticipé : ${LANES[side]} ${lane}. Il part dès que c’est à toi.`,
    winningMove: ({ side, lane, tile }) =>
      `${SIDES[side]} gagnait avec une ${TILES[tile]} en ${LANES[side]}\u00a0${lane}.`,
    betterMove: ({ side, lane, tile }) => `Mieux valait la ${TILES[tile]} en ${LANES[side]}\u00a0${lane}.`,
    goal: {
      red: 'Pour gagner, trace une ligne de bas en haut.',
      blue: 'Pour gagner, trace une ligne de gauche à droite.',
    },
    blocked: ({ side }) => `Un cadenas bloque cette ${LANES[side]}. Ici, tu perds ton tour.`,
    ending: ({ winner, reason, lane, maxPlies }) => {
      if (winner) return `${SIDES[winner]} gagne avec un chemin en ${LANES[winner]} ${lane}.`;
      return reason === 'repetition'
        ? 'Nulle : trois fois la même position.'
        : `Nulle après ${maxPlies} tours.`;
    },
  },
  tray: {
    tile: 'Tuile',
    callOff: 'Annuler',
    pick: ({ side }) => `Quelle ${LANES[side]} ?`,
    push: ({ side, lane }) => `Jouer ${LANES[side]} ${lane}`,
  },
};

export const boardWords: Translated<typeof board.boardWords> = {
  editor: {
    title: 'Éditeur de plateau',
    board: 'Le plateau',
    cell: ({ row, column, cell }) => `Rangée ${row}, colonne ${column} : ${cell}`,
    brush: 'Touche une case pour poser, et encore pour enlever',
    undo: 'Annuler',
    fairness: 'Est-il équitable ?',
    analysing: 'Recherche d’un gain forcé…',
    failed: 'Cela reprend dès que tu es de nouveau en ligne.',
    fair: ({ moves }) => `Aucun camp ne force le gain en ${counted(moves, 'coup')} chacun.`,
    forced: ({ side, moves }) => `${SIDES[side]} force le gain en ${counted(moves, 'coup')}.`,
    play: 'Jouer sur ce plateau',
    startFrom: 'Partir de',
    empty: 'Vide',
    file: 'Fichier de plateau',
    importFile: 'Importer un CSV',
    exportFile: 'Exporter en CSV',
  },
  setup: {
    title: 'Jouer au Labyrinthe',
    board: 'Plateau',
    drawn: 'Le tien',
    fromFile: 'Ton fichier',
    openFile: 'Ouvrir un fichier',
    draw: 'Dessiner le tien',
    side: 'Ton camp',
    red: 'Rouge, en premier',
    blue: 'Bleu',
    lot: 'Au sort',
  },
};

export const reviewWords: Translated<typeof labyrinthRule.reviewWords> = {
  failed: 'Cela reprend dès que tu es de nouveau en ligne.',
  working: 'Analyse de la partie',
  plot: 'Qui menait après chaque coup',
  redBetter: 'Rouge mène',
  blueBetter: 'Bleu mène',
  noBlunder: 'Cette partie ne s’est pas perdue sur un seul coup.',
  showBetter: 'Voir le meilleur coup',
  retry: 'Réessayer d’ici',
  showWinning: 'Voir le coup gagnant',
  hadWin: ({ side }) => `${SIDES[side]} avait un gain forcé à la fin de la partie.`,
  missedWin: ({ side, move }) => `${SIDES[side]} a manqué un gain forcé au coup ${move}.`,
  lost: ({ side, move, lane }) =>
    `${SIDES[side]} a perdu la partie au coup ${move}, en ${LANES[side]}\u00a0${lane}.`,
  lostFromWin: ({ side, move, lane }) =>
    `${SIDES[side]} a perdu la partie au coup ${move}, en ${LANES[side]}\u00a0${lane}. Jusque-là, ${SIDES[side]} avait un gain forcé.`,
};

export const puzzleWords: Translated<typeof puzzle.puzzleWords> = {
  entries: {
    title: 'En solo',
    streak: ({ streak }) => `Jours de suite : ${number(streak)}`,
    lesson: 'Apprendre en une minute',
    offer: 'Tu débutes ? Suis la leçon',
    skip: 'Passer',
  },
  board: {
    goal: ({ side, moves }) => `${SIDES[side]} gagne en ${moves}`,
    aim: {
      red: 'Tu pousses dans les colonnes. Une seule gagne à temps.',
      blue: 'Tu pousses dans les rangées. Une seule gagne à temps.',
    },
    right: ({ moves }) => `Oui. Gagne en ${moves}`,
    thinking: 'Réflexion…',
    failed: 'Cela reprend dès que tu es de nouveau en ligne.',
    solved: 'Résolu !',
    wrong: 'Pas celui-là',
    gaveAway: ({ side }) => `Cela finit le chemin de ${SIDES[side]}.`,
    loses: ({ side, lane, moves }) =>
      `${SIDES[side]} répond en ${LANES[side]}\u00a0${lane}, et ${moves === 1 ? 'gagne' : `force le gain en ${counted(moves - 1, 'coup')} de plus`}.`,
    slower: ({ side, lane, moves }) =>
      `Cela gagne aussi, mais moins vite : après la ${LANES[side]}\u00a0${lane} de ${SIDES[side]}, il faut encore ${counted(moves, 'coup')}.`,
    escapes: ({ side, lane }) =>
      `${SIDES[side]} répond en ${LANES[side]}\u00a0${lane}, et tu ne peux plus gagner à temps.`,
    retry: 'Réessayer',
    hint: 'Voir le couloir (compte comme une erreur)',
    freeHint: 'Voir le couloir',
    hinted: ({ side, lane }) => `Le meilleur coup est en ${LANES[side]}\u00a0${lane}.`,
    unfetched: 'Le problème n’a pas pu être chargé.',
  },
  daily: {
    title: 'Problème du jour',
    date: ({ day }) => `Le problème du ${dated('fr', 'utcDate', day * 86_400_000)}`,
    streak: 'Jours de suite',
    misses: 'Erreurs',
    solved: ({ at }) => `Tu l’as résolu. Le prochain arrive à ${dated('fr', 'time', at)}.`,
    isOut: 'Un nouveau problème est sorti.',
    openNew: 'Ouvrir le nouveau problème',
    share: 'Ton résultat, à partager',
    result: ({ day, moves, misses, streak, link }) =>
      `J’ai trouvé le gain en ${moves} de duelhall du ${dated('fr', 'utcDate', day * 86_400_000)} ${misses > 0 ? `avec ${counted(misses, 'erreur')}` : 'sans erreur'}. Série : ${counted(streak, 'jour')}. ${link}`,
  },
  run: {
    title: 'Série de problèmes',
    rules: ({ misses }) =>
      `Les problèmes s’allongent à mesure que tu les résous, et la série s’arrête à ${counted(misses, 'erreur')}.`,
    score: 'Résolus',
    missesLeft: 'Erreurs permises',
    best: 'Record',
    next: 'Problème suivant',
    over: ({ score }) =>
      `La série est finie, avec ${counted(score, 'problème résolu', 'problèmes résolus')}.`,
    again: 'Nouvelle série',
  },
  retry: {
    title: 'Réessayer',
    about:
      'Tu reprends juste avant le coup perdant, contre la meilleure défense, sans pendule ni nulle, et rien n’est enregistré.',
    open: 'Trouve un coup qui tient',
    unknown: 'Aucun gain forcé n’a été trouvé ici, pour aucun camp.',
    doomed: 'Aucun coup ne tient',
    holds: 'Ça tient, pour l’instant',
    winning: ({ moves }) => `Tu peux gagner en ${moves}`,
    lost: ({ side, moves }) => `En cherchant plus loin, c’est déjà perdu : ${SIDES[side]} gagne en ${moves}.`,
    restart: 'Recommencer',
    back: 'Retour à la partie',
    badLink: 'Ce lien ne contient aucune position.',
  },
  lesson: {
    title: 'La leçon',
    step: ({ step, steps }) => `Étape ${step} sur ${steps}`,
    push: {
      title: 'Pousser',
      task: 'Tu joues Rouge, et pousses tes tuiles depuis le bas. Pousses-en une dans une colonne.',
      done: 'C’est tout un tour. Bleu fait pareil depuis la gauche, dans les rangées.',
    },
    shove: {
      title: 'Décaler',
      task: 'Il manque une tuile à Bleu pour traverser la rangée 7. Casse la ligne : sors une tuile bleue avec une verticale.',
      done: 'Une nouvelle tuile décale celles de devant, et cela a cassé la ligne.',
      nothingShoved: 'La colonne 7 n’a pas de tuile bleue à décaler. Essaie une autre colonne.',
      lineCarried: 'Elle est sortie, mais ta tuile prolonge la ligne de Bleu. Prends la verticale.',
    },
    lock: {
      title: 'Cadenas',
      task: 'Un cadenas ne bouge jamais. Vérifie : pousse dans la colonne 4.',
      done: 'Rien n’a bougé. Dans une partie, tu aurais perdu ton tour.',
      notBlocked: 'Aucun cadenas ne gêne ici. Pousse dans la colonne 4.',
    },
    win: {
      title: 'Gagner',
      task: 'Une ligne de bas en haut gagne, peu importe à qui sont ses tuiles. Finis-en une.',
      done: 'Gagné ! Une croix sert dans les deux sens. C’est tout le jeu.',
      noLine: 'Pas encore de ligne. Il faut une verticale ou une croix dans les sept cases d’une colonne.',
    },
    next: 'Suivant',
    skip: 'Passer la leçon',
    play: 'Joue ta première partie',
    opponent: 'C’est contre l’ordi en facile, sans pendule.',
    howTo:
      'À la souris, clique sur une colonne. Au doigt, touche-la deux fois. Au clavier, tape son numéro puis Entrée.',
  },
};

export const labyrinthRuleWords: Translated<typeof labyrinthRule.labyrinthRuleWords> = {
  red: ({ red }) =>
    `${red} commence, pousse ses tuiles depuis le bas, et gagne avec une ligne continue de bas en haut dans une colonne.`,
  blue: ({ blue }) =>
    `${blue} pousse depuis la gauche, et gagne avec une ligne continue de gauche à droite dans une rangée.`,
  cross:
    'Une croix sert aux deux camps. Les tuiles grises étaient là au départ, et glissent comme les autres. Toutes les tuiles comptent dans un chemin : tu peux donc finir celui de ton adversaire.',
  lock: 'Une nouvelle tuile décale celles de devant, même hors du plateau. Un cadenas ne bouge jamais : le pousser fait perdre son tour.',
  endings: ({ maxPlies }) =>
    `Un coup qui finit les deux chemins fait gagner celui qui le joue. La partie est nulle par accord, quand une position revient une troisième fois, ou après ${maxPlies} tours. Les pendules démarrent quand les deux camps ont joué.`,
  lesson: 'Apprends sur le plateau, en une minute',
  keysTitle: 'Touches :',
  enterKey: 'Entrée',
  keys: ({ lanes, tiles, enter }) =>
    `${lanes} ou les flèches choisissent un couloir, ${tiles} une tuile, et ${enter} pousse.`,
};

export const ladderWords: Translated<typeof ladder.ladderWords> = {
  boards: {
    cloister: 'Cloître',
    pinwheel: 'Moulinet',
    whirlpool: 'Tourbillon',
    compass: 'Boussole',
    lantern: 'Lanterne',
    vault: 'Caveau',
  },
  rung: ({ level, board }) => `${level} · ${board}`,
  atStake: ({ rung }) => `Une victoire te donne l’échelon ${rung}.`,
  beaten: ({ rung }) => `Tu as gravi l’échelon ${rung}.`,
  unbeaten: ({ rung }) => `L’échelon ${rung} reste à gravir.`,
  spoiled:
    'Cette partie ne donne pas d’échelon : un coup a été repris, ou une place a changé de mains ou d’appareil.',
  askSpoil: 'Reprendre ton coup ?',
  spoiling: 'Cette partie ne donnera plus d’échelon.',
  yesSpoil: 'Oui, reprendre',
};

export const labyrinthHomeWords: Translated<typeof board.labyrinthHomeWords> = {
  playFriend: 'Jouer à deux',
  card: 'Fais glisser des tuiles pour tracer un chemin sur le plateau et casser celui de ton adversaire. Joue contre un ami ou l’ordi.',
  rated: 'Labyrinthe classé, en minutes + secondes par coup.',
  puzzles: { title: 'Problèmes' },
  ladder: {
    title: 'L’échelle',
    lead: 'Bats l’ordi sur chaque plateau, sans reprendre de coup.',
    done: 'Tu as battu tous les niveaux sur tous les plateaux.',
    playComputer: 'Jouer contre l’ordi',
    states: { beaten: 'Battu', next: 'À toi', open: 'Jouer' },
    button: ({ state, level, board }) => `${state} : ${level}, plateau ${board}`,
  },
};

export const outlookWords: Translated<typeof labyrinthRule.outlookWords> = {
  side: ({ side, isAhead }) => `${SIDES[side]}${isAhead ? ' mène' : ''}`,
  lacks: ({ side, lane, lacks }) => `Encore ${counted(lacks, 'coup')} en ${LANES[side]}\u00a0${lane}`,
  complete: ({ side, lane }) => `Un chemin en ${LANES[side]}\u00a0${lane}`,
  shutOut: 'Aucune ligne ouverte',
  remarks: {
    canWin: ({ side, lane }) => `${SIDES[side]} peut gagner en ${LANES[side]}\u00a0${lane} !`,
    blockAndThreat: ({ side, lane }) => `${SIDES[side]} pare, et menace la ${LANES[side]}\u00a0${lane} !`,
    threat: ({ side, lane }) => `${SIDES[side]} menace de finir la ${LANES[side]}\u00a0${lane} !`,
    block: ({ side }) => `${SIDES[side]} pare la menace.`,
    setback: ({ side }) => `${SIDES[side]} fait reculer l’adversaire.`,
    closer: ({ side }) => `${SIDES[side]} se rapproche.`,
    helps: ({ side }) => `Le coup de ${SIDES[side]} aide l’adversaire.`,
    quiet: () => 'Personne ne se rapproche.',
  },
};
