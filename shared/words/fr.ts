import type { Catalogue } from './catalogue.js';
import { byteSize, dated, formatsFor } from './format.js';

// French. Model-made, and not reviewed by a native speaker. See docs/languages.md.
// The space before : ? ! and inside « » is a no-break one.

const { number, shortNumber, dateAndTime, plural, listed } = formatsFor('fr');
const counted = (count: number, one: string, other = `${one}s`): string =>
  `${number(count)} ${plural(count, { one, other })}`;
const quoted = (texts: string[]): string => listed(texts.map((text) => `« ${text} »`));

const HOUSES = { G: 'Gryffondor', R: 'Serdaigle', H: 'Poufsouffle', S: 'Serpentard' };
const WAYS = { G: 'la droite', R: 'le haut', H: 'le bas', S: 'la gauche' };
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
const FORMATS = { swiss: 'Suisse', round_robin: 'Toutes rondes', knockout: 'Élimination' };
const FIELDS: Record<string, string> = { name: 'nom', house: 'maison', energy: 'énergie' };
const SEPARATORS = { commas: 'virgules', semicolons: 'points-virgules', tabs: 'tabulations' };

type House = keyof typeof HOUSES;
const housesOf = (houses: House[]): string => listed(houses.map((house) => HOUSES[house]));
const seriesOf = (totals: { house: House; values: number[] }[]): string =>
  totals.map(({ house, values }) => `${HOUSES[house]} : ${values.join(', ')}.`).join(' ');
const peopleOf = (names: string[], count: number): string =>
  names.length < count ? counted(count, 'participant') : listed(names);
const fieldsOf = (layout: string): string => layout.replace(/\w+/g, (field) => FIELDS[field] ?? field);
const subject = (column: string): string => (column === 'energy' ? 'L’énergie' : column);

export const tabWords: Catalogue['tabWords'] = {
  room: ({ game, host }) => `${game} chez ${host ?? 'un invité'}`,
  titles: {
    editor: 'Éditeur de plateau',
    puzzles: 'Problèmes',
    lesson: 'La leçon',
    me: 'Ta page',
    operator: 'Administration',
    missing: 'Introuvable',
  },
  noPage: 'Pas de page ici',
  needsScript: 'duelhall a besoin de JavaScript.',
};

export const frameWords: Catalogue['frameWords'] = {
  games: {
    duel: 'Le Club de duel',
    club: 'Soirée du club',
    labyrinth: 'Le Labyrinthe',
    tournament: 'Tournoi',
  },
  calls: {
    tournament: 'Un tournoi est en cours',
    paused: 'Un tournoi est en pause',
    deploy: 'Place ton équipe',
    deploying: 'Les équipes se placent',
    yourTurn: 'À toi',
    offer: 'Une offre t’attend',
    turnAndOffer: 'À toi, et une offre',
    inTitle: ({ call, title }) => `${call} · ${title}`,
  },
  invite: {
    title: 'Inviter',
    code: ({ code }) => `Code de la salle ${code}`,
    scan: ({ address }) => `Scanne, ou saisis-le sur ${address}`,
    link: 'Lien de la salle',
    projector: 'Ouvrir la vue projecteur',
    onlyHere: 'Seul cet ordinateur atteint le serveur.',
    unreachable: ({ host, publicUrl }) =>
      `Ce lien ne marche que sur cet ordinateur : personne d’autre n’atteint le serveur. Connecte-le à un réseau et lance-le sans ${host}, ou avec ${publicUrl}.`,
    open: 'Ouvrir dans duelhall',
    embed: 'Intégrer à un site',
    report: 'Signaler',
    qrCode: 'Le lien en code QR',
  },
  past: {
    label: 'Tu regardes le passé',
    move: 'Un coup précédent',
    game: ({ shown, latest }) => `Partie ${shown} sur ${latest}`,
    timeLeft: 'Temps restant',
    back: 'Au présent',
    games: 'Parties de cette salle',
    latest: ({ number }) => `${number} (dernière)`,
  },
  reactions: {
    names: {
      good_luck: 'Bonne chance',
      well_played: 'Bien joué',
      wow: 'Waouh',
      oops: 'Oups',
      thanks: 'Merci',
    },
    you: 'Toi',
    watcher: 'Quelqu’un du public',
    speaker: ({ who }) => `${who} :`,
    mute: 'Masquer les réactions',
  },
  people: {
    title: 'Dans la salle',
    you: 'toi',
    host: 'hôte',
    away: 'ailleurs',
    watchers: ({ count }) => counted(count, 'spectateur'),
  },
  door: { settings: 'Le choix des noms', generated: 'Tu reçois un nom en t’inscrivant.' },
  settings: {
    title: 'Réglages',
    listed: 'Afficher cette salle à l’accueil',
    move: 'Changer d’appareil',
    delete: 'Supprimer la salle',
    askDelete: 'Supprimer cette salle ?',
    yesDelete: 'Supprimer pour tous',
    deleting: 'Ses parties et tous ses noms sont effacés, et son lien ne marche plus.',
  },
  room: {
    joining: 'Connexion…',
    missing: 'Pas de salle ici',
    wontOpen: 'Cette salle ne s’ouvre pas',
    goHome: 'Créer une partie ou saisir un code',
    moved: 'Tu as changé d’appareil. Celui-ci ne fait que regarder.',
  },
  trouble: {
    screenSleeps: 'Cette page ne peut pas garder l’écran allumé. Allonge le délai de veille.',
    unreachable: 'Le serveur est injoignable. Réessaie.',
    strayFile: 'Il n’y a pas de place pour un fichier en ce moment.',
    offline: 'Pas de connexion au serveur. Reconnexion…',
    unfetched: 'Une partie de la page n’a pas pu être chargée.',
    reload: 'Recharger',
    estimated: ({ label }) => `${label}, estimation hors ligne`,
  },
  controls: {
    copy: 'Copier',
    copied: 'Copié',
    selected: 'Sélectionné',
    close: 'Fermer',
    cancel: 'Annuler',
    name: 'Nom',
    save: 'Valider',
    outOfRange: ({ label, min, max }) => `${label} : il faut un nombre entier de ${min} à ${max}.`,
  },
  stepper: { label: 'Revoir', start: 'Au début', back: 'Reculer', forward: 'Avancer', end: 'À la fin' },
  topBar: {
    brand: 'duelhall',
    home: 'Accueil de duelhall',
    nav: 'Page',
    language: 'Langue',
    yourPage: 'Ta page',
    yourName: 'Ton nom',
    changeName: ({ name }) => `Changer ton nom : ${name}`,
  },
};

export const nameWords: Catalogue['nameWords'] = {
  guest: 'Un invité',
  nameless: 'Participant',
  computer: ({ house, member }) => `Ordi ${house}${member}`,
  dueler: ({ name, member }) => `${name} ${member}`,
};

export const homeWords: Catalogue['homeWords'] = {
  cards: {
    duel: 'Quatre maisons traversent la grille et se battent en duel à chaque rencontre. Regarde des duellistes s’affronter, ou lance une soirée du club, où chacun inscrit une équipe sur son téléphone.',
    hostDuel: 'Créer un duel',
    openClub: 'Lancer une soirée du club',
    labyrinth:
      'Fais glisser des tuiles pour tracer un chemin sur le plateau et casser celui de ton adversaire. Joue contre un ami ou l’ordi.',
    hostTournament: 'Créer un tournoi',
    playLabyrinth: 'Jouer au Labyrinthe',
    play: ({ title }) => `Jouer à ${title}`,
  },
  code: {
    label: 'Code de salle',
    join: 'Entrer',
    malformed: ({ length }) => `Un code de salle compte ${length} lettres et chiffres.`,
    unknown: ({ code }) => `La salle ${code} n’existe pas. Vérifie le code avec ton hôte.`,
  },
  hall: {
    title: 'La grande salle est ouverte',
    lead: 'Joue tout de suite, ou crée une partie. Sans compte.',
    leadInApp: 'Joue tout de suite, ou crée une partie.',
    footer: 'Un projet de fans, non officiel.',
  },
  rooms: {
    open: 'Salles ouvertes',
    join: 'Entrer',
    watch: 'Regarder',
    yours: 'Tes salles',
    statuses: { waiting: 'En attente', playing: 'En cours', finished: 'Terminée' },
    roles: { Host: 'Hôte', Player: 'Joueur', Watcher: 'Spectateur' },
    listing: ({ host, detail, watchers }) => `${host} · ${detail} · ${counted(watchers, 'spectateur')}`,
    visit: ({ room, role, at }) => `${room} · ${role} · ${dated('fr', 'both', at)}`,
  },
  details: {
    duel: ({ duelers }) => counted(duelers, 'duelliste'),
    club: ({ entrants }) => counted(entrants, 'participant'),
    labyrinth: ({ hasOpenSeat, level, clock }) => {
      const match = hasOpenSeat
        ? 'Une place est libre'
        : level
          ? `Contre l’ordi (${LEVELS[level]})`
          : 'Deux joueurs';
      return clock ? `${match}, ${clock}` : match;
    },
    tournament: ({ format, title, entrants }) =>
      `${title} : ${FORMATS[format].toLowerCase()}, ${counted(entrants, 'participant')}`,
  },
};

export const labyrinthWords: Catalogue['labyrinthWords'] = {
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

export const boardWords: Catalogue['boardWords'] = {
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

export const reviewWords: Catalogue['reviewWords'] = {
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

export const puzzleWords: Catalogue['puzzleWords'] = {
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

export const pairingWords: Catalogue['pairingWords'] = {
  seek: {
    title: 'Trouver un adversaire',
    lead: 'Labyrinthe classé, en minutes + secondes par coup.',
    meanwhile: 'En attendant, résous un problème ou joue contre l’ordi.',
    waiting: ({ count }) => `${number(count)} en attente`,
    activity: ({ seeking, games }) => `${number(seeking)} en attente · ${counted(games, 'partie')} en cours`,
    seeking: ({ clock }) => `Recherche en cours, ${clock}`,
    found: 'Adversaire trouvé',
    stopped: 'Tu es dans une partie avec d’autres, alors ta recherche a pris fin.',
  },
  rated: {
    title: 'Partie classée',
    rating: ({ rating }) => `Ta cote : ${rating}`,
    changed: ({ rating, change }) => `Ta cote : ${rating} (${change})`,
    neverMoved: ({ side }) => `${SIDES[side]} n’a pas joué, donc aucune cote ne change.`,
    uncounted: 'Aucune cote ne change.',
    again: 'Autre adversaire',
  },
};

export const labyrinthRuleWords: Catalogue['labyrinthRuleWords'] = {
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

export const ladderWords: Catalogue['ladderWords'] = {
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

export const meWords: Catalogue['meWords'] = {
  private: 'Personne d’autre ne voit cette page.',
  moment: ({ at }) =>
    dated('fr', dated('fr', 'date', at) === dated('fr', 'date', Date.now()) ? 'time' : 'date', at),
  games: {
    inPlay: 'En cours',
    finished: 'Tes parties',
    none: 'Chaque partie que tu finis sera ici, prête à revoir.',
    older: 'Voir les parties plus anciennes',
    all: 'Toutes tes parties',
    against: ({ name }) => `Contre ${name}`,
    againstComputer: ({ level }) => `Contre l’ordi (${LEVELS[level]})`,
    rated: 'Classée',
    theirTurn: 'À l’adversaire',
    results: { won: 'Gagnée', lost: 'Perdue', drawn: 'Nulle' },
    calledOff: 'Annulée',
    forfeit: 'Forfait',
    seeResults: 'Voir les résultats',
  },
  rating: {
    title: 'Cote',
    none: 'Trouve un adversaire pour avoir une cote.',
    games: ({ count }) => `Après ${counted(count, 'partie classée', 'parties classées')}.`,
    provisional: 'Elle est provisoire tant que tu n’as pas joué davantage.',
    plot: ({ from, to }) => `Ta cote, partie par partie, de ${from} à ${to}`,
  },
  puzzles: { title: 'Problèmes' },
  ladder: {
    title: 'L’échelle',
    lead: 'Bats l’ordi sur chaque plateau, sans reprendre de coup.',
    done: 'Tu as battu tous les niveaux sur tous les plateaux.',
    playComputer: 'Jouer contre l’ordi',
    states: { beaten: 'Battu', next: 'À toi', open: 'Jouer' },
    button: ({ state, level, board }) => `${state} : ${level}, plateau ${board}`,
  },
  recovery: {
    title: 'Lien de récupération',
    lead: 'Il amène tes salles, tes parties et ta cote sur un autre appareil, ou les ramène ici si les données sont effacées.',
    make: 'Créer un lien de récupération',
    show: 'Voir le lien',
    made: ({ at }) => `Tu en as créé un le ${dated('fr', 'both', at)}.`,
    keepIt: 'Enregistre ce lien et garde-le pour toi. Quiconque l’ouvre devient toi.',
    replace: 'Remplacer le lien',
    replacing: 'L’ancien lien ne marche plus. Tes appareils restent connectés.',
    ask: 'Utiliser ce lien de récupération ?',
    joining: 'Cet appareil devient la personne qui a créé le lien, avec ses salles, ses parties et sa cote.',
    notMerged:
      'Cet appareil a déjà un historique, et les historiques ne fusionnent pas. Si ce n’est pas celui de la même personne, enregistre d’abord son lien de récupération, ou tu le perdras.',
    yes: 'Utiliser le lien',
    already: 'Cet appareil est déjà cette personne.',
  },
  devices: {
    title: 'Appareils',
    thisOne: 'Cet appareil',
    unnamed: 'Un appareil',
    added: ({ at }) => `Ajouté le ${dated('fr', 'both', at)}`,
    signOut: 'Déconnecter',
    ask: ({ device }) => `Déconnecter « ${device} » ?`,
    askOwn: 'Déconnecter cet appareil ?',
    other:
      'Il perd tes salles et ton historique. Ton lien de récupération ne marche plus non plus : crées-en un autre.',
    own: 'Il repart comme une nouvelle personne. Seul un lien de récupération te ramène ici.',
    signedOut: 'Cet appareil a été déconnecté',
    wayOn:
      'Il est reparti comme une nouvelle personne. Pour redevenir toi, ouvre ton lien de récupération. Tu peux en créer un sur tout appareil encore connecté.',
    goOn: 'Continuer en repartant de zéro',
  },
  forget: {
    title: 'M’oublier',
    ask: 'Effacer ton historique ?',
    erasing:
      'Ta liste de parties, ta cote, l’échelle, tes problèmes et ton nom dans chaque salle sont effacés pour de bon. Tes autres appareils sont déconnectés. Les salles restent ouvertes à leur lien.',
    yes: 'Effacer pour de bon',
  },
};

export const duelWords: Catalogue['duelWords'] = {
  houses: HOUSES,
  speeds: { stately: 'Posée', slow: 'Lente', normal: 'Normale', fast: 'Rapide', blitz: 'Éclair' },
  bundled: {
    game3: 'Douze duellistes',
    game2: 'Un par maison',
    game1: 'Face à face',
    edges: 'Égalités et case bondée',
  },
  columns: {
    name: 'Nom',
    energy: 'Énergie',
    where: 'Où',
    house: 'Maison',
    points: 'Points',
    won: 'Vict.',
    lost: 'Déf.',
    dueler: 'Duelliste',
    number: 'Numéro',
    before: 'Énergie avant',
    after: 'Après',
  },
  rules: {
    open: 'Règles',
    title: 'Le Club de duel',
    walks: ({ name, house }) => `${name} va vers ${WAYS[house]}`,
    move: 'À chaque tour, chaque duelliste fait un pas, dans l’ordre des numéros.',
    challenge: 'En arrivant sur une case, un duelliste défie tous ceux d’une autre maison qui s’y trouvent.',
    duel: 'Celui qui a le plus d’énergie gagne, et en perd autant qu’en avait le perdant, qui est éliminé. À énergie égale, les deux restent.',
    score: 'Sortir par le bord opposé rapporte un point à la maison.',
  },
  grid: {
    label: ({ count }) => `La grille, avec ${counted(count, 'duelliste')}`,
    amount: ({ count }) => shortNumber(count),
    computer: ({ tag }) => `CPU ${tag}`,
    ofHouses: ({ name, houses }) => `${name} de ${housesOf(houses)}`,
    duelers: ({ count }) => `Duellistes (${count})`,
    square: ({ x, y }) => `(${x}, ${y})`,
    scored: 'a marqué',
    defeated: 'a perdu',
  },
  score: {
    label: 'Points des maisons',
    inPlay: ({ count }) => `${count} en jeu`,
    inPlayFigure: ({ figure }) => `${figure} en jeu`,
    points: ({ figure, count }) => `${figure} ${plural(count, { one: 'point', other: 'points' })}`,
    shortPoints: ({ figure, count }) => `${figure} ${plural(count, { one: 'pt', other: 'pts' })}`,
    energy: ({ figure }) => `${figure} d’énergie`,
    allWin: 'Les quatre maisons se partagent la victoire',
    noneWins: 'Aucune maison ne gagne',
    winners: ({ houses }) =>
      `${housesOf(houses)} ${plural(houses.length, { one: 'gagne', other: 'gagnent' })}`,
  },
  moment: {
    over: 'Le tournoi est terminé',
    replay: ({ round }) => (round > 0 ? `Retour sur le tour ${round}` : 'Retour au début'),
    stopped: ({ round }) => (round > 0 ? `Arrêté après le tour ${round}` : 'Arrêté avant le tour 1'),
    waiting: 'En attente du départ',
    paused: ({ round }) => (round > 0 ? `Tour ${round}, en pause` : 'Avant le tour 1, en pause'),
    running: ({ round }) => (round > 0 ? `Tour ${round}` : 'Le tour 1 va commencer'),
    lasted: ({ count }) => `Après ${counted(count, 'tour')}. Recule pour le revoir.`,
    onGrid: ({ count }) => `${counted(count, 'duelliste')} sur la grille.`,
    challenges: ({ name, rival }) => `${name} défie ${rival}`,
    won: ({ name, rival }) => `${name} bat ${rival}`,
    lost: ({ name, rival }) => `${name} perd contre ${rival}`,
    tied: ({ name, rival }) => `${name} et ${rival} à égalité`,
    bothStay: 'Égalité : les deux restent.',
    winner: ({ name, energy }) => `${name} gagne, et garde ${energy} d’énergie.`,
  },
  commentary: {
    title: 'Commentaire',
    earlier: 'Voir ce qui précède',
    later: 'Voir la suite',
    why: 'Pourquoi ?',
    round: ({ round }) => `Début du tour ${round}.`,
    move: ({ name, x, y }) => `${name} va en (${x}, ${y}).`,
    score: ({ name }) => `${name} sort de la grille.`,
    won: ({ name, rival }) => `${name} défie ${rival}. ${name} gagne.`,
    lost: ({ name, rival }) => `${name} défie ${rival}. ${rival} gagne.`,
    tied: ({ name, rival }) => `${name} défie ${rival}. Égalité.`,
    sum: ({ duels, ties }) =>
      `${counted(duels, 'duel')} : ${counted(duels - ties, 'défaite')} et ${counted(ties, 'égalité')}.`,
  },
  why: {
    title: ({ round, x, y }) => `Tour ${round}, en (${x}, ${y})`,
    challenger: ({ name, rival, hadMoved }) =>
      `On avance dans l’ordre des numéros. ${rival} ${hadMoved ? 'avait déjà avancé ici' : 'n’avait pas encore bougé'}, donc ${name} a lancé le défi en arrivant sur la case.`,
    order: ({ name, count }) =>
      `On défie aussi dans l’ordre des numéros, donc ${name} avait déjà livré ${counted(count, 'duel')} ici.`,
    tie: ({ energy }) =>
      `Les deux avaient ${energy} d’énergie. C’est une égalité : rien ne change, et les deux restent.`,
    win: ({ winner, loser, high, low }) =>
      `${high} bat ${low}. ${winner} garde ${high} − ${low} = ${high - low}, et ${loser} quitte la grille.`,
  },
  pace: {
    start: 'Lancer',
    pause: 'Pause',
    resume: 'Reprendre',
    step: 'Un tour de plus',
    speed: 'Vitesse',
    stop: 'Arrêter',
    stopTitle: 'Arrêter ce tournoi ?',
    stopYes: 'Arrêter et revenir à la liste',
    stopCost:
      'Il finit sans vainqueur, et ses pronostics ne comptent pas. Tu peux ensuite changer la liste et recommencer.',
    again: 'Le rejouer',
    againHint: 'Avant le départ, le public peut pronostiquer et tu peux changer la liste.',
    finishRound: 'Finir le tour',
  },
  replay: {
    label: 'Revoir',
    position: ({ round, step, steps }) => `Tour ${round}, étape ${step} sur ${steps}`,
    back: 'Retour au résultat',
    project: 'Montrer au projecteur ce que je revois',
    projectEarlier: 'Ouvrir ce tournoi en vue projecteur',
  },
  predictions: {
    title: 'Qui va gagner ?',
    label: 'Ton pronostic',
    soFar: ({ count }) => `${counted(count, 'pronostic')} pour l’instant.`,
    choose: 'Choisis une maison avant le début du tournoi.',
    offline: 'Tu pourras pronostiquer une fois en ligne.',
    sending: 'Ton choix n’est pas encore arrivé dans la salle.',
    made: ({ house }) => `Tu as choisi ${HOUSES[house]}.`,
    own: ({ house }) => `Ton pronostic : ${HOUSES[house]}`,
    closed:
      'Les pronostics sont clos depuis le début de ce tournoi. S’il y en a un autre, tu pourras pronostiquer ici.',
    right: 'Tu avais raison !',
    wrong: 'Pas cette fois.',
    record: ({ right, made }) => `Cela te fait ${right} sur ${made}.`,
    cameTrue: ({ right, made }) =>
      made === 1
        ? `Le seul pronostic était ${right ? 'juste' : 'faux'}.`
        : `Pronostics justes : ${right} sur ${made}.`,
    last: ({ house, wasRight }) =>
      `Ton dernier pronostic, ${HOUSES[house]}, était ${wasRight ? 'juste' : 'faux'}.`,
    seeLast: 'Voir la fin du dernier tournoi',
    stopped: ({ house }) =>
      `L’hôte a arrêté le dernier tournoi, donc ton pronostic, ${HOUSES[house]}, ne compte pas.`,
  },
  results: {
    title: 'Statistiques',
    totals: ({ duels, ties, survivors, energy }) =>
      `${counted(duels, 'duel')}, dont ${counted(ties, 'égalité')}. ${counted(survivors, 'survivant')}, avec ${energy} d’énergie.`,
    mostWins: ({ names, count, wins }) =>
      names.length === 0
        ? 'Le plus de duels gagnés : personne.'
        : `Le plus de duels gagnés : ${listed(names.length < count ? [...names, counted(count - names.length, 'autre')] : names)} (${wins}${names.length > 1 ? ' chacun' : ''}).`,
    download: 'Télécharger',
    transcript: 'Récit (en anglais)',
    roster: 'Liste',
    csv: 'CSV',
    json: 'JSON',
  },
  plots: {
    title: 'Tour par tour',
    energy: 'Énergie par tour',
    points: 'Points par tour',
    energySpoken: ({ totals }) => `Énergie par tour. ${seriesOf(totals)}`,
    pointsSpoken: ({ totals }) => `Points par tour. ${seriesOf(totals)}`,
  },
  roster: {
    title: 'Liste des duellistes',
    bundled: 'Listes fournies',
    own: 'La tienne',
    format:
      'Un duelliste par ligne : nom, maison (G, R pour Serdaigle, H pour Poufsouffle, S), énergie, x, y',
    overtaken:
      'La liste a été changée dans un autre onglet ou sur un autre appareil. Annuler ramène celle que tu avais ici.',
    tooLargeAdvice: 'Joue une plus grande liste dans le terminal, avec « duelhall duel FICHIER ».',
    open: 'Ouvre ou dépose un fichier',
    edit: 'Modifier sur la grille, ou au hasard',
    undo: 'Annuler',
  },
  editor: {
    title: 'Touche une case',
    tool: 'Pour ajouter ou retirer un duelliste',
    remove: 'Retirer',
    anyName: 'Au choix',
    size: 'Duellistes',
    random: 'Liste au hasard',
    clear: 'Vider la grille',
    done: 'Terminé',
    mendFirst: 'Corrige d’abord le texte de la liste.',
    squares: 'Les cases de la grille',
    square: ({ x, y, names }) => `(${x}, ${y}) : ${names.join(', ') || 'vide'}`,
  },
};

export const clubWords: Catalogue['clubWords'] = {
  rules:
    'À une soirée du club, tu as une équipe. Répartis son énergie et place-la sur le bord de ta maison, à l’insu des autres maisons. L’ordi équilibre les maisons, et l’ordre est tiré au sort. Les points comptent pour la Coupe des maisons.',
  entry: {
    title: 'Rejoins le club',
    closed: 'Inscriptions fermées',
    asHost: 'Inscris-toi aussi',
    nextTournament: 'Rejoins le prochain tournoi',
    nextCup: 'Rejoins la prochaine coupe',
    name: 'Ton nom',
    house: 'Ta maison',
    sort: 'Mets-moi dans la plus petite',
    enter: 'M’inscrire',
    save: 'Valider',
    change: 'Changer de nom ou de maison',
    entered: ({ name, house }) => `${name}, tu es à ${house}`,
    playsNext: 'Tu joues au prochain tournoi.',
    playsNextCup: 'Cette coupe n’a plus de tournoi. Tu joueras si l’hôte en lance une autre.',
    awaitsFirst: 'Tu pourras lancer dès la première inscription.',
    startWhenIn: 'Lance quand tout le monde est là.',
    startsSoon: 'L’hôte va bientôt commencer.',
    namesake: 'Quelqu’un a le même nom. Tu peux ajouter une initiale.',
    removed: 'L’hôte a retiré ton inscription. Tu peux encore regarder.',
    tooLate: 'Les inscriptions sont fermées. Tu peux regarder.',
    changeHouse: 'Changer de maison',
  },
  roll: {
    title: ({ count }) => `Participants (${count})`,
    count: ({ count }) => counted(count, 'participant'),
    hint: 'Choisis un nom pour renommer, exclure ou aider cette personne.',
    isOpen: 'Inscriptions ouvertes',
    late: ({ name }) => `${name}, ne joue pas ce tournoi`,
    ready: ({ name }) => `${name}, a fini`,
    thinking: ({ name }) => `${name}, réfléchit`,
    away: 'ailleurs',
    more: ({ count }) => `et ${count} de plus`,
    computers: ({ count }) => `+ ${counted(count, 'équipe')} de l’ordi`,
  },
  entrant: {
    nameSticks: 'Le nom que tu donnes reste, même dans les tournois passés.',
    isAway: 'Cette personne n’est pas là, et ne peut donc pas devenir hôte.',
    handOver: 'Passer la main',
    handOverTitle: ({ name }) => `Passer la main à ${name} ?`,
    handOverYes: 'Oui, passer la main',
    handOverCost: ({ hasEntered }) =>
      `Tu ne pourras plus mener la soirée ni supprimer la salle, et seule cette personne pourra te rendre la main.${hasEntered ? '' : ' Il faudrait pour cela t’inscrire d’abord.'}`,
    remove: 'Exclure du club',
    removeTitle: ({ name }) => `Exclure ${name} ?`,
    removeYes: 'Oui, exclure',
    staysHost: 'Tu restes l’hôte, et tu peux te réinscrire.',
    isHidden:
      'Son nom et ses points quittent le classement, et cette personne reste dehors. Tu peux annuler.',
    losesPoints: ({ count }) =>
      `Le classement perd pour de bon ${counted(count, 'point')} de cette personne, mais la maison garde son total, et les tournois passés gardent une ligne sans nom.`,
    changesChampion: 'Cela change le champion déjà annoncé.',
    changesLeader: 'Cela change qui est en tête.',
    withdrawsSquad: 'L’équipe en cours de placement est retirée.',
    reveals: 'On n’attend personne d’autre : les plans sont donc révélés aussitôt.',
  },
  deployment: {
    projected: 'Place ton équipe',
    watched: 'Les équipes se placent en secret',
    countdown: 'Temps avant la révélation',
    readiness: ({ ready, count }) => `Prêts : ${ready}/${count}`,
    planning: ({ names, count }) => `Encore en réflexion : ${peopleOf(names, count)}.`,
    away: ({ names, count }) => `Ailleurs, sans avoir fini : ${peopleOf(names, count)}.`,
    awayLimit: ({ seconds }) =>
      `Une fois les autres prêts, la salle n’attend que jusqu’à ${counted(seconds, 'seconde')} d’absence.`,
    secret: 'Seule ta maison voit ces plans.',
    offline: 'Tes changements ne comptent qu’une fois en ligne.',
    edge: 'Ton bord de départ',
    token: ({ number }) => `N° ${number}`,
    put: ({ number, x, y }) => `Mettre le duelliste ${number} en (${x}, ${y})`,
    hint: ({ number, energy }) => `Touche un couloir pour le n° ${number}, et répartis ${energy} d’énergie.`,
    queued: 'Ceux d’un même couloir partent tous de son bord.',
    inLane: ({ number, lane }) => `${number} au couloir ${lane}`,
    inLaneSpoken: ({ number, lane }) => `Duelliste ${number} au couloir ${lane}`,
    energy: ({ number }) => `Énergie du duelliste ${number}`,
    ready: 'J’ai fini',
    unready: 'Tu as fini. Changer d’avis ?',
  },
  host: {
    deploy: 'Lancer le placement',
    extend: ({ seconds }) => `Ajouter ${counted(seconds, 'seconde')}`,
    next: 'Tournoi suivant',
    finale: 'Passer au palmarès',
    end: 'Finir la coupe',
    endTitle: 'Finir la coupe maintenant ?',
    endCost: ({ played, count }) => `Elle ne comptera que ${played} de ses ${count} tournois.`,
    reveal: 'Révéler',
    revealTitle: 'Révéler les plans maintenant ?',
    revealYes: 'Oui, révéler',
    revealCost: ({ count }) =>
      `Pas encore fini : ${counted(count, 'participant')}. Leurs plans comptent tels quels, et l’ordi place pour ceux qui n’en ont pas.`,
    newCup: 'Nouvelle coupe',
    newCupTitle: 'Lancer une nouvelle coupe ?',
    newCupYes: 'Oui, nouvelle coupe',
    newCupCost: ({ gameNumber }) =>
      `Le palmarès quitte tous les écrans, et les points et pronostics repartent de zéro. Les participants restent, et cette coupe demeure sous la partie ${gameNumber} de cette salle.`,
    squadSize: 'Duellistes par équipe',
    energy: 'Énergie par équipe',
    seconds: 'Secondes pour placer',
    tournaments: 'Tournois',
    twists: 'Une variante à chaque tournoi',
  },
  own: {
    title: 'Tes duellistes',
    onGrid: ({ x, y, energy }) => `En (${x}, ${y}), avec ${energy} d’énergie`,
    scored: ({ round, energy }) => `A marqué au tour ${round}, avec ${energy} d’énergie`,
    defeated: ({ name, round }) => `A perdu contre ${name} au tour ${round}`,
  },
  standings: {
    progress: ({ played, count }) => `La Coupe des maisons après ${counted(played, 'tournoi')} sur ${count}`,
    final: ({ count }) => `Classement final, après ${counted(count, 'tournoi')}`,
    house: 'Maison',
    entrant: 'Nom',
    points: 'Points',
    wins: 'Victoires',
    duelsWon: 'Duels',
    alsoTied: ({ rank, count }) => `Aussi à la place ${rank} : ${counted(count, 'participant')} de plus.`,
    download: ({ format }) => `Classement en ${format}`,
    noneWins: 'Aucune maison ne gagne la Coupe des maisons',
    winners: ({ houses }) =>
      `${listed(houses)} ${plural(houses.length, { one: 'gagne', other: 'se partagent' })} la Coupe des maisons`,
    championNames: ({ names, count }) =>
      listed(names.length < count ? [...names, counted(count - names.length, 'autre')] : names),
    champions: ({ names, count, points }) =>
      `${plural(count, { one: 'Meilleur score', other: 'Meilleurs scores' })} : ${names}, avec ${counted(points, 'point')}`,
  },
};

export const twistWords: Catalogue['twistWords'] = {
  titles: {
    cap: 'Variante : pas de géants',
    purses: 'Variante : bourses inégales',
    purse: 'Variante : une autre bourse',
    narrow: 'Variante : salle étroite',
  },
  cap: ({ most }) => `Aucun duelliste ne peut avoir plus de ${most} d’énergie.`,
  purses: ({ least, most }) =>
    least === most
      ? `Chaque équipe a ${most} d’énergie.`
      : `Les équipes tirent au sort de ${least} à ${most} d’énergie. Chaque maison reçoit les mêmes bourses.`,
  closed: ({ lanes }) => `Les couloirs ${listed(lanes)} sont fermés.`,
  least: ({ least }) => `Chaque duelliste doit avoir au moins ${least} d’énergie.`,
};

export const doorWords: Catalogue['doorWords'] = {
  legend: 'Noms',
  namings: { typed: 'Libres', approved: 'Validés par toi', generated: 'Générés' },
  explained: {
    typed: 'Chacun tape son nom. S’il semble grossier en anglais, il attend ton accord.',
    approved:
      'Personne d’autre ne voit un nom avant que tu l’acceptes. Ensuite, personne d’autre ne peut le changer.',
    generated: 'Chacun reçoit un nom anglais, comme Amber Fox. Personne d’autre que toi ne peut le changer.',
  },
  waiting: ({ count }) => `En attente (${count})`,
  onlyYou: 'Personne d’autre ne voit ces noms. Choisis-en un pour le corriger.',
  flagged: 'semble grossier',
  admit: 'Accepter',
  admitName: ({ name }) => `Accepter ${name}`,
  admitAll: 'Accepter tous les noms corrects',
  turnAway: 'Refuser',
  turnAwayName: ({ name }) => `Refuser ${name}`,
  removed: ({ count }) => `Exclus (${count})`,
  undo: 'Annuler',
  undoName: ({ name }) => `Ne plus exclure ${name}`,
  asName: 'Tout le monde verra ce nom.',
  undoing:
    'Cette personne retrouve ses points, et rejoue dès la prochaine ronde ou le prochain tournoi. Tout le monde verra ce nom.',
  youWait:
    'L’hôte a ton nom, et personne d’autre ne le voit encore. Attends son accord, ou essaies-en un autre.',
  youAreTurnedAway: 'L’hôte a refusé ce nom. Essaies-en un autre.',
  giveBack: 'Lui rendre sa place',
  giveBackTitle: ({ name }) => `Rendre sa place à ${name}`,
  givingBack: ({ name, minutes }) =>
    `Ne montre ceci qu’à ${name} : quiconque l’ouvre prend sa place et ses points. Cela marche une fois, pendant ${counted(minutes, 'minute')}. Une seconde inscription est alors retirée.`,
  givenBack: ({ name }) => `${name} a retrouvé sa place.`,
};

export const tournamentWords: Catalogue['tournamentWords'] = {
  formats: FORMATS,
  setup: {
    title: 'Créer un tournoi',
    game: 'Jeu',
    format: 'Formule',
    formats: {
      swiss:
        'Chacun joue à chaque ronde, contre quelqu’un au score proche. Les retardataires peuvent entrer.',
      round_robin: 'Chacun rencontre tous les autres une fois. Idéal jusqu’à huit.',
      knockout: 'Chaque paire joue deux parties, et le vainqueur passe.',
    },
    entrants: 'Participants prévus',
    length: ({ entrants, rounds, minutes }) =>
      `Avec ${counted(entrants, 'participant')} : ${counted(rounds, 'ronde')}, environ ${minutes < 120 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'heure')}.`,
    runsOut: ({ rounds }) =>
      `Personne ne se rencontre deux fois : il finit donc avant la ronde ${rounds}, sauf nouvelles inscriptions.`,
    more: 'Plus de réglages',
    rounds: 'Rondes',
    enoughRounds: 'Selon le besoin',
    break: 'Secondes entre les rondes',
    firstMove: 'Secondes pour le premier coup',
    rated: 'Les parties comptent pour la cote des joueurs',
    open: 'Ouvrir les inscriptions',
  },
  stage: {
    entry: 'Inscriptions ouvertes',
    beginning: 'Le tournoi commence',
    round: ({ round, rounds }) => `Ronde ${round} sur ${rounds}`,
    afterRound: ({ round, rounds }) => `Après la ronde ${round} sur ${rounds}`,
    knockoutRound: ({ round, left }) =>
      ['La finale', 'Demi-finales', 'Quarts de finale'][left] ?? `Ronde ${round}`,
    leg: ({ round, leg }) => (leg > 2 ? `${round}, la belle` : `${round}, partie ${leg}`),
    entrants: ({ count }) => counted(count, 'participant'),
    progress: ({ ended, count }) =>
      `${counted(ended, 'partie finie', 'parties finies')} sur ${number(count)}`,
    next: 'Prochaines parties dans',
    paused: 'L’hôte a mis le tournoi en pause.',
    finished: 'Classement final',
    endings: {
      complete: 'Toutes les rondes ont été jouées.',
      no_pairings:
        'Il a fini plus tôt : à la ronde suivante, quelqu’un aurait retrouvé un adversaire ou été de nouveau exempt.',
      too_few: 'Il a fini plus tôt : il restait moins de deux joueurs.',
      ended_by_host: 'L’hôte a mis fin au tournoi avant son terme.',
    },
    rated: 'Classé',
  },
  own: {
    name: 'Ton nom',
    hostPlays: 'Pour jouer aussi, inscris-toi sous ton nom',
    enter: 'M’inscrire',
    late: 'Tu joues dès la prochaine ronde.',
    tooLate: 'Toutes les rondes sont tirées : tu peux regarder, mais pas t’inscrire.',
    waiting: 'Tu participes. Quand l’hôte lance le tournoi, cette page te mène à ton plateau.',
    between: 'Tu participes. Cette page te mène à ta prochaine partie.',
    unpaired: 'Tu ne joues pas cette ronde. Cette page te mène à ta prochaine partie.',
    lastPlayed: 'Tu n’as plus de partie à jouer.',
    bye: 'Tu n’as pas d’adversaire cette ronde, ce qui rapporte un point.',
    playing: 'Ta partie est en cours.',
    toBoard: 'Aller à ton plateau',
    knockedOut: 'Ton parcours s’arrête là. Reste regarder la suite.',
    statuses: {
      resting: 'Tu sautes la prochaine ronde.',
      absent: 'Tu as manqué ta partie : tu n’auras pas d’adversaire avant de dire que tu es de retour.',
      withdrawn: 'Tu as quitté le tournoi.',
      removed: 'L’hôte a retiré ton inscription à ce tournoi.',
    },
    finishedAs: ({ rank, count }) => `Ton classement : ${rank} sur ${count}.`,
    sitOut: 'Sauter une ronde',
    comeBack: 'Me revoilà',
    withdraw: 'Me retirer',
    askWithdraw: 'Te retirer ?',
    yesWithdraw: 'Oui, me retirer',
    withdrawing: {
      early: 'Tu peux revenir jusqu’au début du tournoi.',
      swiss:
        'Tu gardes tes points et peux revenir. Une partie en cours continue. S’il reste moins de deux joueurs, le tournoi s’arrête.',
      round_robin:
        'Tu peux revenir, mais tu perds chaque partie manquée. Une partie en cours continue. S’il reste moins de deux joueurs, le tournoi s’arrête.',
      knockout:
        'Si tu ne reviens pas avant ta prochaine partie, ton adversaire passe. Une partie en cours continue.',
    },
    begun: 'Ta partie a commencé',
    chime: 'Sonner quand ta partie commence',
  },
  host: {
    title: 'Tu es l’hôte',
    start: 'Lancer le tournoi',
    askStart: 'Lancer le tournoi ?',
    yesStart: 'Oui, lancer',
    starting: ({ count, takesLatecomers }) =>
      `L’appariement est immédiat, pour ${counted(count, 'participant')}. ${takesLatecomers ? 'Les retardataires jouent dès la ronde suivante.' : 'Ensuite, plus personne ne peut s’inscrire.'}`,
    stillWaiting: ({ count }) => `Encore en attente de ton accord : ${count}.`,
    needsTwo: 'Il faut deux participants pour commencer.',
    runsItself:
      'Il tourne maintenant tout seul, même si tu fermes cette page. Touche un nom pour trancher une partie ou exclure quelqu’un.',
    pause: 'Pause entre les rondes',
    skip: 'Lancer les prochaines parties',
    addComputer: 'Ajouter un ordi',
    end: 'Finir plus tôt',
    askEnd: 'Finir le tournoi ?',
    yesEnd: 'Oui, le finir',
    ending:
      'Les parties en cours sont annulées sans résultat, et le classement devient final. C’est définitif.',
    deleting: 'Le tournoi, toutes ses parties et ses noms sont effacés pour tout le monde. C’est définitif.',
    remove: 'Exclure',
    askRemove: ({ name }) => `Exclure ${name} ?`,
    yesRemove: 'Oui, exclure',
    removing:
      'Cette personne perd sa partie en cours, et reste dehors sauf si tu annules. Son nom quitte le classement et les parties.',
    rule: 'Trancher',
    ruleTitle: ({ red, blue }) => `Trancher ${red} contre ${blue}`,
    ruling: 'Tout le monde y voit une décision de l’hôte. Une partie en cours s’arrête aussitôt.',
    result: 'Résultat',
    yesRule: 'Décider',
  },
  standings: {
    computerName: ({ name, level }) =>
      `${name} (ordi, ${(LEVELS as Record<string, string>)[level] ?? level})`,
    title: 'Classement',
    entrants: 'Participants',
    nobody: 'Aucune inscription pour l’instant.',
    removed: 'Participant exclu',
    name: 'Nom',
    points: 'Points',
    tiebreak: ({ value }) => number(value),
    buchholz: 'Buchholz',
    sonnebornBerger: 'Sonneborn-Berger',
    sonnebornBergerShort: 'SB',
    notes: { you: 'toi', resting: 'en pause', absent: 'forfait', withdrawn: 'abandon', away: 'ailleurs' },
    all: ({ count }) => `Voir les ${count}`,
    tiebreaks:
      'À égalité de points, on départage au Buchholz, puis au Sonneborn-Berger. Le Buchholz additionne les points de tes adversaires : il récompense un tirage difficile. Le Sonneborn-Berger additionne les points de ceux que tu as battus, et la moitié de ceux avec qui tu as fait nulle.',
    crossTable: 'Tableau',
    crossTableKey:
      'Chaque case donne le score et, dessous, la place de l’adversaire. Elle ouvre la partie. Une étoile marque une décision de l’hôte, et des parenthèses une partie non jouée.',
    bracket: 'Tableau',
    undecided: 'À venir',
    bye: 'Exempt',
    files: {
      'standings.csv': 'Classement (CSV)',
      'games.csv': 'Parties (CSV)',
      'standings.json': 'Classement (JSON)',
      'games.json': 'Parties (JSON)',
    },
    withdrawn: 'Partis avant de jouer',
  },
  games: {
    wall: 'Les plateaux',
    against: ({ round, name }) => `Ronde ${round}, contre ${name}`,
    bye: ({ round }) => `Ronde ${round}, sans adversaire`,
    scoreAgainst: ({ round, name, score }) => `Ronde ${round}, contre ${name} : ${score}`,
    inPlay: 'En cours',
    ruling: 'Décision de l’hôte',
    walkover: 'Sans jouer',
    forfeit: 'Forfait',
    beats: ({ winner, loser }) => `${winner} bat ${loser}`,
    draws: ({ red, blue }) => `${red} et ${blue} font nulle`,
    noResult: ({ red, blue }) => `Pas de résultat pour ${red} et ${blue}`,
    wins: ({ name }) => `${name} gagne`,
    draw: 'Nulle',
    none: 'Sans résultat',
    noneYet: 'Pas encore de partie.',
    follow: 'Suivre ses parties',
    following: ({ name }) => `Tu suis ${name}, et cette page te mène à chacune de ses parties.`,
    unfollow: 'Ne plus suivre',
    returning: ({ seconds }) => `Retour au classement dans ${seconds}\u00a0s.`,
    stay: 'Rester ici',
    ruled: ({ verdict }) => `L’hôte a tranché cette partie, quoi que montre le plateau. ${verdict}.`,
    decider: ({ name }) => `C’est la belle. Une nulle qualifie ${name}.`,
    hasBye: ({ name }) => `${name} est sans adversaire`,
  },
  podium: {
    wins: ({ name }) => `${name} gagne !`,
    shared: ({ count }) => `${number(count)} se partagent la première place`,
    tiebreak: 'À égalité de points, la force des adversaires départage.',
    others: ({ count }) => `et ${counted(count, 'autre')}`,
    points: ({ points, count }) => `${points} ${plural(count, { one: 'point', other: 'points' })}`,
  },
  rules: {
    button: 'Règles',
    title: 'Comment marche le tournoi',
    points: 'Une victoire vaut 1, une nulle ½ et une défaite 0.',
    formats: {
      swiss:
        'Au système suisse, tu rencontres quelqu’un au score proche, jamais deux fois. En nombre impair, une personne est exempte et marque 1.',
      round_robin:
        'En toutes rondes, tout le monde se rencontre une fois. Si ton adversaire n’est pas là, tu gagnes sans jouer.',
      knockout:
        'En élimination, chaque paire joue deux parties, en changeant de camp. À égalité, une belle décide, où une nulle qualifie le second joueur. Les premiers inscrits sont exempts s’il le faut.',
    },
    firstMove:
      'Si tu ne joues pas ton premier coup à temps, tu perds par forfait, et tu n’as plus d’adversaire avant de dire que tu es de retour.',
    fair: 'On ne reprend pas de coup, et l’ordi ne prend aucune place et n’analyse aucune partie avant la fin du tournoi.',
  },
};

export const addedGameWords: Catalogue['addedGameWords'] = {
  waiting: 'En attente de joueurs',
  toMove: ({ name }) => `À ${name} de jouer`,
  draw: 'Partie nulle',
  over: 'La partie est finie',
  youWin: 'Tu gagnes',
  wins: ({ name }) => `${name} gagne`,
  sit: 'Prendre une place',
  openSeat: 'Place libre',
  player: ({ number }) => `Joueur ${number}`,
  seat: ({ name, isYou }) => (isYou ? `${name}, toi` : name),
  rematch: 'Revanche',
  acceptRematch: 'Accepter la revanche',
  rematchOffered: 'Revanche proposée',
  step: ({ step, last }) => `Étape ${step} sur ${last}`,
  noView: 'Ce jeu n’a pas d’affichage. Ce sont des programmes qui y jouent.',
  viewFailed: ({ failure }) => `L’affichage de ce jeu a échoué : ${failure}`,
};

export const passWords: Catalogue['passWords'] = {
  hereAlready: 'Tu es déjà là',
  forAnother: 'Tu participes déjà à cette salle sur cet appareil. Un lien privé s’ouvre sur un autre.',
  spentTitle: 'Ce lien ne marche plus',
  spent:
    'Ce lien privé a servi, a été remplacé ou a expiré, alors tu regardes. Pour en avoir un autre, choisis « Changer d’appareil » sur l’appareil où tu joues, ou demande à l’hôte.',
  ask: 'Continuer ici ?',
  askAs: ({ name }) => `Continuer ici en tant que ${name} ?`,
  yes: 'Continuer ici',
  no: 'Juste regarder',
  moving: 'Ce lien privé amène ta place ou ton rôle d’hôte sur cet appareil. L’autre continue à regarder.',
  arrived: 'Tu es maintenant sur cet appareil.',
  keepIt: 'Garde ce lien pour toi.',
  lasts: ({ minutes }) =>
    `Quiconque l’ouvre prend ta place dans cette salle. Il marche une fois, pendant ${counted(minutes, 'minute')}.`,
  link: 'Lien privé',
  renew: 'Annuler ce lien et en créer un autre',
  spentHere:
    'Ce lien privé a servi, a été remplacé ou a expiré. Tu gardes la place que tu as sur cet appareil.',
  replacing: ({ name }) =>
    `Tu retrouves ta place d’avant, avec ses points. Ta seconde inscription, sous le nom ${name}, est retirée.`,
};

export const safetyWords: Catalogue['safetyWords'] = {
  embed: {
    title: 'Intégrer cette salle',
    lead: 'Colle ceci dans une page web. Ses lecteurs regardent en direct, sans rien pouvoir y faire d’autre. Ils ont aussi le lien de cette salle, et en voient les noms.',
    code: 'Code à intégrer',
    frame: 'Une partie en direct sur duelhall',
  },
  report: {
    title: 'Signaler cette salle',
    lead: 'Ceci part à l’administration du serveur, sans ton nom.',
    reason: 'Qu’est-ce qui ne va pas ?',
    reasons: { name: 'Un nom grossier', spam: 'Du spam', other: 'Autre chose' },
    text: 'Quelque chose à ajouter',
    send: 'Envoyer',
    sent: 'L’administration a reçu ton signalement.',
  },
  language: {
    unsaved:
      'La langue change au prochain rechargement. Ce navigateur ne peut pas garder tes brouillons, qui seront perdus.',
  },
  password: {
    title: 'Mot de passe des hôtes',
    lead: 'Ce serveur demande un mot de passe pour créer une salle. Il n’en faut pas pour y entrer.',
    label: 'Mot de passe',
    wrong: 'Ce n’est pas le mot de passe des hôtes.',
    go: 'Continuer',
  },
};

export const operatorWords: Catalogue['operatorWords'] = {
  title: 'Administration',
  secret: 'Le secret d’administration',
  signIn: 'Connexion',
  signOut: 'Déconnexion',
  refresh: 'Actualiser',
  none: 'Rien.',
  time: ({ at }) => dateAndTime(at),
  reports: { title: 'Signalements', look: 'Trouver la salle', dismiss: 'Classer' },
  rooms: {
    title: 'Salles',
    query: 'Code, nom, personne ou adresse',
    search: 'Chercher',
    onlyListed: 'Seulement les salles affichées',
    shown: ({ count, total }) => `Les plus récentes : ${number(count)} sur ${number(total)}`,
    all: 'Tout sélectionner',
    select: ({ room }) => `Sélectionner ${room}`,
    listed: 'Affichée',
    maker: 'Créée par',
    people: ({ count }) => counted(count, 'nom'),
    unlist: 'Masquer',
    delete: 'Supprimer',
    askDelete: ({ count }) => `Supprimer ${counted(count, 'salle')} ?`,
  },
  blocks: {
    title: 'Blocages',
    target: 'L’id d’une personne ou une adresse IP',
    block: 'Bloquer',
    blockOne: ({ who }) => `Bloquer ${who}`,
    warning:
      'Toute une école peut partager une adresse. Une personne bloquée peut revenir sous une autre identité.',
    length: 'Pendant',
    lengths: { hour: 'Une heure', day: 'Un jour', week: 'Une semaine', month: '30 jours' },
    kinds: { person: 'Personne', address: 'Adresse', room: 'Salle masquée' },
    until: ({ at }) => `Jusqu’au ${dateAndTime(at)}`,
    lift: 'Lever',
  },
  log: {
    title: 'Journal',
    acts: {
      unlist: 'Masquée',
      delete: 'Supprimée',
      block: 'Blocage',
      unblock: 'Blocage levé',
      dismiss: 'Signalements classés',
    },
  },
};

export const fileWords: Catalogue['fileWords'] = {
  list: {
    atLine: ({ line, message }) => `Ligne ${line} : ${message}`,
    more: ({ count }) => `… et ${number(count)} de plus.`,
  },
  reasons: {
    file_too_large: ({ kind, maxBytes }) =>
      `Ce fichier est trop gros : ${kind === 'roster' ? 'une liste' : 'un plateau'} fait ${byteSize(maxBytes).replace('B', 'o')} au plus.`,
    file_unreadable: ({ name }) =>
      `Impossible de lire ${name}. Si c’est un dossier, choisis un fichier dedans.`,
    file_damaged: ({ encoding }) =>
      `Ce fichier commence comme du texte ${encoding}, mais il est abîmé ou tronqué.`,
    encoding_unknown:
      'Ce fichier n’est pas en UTF-8, et a été lu en Windows-1252. S’il s’affiche mal, enregistre-le en UTF-8.',
    file_is_workbook:
      'C’est un classeur, un document ou un zip, pas un fichier texte. Enregistre-le en CSV ou en texte brut.',
    file_is_rich_text:
      'C’est du texte enrichi (RTF), pas du texte brut. Enregistre-le en CSV ou en texte brut.',
    file_is_pdf: 'C’est un PDF. Il faut du CSV ou du texte brut.',
    file_is_picture: 'C’est une image. Il faut du CSV ou du texte brut.',
    file_is_archive: 'C’est une archive compressée, pas un fichier texte. Décompresse-la d’abord.',
    file_is_utf32: 'Ce fichier est en UTF-32. Enregistre-le en UTF-8.',
    file_is_binary: 'C’est un fichier binaire. Il faut du CSV ou du texte brut.',
    skipped_title: ({ text }) => `« ${text} » a été ignoré, comme un titre.`,
    skipped_comment: ({ text }) => `« ${text} » a été ignoré, comme un commentaire.`,
    roster_is_board:
      'On dirait un plateau du Labyrinthe, pas une liste. Il faut des lignes comme « Harry G 10 0 5 ».',
    roster_empty: 'La liste ne contient personne. Il faut des lignes comme « Harry G 10 0 5 ».',
    too_many_duelers: ({ max }) => `Cette liste dépasse la limite de ${counted(max, 'duelliste')}.`,
    advice: ({ advice }) => advice,
    too_many_problems: ({ line, count }) =>
      `Arrêt à la ligne ${line}, après ${counted(count, 'ligne')} en erreur.`,
    line_too_long: ({ text }) => `« ${text} » est bien trop long : il faut un duelliste par ligne.`,
    may_be_title: 'Si cette ligne est un titre, mets un # devant.',
    comment_may_be_name: ({ text }) =>
      `« ${text} » a été ignoré, comme un commentaire. Si le nom commence par #, mets-le entre guillemets.`,
    comment_holds_dueler: ({ text }) =>
      `« ${text} » a été ignoré, comme un commentaire. Un duelliste a besoin de sa propre ligne.`,
    square_in_brackets: ({ text }) =>
      `La case « ${text} » est entre parenthèses : il faut x et y en deux champs simples, comme dans « Harry G 10 0 5 ».`,
    quote_unclosed: ({ text }) => `Un guillemet n’est jamais fermé dans « ${text} ».`,
    name_joined: ({ text }) => `« ${text} » a été lu comme un seul nom.`,
    field_missing: ({ text, layout }) =>
      `Il manque un champ à « ${text} » : il faut « ${fieldsOf(layout)} ».`,
    field_misplaced: ({ text, layout }) =>
      `« ${text} » a un champ en moins, en trop ou mal placé : il faut « ${fieldsOf(layout)} ».`,
    headings_unknown: ({ headings }) =>
      `${plural(headings.length, { one: 'En-tête inconnu', other: 'En-têtes inconnus' })} : ${quoted(headings)}.`,
    columns_missing: ({ columns }) =>
      `Il manque ${listed(columns.map(fieldsOf))} à l’en-tête : il faut nom, maison, énergie, x et y, une fois chacun, dans n’importe quel ordre.`,
    column_repeated: ({ column }) =>
      `L’en-tête répète la colonne ${fieldsOf(column)} : il faut nom, maison, énergie, x et y, une fois chacun, dans n’importe quel ordre.`,
    columns_ignored: ({ headings }) =>
      `Ignoré : ${quoted(headings)}. Une liste n’a besoin que de name, house, energy, x et y.`,
    many_columns_ignored: ({ count }) =>
      `${count} colonnes ignorées : une liste n’a besoin que de name, house, energy, x et y.`,
    name_missing: 'Il manque le nom.',
    name_too_long: ({ text, max }) => `Le nom « ${text} » est trop long : ${max} caractères au plus.`,
    name_unprintable: ({ text }) =>
      `Le nom « ${text} » contient un caractère de contrôle : il faut du texte brut.`,
    house_missing:
      'Il manque la maison : il faut G (Gryffondor), R (Serdaigle), H (Poufsouffle) ou S (Serpentard).',
    house_unknown: ({ text }) =>
      `Maison inconnue « ${text} » : il faut G (Gryffondor), R (Serdaigle), H (Poufsouffle) ou S (Serpentard).`,
    energy_ambiguous: ({ text, low, high }) =>
      `L’énergie « ${text} » peut valoir ${low} ou ${high} : écris celle que tu veux.`,
    number_missing: ({ column, max }) => `${subject(column)} manque : il faut un entier de 0 à ${max}.`,
    number_invalid: ({ column, text, max }) =>
      `${subject(column)} vaut « ${text} » : il faut un entier de 0 à ${max}.`,
    off_grid: ({ column, text, max }) =>
      `${subject(column)} vaut « ${text} », hors de la grille : il faut un entier de 0 à ${max}.`,
    board_is_roster:
      'On dirait une liste du Club de duel, pas un plateau. Il faut 7 lignes de 7 cases, comme « X, , , , , ,X ».',
    board_empty: 'Il n’y a pas de plateau ici. Il faut 7 lignes de 7 cases, comme « X, , , , , ,X ».',
    wrong_row_count: ({ rows }) => `Le plateau a ${counted(rows, 'rangée')} : il faut 7 rangées de 7 cases.`,
    wrong_board_size: ({ rows, cells }) =>
      `Le plateau a ${counted(rows, 'rangée')} de ${counted(cells, 'case')} : il faut 7 rangées de 7 cases.`,
    commas_are_a_row: 'Une ligne faite de virgules est une rangée de cases vides.',
    gap_taken_as_row:
      'Cette ligne vide sous le titre a été prise pour la rangée 1. Si ce n’est qu’un espace, il manque une rangée au plateau.',
    wrong_lane_number: ({ text, lane }) =>
      `Le numéro de couloir est « ${text} » : il faut ${lane}, en comptant du haut.`,
    wrong_cell_count: ({ text, cells, separators }) =>
      `« ${text} » a ${counted(cells, 'case')} : il en faut 7, séparées par des ${SEPARATORS[separators]}.`,
    cells_unknown: ({ cells }) =>
      `Dans cette rangée, ${cells.map(({ column, text }) => `la case ${column} est « ${text} »`).join(', ')} : il faut X, -, |, + ou une espace.`,
    row_too_long: ({ text, cells, fewest, filled }) =>
      `« ${text} » a ${cells} cases, alors qu’une autre rangée en a ${fewest}. Les 7 premières ont été lues, avec ${listed(filled.map((cell) => `${cell.text} en colonne ${cell.column}`))}.`,
    rows_trimmed: 'Certaines rangées sont trop courtes. Leurs cases manquantes sont vides.',
    empty_rows_unclear: ({ rows, blanks }) =>
      `Le plateau a ${counted(rows, 'rangée')} avec des tabulations et ${counted(blanks, 'ligne blanche', 'lignes blanches')} : on ne sait pas quelles rangées sont vides. Il faut 7 lignes en tout, dont une blanche par rangée vide.`,
    path_exists: ({ side, lane }) =>
      `${SIDES[side]} a déjà un chemin, en ${LANES[side]} ${lane}. Change une de ses tuiles.`,
    nobody_can_win: 'Personne ne peut gagner : chaque rangée et chaque colonne a un cadenas. Enlèves-en un.',
    one_side_can_win: ({ side }) =>
      `Seul ${SIDES[side]} peut gagner : chaque ${LANES[side === 'red' ? 'blue' : 'red']} a un cadenas.`,
  },
};

export const refusalWords: Catalogue['refusalWords'] = {
  no_such_room: 'Aucune salle ne porte ce code.',
  connection_closed: 'La connexion a été fermée.',
  left_room: 'Tu as quitté la salle.',
  deleted_meanwhile: 'La salle a été supprimée.',
  too_large_to_send: 'C’est trop gros pour être envoyé. La limite est de 1 Mo.',
  other_version: 'Le serveur utilise un duelhall plus ancien. Recharge la page.',
  other_game: ({ room, game, wanted }) => `La salle ${room} est une salle de ${game}, pas de ${wanted}.`,
  too_many_guesses: 'Trop de codes inconnus sont venus de ton adresse. Attends un instant.',
  too_much_stored: 'Ton adresse a enregistré trop de données aujourd’hui. Réessaie dans quelques heures.',
  too_many_rooms: 'Ton adresse a créé trop de salles. Attends un instant.',
  too_many_rooms_in_use: 'Ce serveur a trop de salles en service. Réessaie bientôt.',
  bad_game_number: 'game : il faut un numéro de partie, à partir de 1.',
  no_such_file: ({ files }) => `Cette salle propose ${files.join(', ')}.`,
  no_file_yet: ({ file }) => `Il n’y a pas encore de ${file}.`,
  no_such_game: ({ gameNumber }) => `Cette salle n’a pas de partie ${gameNumber}.`,
  room_deleted: 'Cette salle a été supprimée.',
  log_full: 'Cette salle ne peut plus rien contenir. Crées-en une autre.',
  host_only_deletes: 'Seul l’hôte peut supprimer la salle.',
  store_unavailable: 'Le serveur n’accède pas à ses données en ce moment. Réessaie.',
  server_failed: 'Le serveur a échoué sur cette requête. La cause est dans son journal.',
  unknown_request: ({ requests }) => `Événement inconnu. Les requêtes sont ${requests.join(', ')}.`,
  too_many_requests: 'Cette connexion envoie trop de requêtes. Ralentis.',
  too_deep: 'Cette requête a trop de niveaux.',
  server_stopping: 'Ce serveur s’arrête. Réessaie.',
  too_large: ({ bytes }) => `Cette requête est trop grosse. La limite est de ${counted(bytes, 'octet')}.`,
  needs_token:
    'Il faut un jeton, dans l’auth de la connexion ou en Authorization: Bearer. Sans lui, tu ne peux que regarder.',
  too_many_commands: 'Tu envoies des commandes trop vite. Ralentis.',
  too_many_joined: 'Cette connexion est dans trop de salles. Quittes-en une d’abord.',
  too_many_reactions: 'Attends un instant avant de réagir à nouveau.',
  not_joined: 'Entre dans la salle avant d’y réagir.',
  server_full: 'Ce serveur est plein. Réessaie bientôt.',
  too_many_connections: 'Ton adresse a trop de connexions ouvertes.',
  too_many_from_address: 'Ton adresse envoie trop de requêtes. Attends un instant.',
  signed_out: 'Cet appareil a été déconnecté.',
  unknown_recovery: 'Ce lien de récupération est inconnu, ou a été remplacé.',
  too_many_devices: ({ most }) => `Tu as déjà ${counted(most, 'appareil')}. Déconnectes-en un d’abord.`,
  identity_is_apps: 'Ce service laisse la connexion et la déconnexion à l’application qui l’entoure.',
  progress_full: ({ keys, numbers }) =>
    `La progression contient au plus ${counted(keys, 'clé')} et ${counted(numbers, 'nombre')}.`,
  bad_fields: ({ causes }) => `Une valeur n’est pas valide (${causes}).`,
  no_such_puzzle: ({ count }) => `Un problème est daily, ou un numéro de 1 à ${count}.`,
  no_such_route: 'Cette route n’existe pas.',
  bad_json: ({ cause }) => `Le corps doit être un objet JSON : ${cause}`,
  needs_json_type: 'Avec un compte, une requête doit avoir le Content-Type application/json.',
  bad_since: ({ seq }) => `since et Last-Event-ID : il faut un numéro d’événement, de 0 à ${seq}.`,
  origin_not_allowed: 'Cette origine n’est pas autorisée.',
  malformed: 'Cette requête est mal formée.',
  not_signed_in: 'Connecte-toi d’abord.',
  blocked: ({ until }) =>
    `L’administration de ce serveur a bloqué ton accès, ou celui de ton réseau, jusqu’au ${dateAndTime(until)}.`,
  needs_host_password: 'Pour créer une salle sur ce serveur, il faut le mot de passe des hôtes.',
  wrong_host_password: 'Ce n’est pas le mot de passe des hôtes.',
  wrong_secret: 'Ce n’est pas le secret d’administration.',
  too_many_tries: 'Trop de mauvais mots de passe sont venus de ton adresse. Attends un instant.',
  unlisted_by_operator: 'L’administration de ce serveur a retiré la salle de la liste.',
  room_has_parent: ({ parent }) =>
    `Cette partie appartient à la salle ${parent}, et sera supprimée avec elle.`,
  bad_block_target: 'On ne peut bloquer que l’id d’une personne ou une adresse IP.',
  not_blocked: 'Il n’y a pas de blocage là-dessus.',
  not_reported: 'Cette salle n’a pas été signalée.',
  game_not_loaded: ({ game }) =>
    `C’est une salle de ${game}, un jeu que ce serveur n’a pas chargé. Elle est conservée, et s’ouvrira quand il le sera.`,
  unknown_event: ({ type }) =>
    `Cette salle contient un événement de type ${type}, que ce serveur ne connaît pas. Elle est conservée, et s’ouvrira après une mise à jour.`,

  member_only: 'Seuls l’hôte et les joueurs peuvent faire cela.',
  name_locked: 'L’hôte a choisi ton nom dans cette salle.',
  name_is_hosts: 'Dans cette salle, seul l’hôte peut changer ton nom.',
  name_is_parents: 'Ici, ton nom est celui de ton inscription. Change-le là-bas.',
  name_filtered:
    'Le filtre de cette salle bloque ce nom. Si c’est vraiment le tien, l’hôte peut te le donner.',
  name_unfit: 'Ce nom ne peut pas être montré à des inconnus. Choisis-en un autre.',
  door_crowded: 'Trop de monde attend l’hôte. Réessaie bientôt.',
  not_waiting: 'Cette personne n’est ni en attente ni exclue.',
  own_pass_only: 'Ici, tu ne peux créer un lien privé que pour toi.',
  no_place: 'Cette personne n’a pas de place dans cette salle.',
  host_only_hands_over: 'Seul l’hôte peut passer la main.',
  new_host_absent: 'Le nouvel hôte doit participer à la salle.',
  host_only_lists: 'Seul l’hôte peut afficher ou masquer la salle.',
  pass_spent: 'Ce lien privé a servi ou a expiré. Crées-en un autre.',
  already_member: 'Tu participes déjà à cette salle ici. Ouvre le lien sur l’autre appareil.',
  host_only: 'Seul l’hôte peut faire cela.',
  bad_file: ({ text }) => text,
  no_matches: ({ game }) => `Impossible de créer une salle de ${game} pour ces joueurs.`,
  hears_nothing: 'Cette salle ne reçoit pas de messages des autres salles.',
  room_owes: 'Cette salle doit encore transmettre un résultat ou un message. Réessaie bientôt.',

  not_deploying: 'Le placement n’est pas ouvert.',
  no_squad: 'Tu n’as pas d’équipe dans ce tournoi.',
  wrong_squad_size: ({ expected, sent }) =>
    `L’équipe doit avoir ${counted(expected, 'duelliste')}, pas ${sent}.`,
  wrong_squad_energy: ({ expected, sent }) =>
    `Les énergies de l’équipe doivent totaliser ${expected}, pas ${sent}.`,
  wrong_dueler_energy: ({ least, most }) =>
    `Dans ce tournoi, chaque duelliste doit avoir de ${least} à ${most} d’énergie.`,
  lane_closed: ({ lane }) => `Dans ce tournoi, le couloir ${lane} est fermé.`,
  too_many_duelers: ({ size, most, cause }) => {
    const advice =
      cause === 'room'
        ? 'La salle est pleine.'
        : cause === 'squads'
          ? 'Choisis de plus petites équipes.'
          : `${HOUSES[cause]} est au complet : choisis une maison plus petite.`;
    return `Avec des maisons équilibrées, cela fait ${size} duellistes, et une salle en accepte ${most}. ${advice}`;
  },
  barred: 'L’hôte a retiré ton inscription à cette soirée.',
  entry_closed: 'L’hôte a fermé les inscriptions.',
  house_fixed: 'Tu peux changer de maison entre deux tournois.',
  no_such_entrant: ({ entrant }) => `Il n’y a pas de participant ${entrant}.`,
  tournament_in_play: 'Attends la fin de ce tournoi.',
  cup_played_out: 'Tous les tournois de la coupe ont été joués.',
  no_entrants: 'Aucune inscription pour l’instant.',
  cup_cannot_end: 'Une coupe ne peut finir qu’après un tournoi.',
  cup_not_over: 'Cette coupe n’est pas finie.',
  no_tournament: 'Aucun tournoi n’est en cours.',
  replay_too_soon: 'Il faut attendre la fin pour revoir.',
  tournament_over: 'Le tournoi est terminé.',
  already_running: 'Le tournoi est déjà en cours.',
  not_running: 'Le tournoi n’est pas en cours.',
  earlier_tournament: 'C’était pour un tournoi précédent.',
  predictions_closed: 'Les pronostics sont fermés jusqu’au prochain tournoi.',
  predictions_full: ({ most }) => `Cette salle accepte ${most} pronostics au plus.`,
  roster_fixed: 'La liste ne peut changer qu’avant le départ.',
  not_begun: 'Le tournoi n’a pas commencé.',
  host_only_steers: 'Seul l’hôte peut mener le tournoi.',

  tournament_full: ({ most }) => `Ce tournoi est complet : il accepte ${most} participants.`,
  entry_over: 'Toutes les rondes sont tirées : tu ne peux que regarder ce tournoi.',
  not_entered: 'Tu ne participes pas à ce tournoi.',
  removed_from_tournament: 'L’hôte a retiré ton inscription à ce tournoi.',
  no_rest_in_knockout: 'Personne ne peut sauter une ronde en élimination.',
  too_few_entrants: 'Un tournoi demande au moins deux participants.',
  no_such_match: ({ game }) => `Ce tournoi n’a pas de partie ${game} à trancher.`,
  ruling_too_late: 'Le tableau a avancé depuis cette partie : la décision arrive trop tard.',
  break_over: 'Cette pause est finie.',
  no_such_level: ({ levels }) =>
    levels.length > 0
      ? `level : il faut une valeur parmi ${levels.join(', ')}`
      : 'L’ordi ne joue pas à ce jeu.',

  no_such_lane: ({ lanes, lane }) => `Il faut un couloir de 1 à ${lanes}, pas ${lane}.`,
  wrong_ply: ({ sent, ply }) => `Ce coup était pour le tour ${sent}, mais la partie en est au tour ${ply}.`,
  not_your_turn: ({ side }) => (side ? `C’est à ${SIDES[side]} de jouer.` : 'Ce n’est pas ton tour.'),
  nothing_to_decline: ({ offer }) => `Personne ne demande ${OFFERS[offer]}.`,
  nothing_to_accept: ({ offer }) => `Ton adversaire ne demande pas ${OFFERS[offer]}.`,
  offer_pending: ({ offer }) => `On a demandé ${OFFERS[offer]} : il faut d’abord répondre.`,
  nothing_to_take_back: 'Tu n’as pas de coup à reprendre.',
  computer_plays_on: 'L’ordi continue à jouer.',
  offer_too_soon: ({ offer }) => `Tu pourras redemander ${OFFERS[offer]} après le prochain coup.`,
  earlier_epoch: 'C’est parti avant une reprise de coup ou une revanche.',
  out_of_time: 'Le temps est écoulé.',
  host_only_closes_seat: 'Seul l’hôte peut ouvrir ou fermer la place de l’ordi.',
  player_only: 'Seul un joueur peut faire cela.',
  seat_open: 'La partie commence quand les deux places sont prises.',
  seats_open: 'La partie commence quand toutes les places sont prises.',
  game_over: 'La partie est finie.',
  seat_taken: ({ side }) =>
    side ? `La place de ${SIDES[side]} est prise.` : 'Toutes les places sont prises.',
  game_begun: 'La partie a déjà commencé.',
  too_few_seated: ({ least }) => `Il faut d’abord au moins ${least} personnes à la table.`,
  no_such_seat: 'Cette place n’existe pas.',
  not_in_this_game: 'Ce jeu ne le permet pas.',
  already_seated: 'Tu as déjà une place.',
  seat_just_freed: 'L’hôte vient de libérer cette place pour quelqu’un d’autre.',
  host_only_frees_seat: 'Seul l’hôte peut libérer la place de quelqu’un d’autre.',
  seat_empty: 'Il n’y a personne à cette place.',
  host_only_seats_computer: 'Seul l’hôte peut donner cette place à l’ordi.',
  player_only_seats_computer: 'Seul un joueur peut donner une place à l’ordi.',
  opponent_here: 'Ton adversaire est là.',
  grace_running: ({ seconds }) => `Ton adversaire a encore ${seconds}\u00a0s pour revenir.`,
  game_not_over: 'La partie n’est pas finie.',
  seats_settled: 'Les deux camps ont joué : les places ne changent plus.',
  seat_kept: 'L’ordi garde cette place pour son joueur.',
  other_seat_kept: 'L’ordi te garde l’autre place.',
  seat_closed: 'L’hôte a fermé la place de l’ordi.',
  seats_fixed: 'Dans cette partie, les places et les coups restent tels quels.',
};
