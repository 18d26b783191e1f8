import type { Translated } from 'duelhall/kit';
import { dated, formatsFor } from 'duelhall/kit';
import type * as board from './en/boards.js';
import type * as labyrinth from './en/labyrinth.js';
import type * as labyrinthRule from './en/labyrinth-rules.js';
import type * as ladder from './en/ladder.js';
import type * as puzzle from './en/puzzles.js';
import type * as review from './en/review.js';

// French. Model-made, and not reviewed by a native speaker. See docs/languages.md.
// The space before : ? ! and inside « » is a no-break one.

const { number, plural } = formatsFor('fr');
const counted = (count: number, one: string, other = `${one}s`): string =>
  `${number(count)} ${plural(count, { one, other })}`;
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
const LEVELS = { random: 'hasard', easy: 'facile', medium: 'moyen', master: 'maître' };
const OFFERS = { draw: 'la nulle', takeback: 'à reprendre', rematch: 'une revanche' };

export const labyrinthWords: Translated<typeof labyrinth.labyrinthWords> = {
  actions: {
    level: 'À quel niveau doit-il jouer ?',
    levels: { random: 'Classique\n(hasard)', easy: 'Facile', medium: 'Moyen', master: 'Maître' },
    standUp: 'Se lever',
    askStandUp: 'Quitter ta place ?',
    yesStandUp: 'Oui, me lever',
    standingUp:
      'Tu continues à regarder, et n’importe qui peut prendre ta place. Personne ne gagne ni ne perd.',
    free: ({ side }) => `Libérer la place de ${SIDES[side]}`,
    askFree: ({ side }) => `Libérer la place de ${SIDES[side]} ?`,
    yesFree: 'Oui, la libérer',
    freeing: ({ name }) =>
      `${name} continue à regarder, et quelqu’un d’autre peut prendre la place. Personne ne gagne ni ne perd.`,
    scoreResets: 'Le score repart de 0.',
    meanwhile: 'Jouer contre l’ordi en attendant',
    seatComputer: 'Faire jouer l’ordi',
    rematch: 'Revanche',
    newGame: 'Nouvelle partie',
    takeBack: 'Annuler',
    offerDraw: 'Nulle',
    surrender: 'Abandon',
    askSurrender: 'Abandonner ?',
    yesSurrender: 'Oui, abandonner',
    playOn: 'Continuer',
    surrendering: 'Ton adversaire gagne cette partie.',
  },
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
  prompts: {
    moveWithin: ({ seconds }) => `Joue d’ici ${seconds}\u00a0s, ou tu perds par forfait.`,
    moveOrCallOff: ({ seconds }) => `Joue d’ici ${seconds}\u00a0s, ou la partie est annulée.`,
    opponentHas: ({ seconds }) => `Ton adversaire a ${seconds}\u00a0s pour jouer.`,
    asked: ({ offer, isAway }) =>
      `Tu as demandé ${OFFERS[offer]}.${isAway ? ' Ton adversaire n’est pas là.' : ''}`,
    asks: ({ offer }) => `Ton adversaire ${offer === 'takeback' ? 'demande' : 'propose'} ${OFFERS[offer]}.`,
    withdraw: 'Retirer',
    accept: 'Accepter',
    decline: 'Refuser',
    left: 'Ton adversaire a quitté la partie.',
    claimIn: ({ seconds }) => `Tu pourras réclamer la victoire dans ${seconds}\u00a0s.`,
    gone: 'Ton adversaire ne revient pas.',
    claim: 'Réclamer la victoire',
    giveSeat: 'Donner sa place à l’ordi',
    takebackLater: 'Tu pourras redemander à reprendre après le prochain coup.',
    drawLater: 'Tu pourras reproposer la nulle après le prochain coup.',
    asksLosingDraw: 'Offre de nulle. Elle t’éliminerait.',
  },
  rules: 'Règles',
  seats: {
    sides: SIDES,
    label: ({ side, level, isYou, isAway }) =>
      [SIDES[side], level && LEVELS[level], isYou && 'toi', isAway && 'ailleurs'].filter(Boolean).join(', '),
    clock: ({ side }) => `Pendule de ${SIDES[side]}`,
    computer: 'Ordi',
    open: 'Place libre',
    score: 'Score',
    scoreIs: ({ score }) => `Score : ${score}`,
    takeBack: 'Reprendre ta place à l’ordi',
    sit: ({ side }) => `Jouer ${SIDES[side]}`,
    replace: ({ side }) => `Jouer ${SIDES[side]}, à la place de l’ordi`,
    closed: ({ side }) => `L’hôte a fermé la place de ${SIDES[side]}.`,
    keptForYou: 'L’ordi te garde ta place.',
    kept: ({ side, name }) => `L’ordi garde la place de ${SIDES[side]} pour ${name}.`,
    noneFree: 'Il n’y a plus de place, alors tu regardes.',
    invite: 'Invite ton adversaire',
  },
  status: {
    wins: ({ side }) => `${SIDES[side]} gagne`,
    draw: 'Partie nulle',
    noResult: 'Sans résultat',
    youWin: 'Tu gagnes. Bravo !',
    youLose: 'Perdu, cette fois.',
    youMissed: 'Premier coup manqué',
    awaitsTwo: 'Il manque deux joueurs',
    awaitsOne: 'Il manque un joueur',
    replay: ({ plies, total }) => `Retour : ${plies} sur ${counted(total, 'tour')}`,
    toMove: ({ side }) => `À ${SIDES[side]} de jouer`,
    premove: ({ side, lane }) => `Coup anticipé : ${LANES[side]} ${lane}. Il part dès que c’est à toi.`,
    winningMove: ({ side, lane, tile }) =>
      `${SIDES[side]} gagnait avec une ${TILES[tile]} en ${LANES[side]}\u00a0${lane}.`,
    betterMove: ({ side, lane, tile }) => `Mieux valait la ${TILES[tile]} en ${LANES[side]}\u00a0${lane}.`,
    sendLink: 'Envoie le lien à quelqu’un.',
    sitOrWatch: 'Prends une place, ou reste regarder.',
    goal: {
      red: 'Pour gagner, trace une ligne de bas en haut.',
      blue: 'Pour gagner, trace une ligne de gauche à droite.',
    },
    blocked: ({ side }) => `Un cadenas bloque cette ${LANES[side]}. Ici, tu perds ton tour.`,
    ending: ({ winner, reason, fault, lane, maxPlies }) => {
      if (winner === null) {
        if (reason === 'no_show') return 'Sans résultat : personne n’est venu.';
        if (reason === 'called_off') return 'Sans résultat : la partie a été annulée.';
        if (reason === 'ruling') return 'Nulle, sur décision de l’hôte.';
        if (reason === 'agreement') return 'Nulle par accord.';
        return reason === 'repetition'
          ? 'Nulle : trois fois la même position.'
          : `Nulle après ${maxPlies} tours.`;
      }
      const [won, lost] = [SIDES[winner], SIDES[winner === 'red' ? 'blue' : 'red']];
      if (reason === 'path') return `${won} gagne avec un chemin en ${LANES[winner]} ${lane}.`;
      if (reason === 'no_show') return `${won} gagne par forfait : ${lost} n’a pas joué.`;
      if (reason === 'ruling') return `${won} gagne, sur décision de l’hôte.`;
      if (fault) {
        const how =
          new Map([
            ['time', 'a été trop lent'],
            ['crash', 'a planté'],
            ['bad_answer', 'a mal répondu'],
          ]).get(fault) ?? 'a échoué';
        return `${won} gagne : le programme de ${lost} ${how}.`;
      }
      if (reason === 'surrender') return `${won} gagne : ${lost} a abandonné.`;
      return reason === 'time'
        ? `${won} gagne : ${lost} n’a plus de temps.`
        : `${won} gagne : ${lost} a quitté la partie.`;
    },
  },
  tray: {
    tile: 'Tuile',
    callOff: 'Annuler',
    pick: ({ side }) => `Quelle ${LANES[side]} ?`,
    push: ({ side, lane }) => `Jouer ${LANES[side]} ${lane}`,
  },
  news: {
    lapsed: {
      draw: 'L’offre de nulle a expiré.',
      takeback: 'La demande de reprise a expiré.',
      rematch: 'L’offre de revanche a expiré.',
    },
    declined: ({ offer }) =>
      ({
        draw: 'Pas de nulle cette fois.',
        takeback: 'Le coup reste joué.',
        rematch: 'Pas de revanche cette fois.',
      })[offer],
    youWithdrew: 'Tu as retiré ton offre.',
    theyWithdrew: 'Ton adversaire a retiré son offre.',
    computerSat: ({ side }) => `L’ordi joue maintenant ${SIDES[side]}.`,
    sat: ({ side, name }) => `${name} joue maintenant ${SIDES[side]}.`,
    youSat: ({ side }) => `Tu joues ${SIDES[side]}.`,
    youStood: 'Ta place est de nouveau libre, et tu regardes.',
    seatOpen: ({ side }) => `La place de ${SIDES[side]} est de nouveau libre.`,
    takenBack: ({ count }) =>
      plural(count, { one: 'Un coup a été repris.', other: `${count} coups ont été repris.` }),
  },
  settings: {
    premoves: 'Coups anticipés : choisir pendant le tour adverse',
    chime: 'Sonner quand c’est à moi',
    closeSeat: 'Fermer aux autres la place de l’ordi',
    keepSeat: ({ side }) => `Garder la place de ${SIDES[side]} à son joueur`,
    handOver: 'Laisser ma place à l’ordi',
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
    opponent: 'Contre un ami, ou un niveau de l’ordi',
    friend: 'Un ami',
    board: 'Plateau',
    boards: {
      cloister: 'Cloître',
      pinwheel: 'Moulinet',
      whirlpool: 'Tourbillon',
      compass: 'Boussole',
      lantern: 'Lanterne',
      vault: 'Caveau',
    },
    drawn: 'Le tien',
    fromFile: 'Ton fichier',
    openFile: 'Ouvrir un fichier',
    draw: 'Dessiner le tien',
    side: 'Ton camp',
    red: 'Rouge, en premier',
    blue: 'Bleu',
    lot: 'Au sort',
    clock: 'Pendule : minutes + secondes par coup',
    noClock: 'Sans',
    openRoom: 'Ouvrir la salle',
    start: 'Lancer la partie',
  },
};

export const reviewWords: Translated<typeof review.reviewWords> = {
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
