import type { Catalogue } from './catalogue.js';
import { byteSize, dated, formatsFor } from './format.js';

// French. Model-made, and not reviewed by a native speaker. See docs/languages.md.
// The space before : ? ! and inside « » is a no-break one.

const { number, dateAndTime, plural, counted, listed } = formatsFor('fr');
const quoted = (texts: string[]): string => listed(texts.map((text) => `« ${text} »`));

const HOUSES = { G: 'Gryffondor', R: 'Serdaigle', H: 'Poufsouffle', S: 'Serpentard' };
const SIDES: Record<string, string> = { red: 'Rouge', blue: 'Bleu' };
const LANES = { red: 'colonne', blue: 'rangée' };
const LEVELS = { random: 'hasard', easy: 'facile', medium: 'moyen', master: 'maître' };
const OFFERS = { draw: 'la nulle', takeback: 'à reprendre', rematch: 'une revanche' };
const FIELDS: Record<string, string> = { name: 'nom', house: 'maison', energy: 'énergie' };
const SEPARATORS = { commas: 'virgules', semicolons: 'points-virgules', tabs: 'tabulations' };

const fieldsOf = (layout: string): string => layout.replace(/\w+/g, (field) => FIELDS[field] ?? field);
const subject = (column: string): string => (column === 'energy' ? 'L’énergie' : column);

export const tabWords: Catalogue['tabWords'] = {
  room: ({ game, host }) => `${game} chez ${host ?? 'un invité'}`,
  titles: {
    watch: 'Regarder',
    me: 'Ta page',
    operator: 'Administration',
    missing: 'Introuvable',
  },
  noPage: 'Pas de page ici',
  needsScript: 'duelhall a besoin de JavaScript.',
};

export const frameWords: Catalogue['frameWords'] = {
  calls: {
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
    leavesSeason: 'Ses points quittent le classement de la saison.',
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
    viewFailed: ({ failure }) => `L’affichage de ce jeu a échoué : ${failure}`,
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
    play: ({ title }) => `Jouer à ${title}`,
  },
  setup: {
    opponent: 'Contre un ami, ou un niveau de l’ordi',
    friend: 'Un ami',
    clock: 'Pendule : minutes + secondes par coup',
    noClock: 'Sans',
    openRoom: 'Ouvrir la salle',
    start: 'Lancer la partie',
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
    table: ({ hasOpenSeat, level, clock, seats }) => {
      const match = hasOpenSeat
        ? 'Une place est libre'
        : level
          ? `Contre l’ordi (${LEVELS[level]})`
          : seats
            ? `${seats} joueurs`
            : 'Deux joueurs';
      return clock ? `${match}, ${clock}` : match;
    },
  },
};

export const pairingWords: Catalogue['pairingWords'] = {
  seek: {
    somebodyWaits: ({ title }) => `Quelqu’un attend : ${title}`,
    title: 'Trouver un adversaire',
    lead: 'Partie classée, en minutes + secondes par coup.',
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
    neverMoved: ({ side }) => `${side} n’a pas joué, donc aucune cote ne change.`,
    uncounted: 'Aucune cote ne change.',
    again: 'Autre adversaire',
  },
};

export const meWords: Catalogue['meWords'] = {
  retry: 'Réessayer',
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
    ruling: 'Décision de l’hôte',
    ratedAsPlayed: 'Classée telle que jouée',
    numbered: ({ number }) => `Nº\u00a0${number}`,
    seeResults: 'Voir les résultats',
  },
  rating: {
    title: 'Cote',
    none: 'Trouve un adversaire pour avoir une cote.',
    games: ({ count }) => `Après ${counted(count, 'partie classée', 'parties classées')}.`,
    provisional: 'Elle est provisoire tant que tu n’as pas joué davantage.',
    plot: ({ from, to }) => `Ta cote, partie par partie, de ${from} à ${to}`,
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
    season: 'Ton nom disparaît aussi de la saison et de toutes ses rencontres.',
    title: 'M’oublier',
    ask: 'Effacer ton historique ?',
    erasing:
      'Ta liste de parties, ta cote, l’échelle, tes problèmes et ton nom dans chaque salle sont effacés pour de bon. Tes autres appareils sont déconnectés. Les salles restent ouvertes à leur lien.',
    yes: 'Effacer pour de bon',
  },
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

export const viewWords: Catalogue['viewWords'] = {
  shared: ({ names }) => `${listed(names)} partagent la victoire`,
  waiting: 'En attente de joueurs',
  over: 'La partie est finie',
  sit: 'Prendre une place',
  player: ({ number }) => `Joueur ${number}`,
  start: 'Lancer la partie',
  canStart: 'L’hôte peut maintenant lancer la partie.',
  inPlay: 'La partie est en cours',
  waitingFor: ({ names }) => `On attend ${listed(names)}`,
  step: ({ step, last }) => `Coup ${step} sur ${last}`,
  noView: 'Ce jeu n’a pas d’affichage. Ce sont des programmes qui y jouent.',
};

export const tableWords: Catalogue['tableWords'] = {
  actions: {
    askSurrenderOf: ({ name }) => `Tu abandonnes, ${name} ?`,
    level: 'À quel niveau doit-il jouer ?',
    levels: { random: 'Hasard', easy: 'Facile', medium: 'Moyen', master: 'Maître' },
    standUp: 'Se lever',
    askStandUp: 'Quitter ta place ?',
    yesStandUp: 'Oui, me lever',
    standingUp:
      'Tu continues à regarder, et n’importe qui peut prendre ta place. Personne ne gagne ni ne perd.',
    free: ({ side }) => `Libérer la place de ${side}`,
    askFree: ({ side }) => `Libérer la place de ${side} ?`,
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
    asksBy: ({ name, offer }) => `${name} ${offer === 'takeback' ? 'demande' : 'propose'} ${OFFERS[offer]}.`,
    hasLeft: ({ name }) => `${name} a quitté la partie.`,
  },
  seats: {
    guest: 'Un autre joueur sur cet appareil',
    label: ({ side, level, isYou, isAway }) =>
      [side, level && LEVELS[level], isYou && 'toi', isAway && 'ailleurs'].filter(Boolean).join(', '),
    clock: ({ side }) => `Pendule de ${side}`,
    computer: 'Ordi',
    open: 'Place libre',
    score: 'Score',
    scoreIs: ({ score }) => `Score : ${score}`,
    takeBack: 'Reprendre ta place à l’ordi',
    sit: ({ side }) => `Jouer ${side}`,
    replace: ({ side }) => `Jouer ${side}, à la place de l’ordi`,
    closed: ({ side }) => `L’hôte a fermé la place de ${side}.`,
    keptForYou: 'L’ordi te garde ta place.',
    kept: ({ side, name }) => `L’ordi garde la place de ${side} pour ${name}.`,
    noneFree: 'Il n’y a plus de place, alors tu regardes.',
    invite: 'Invite ton adversaire',
  },
  status: {
    wins: ({ side }) => `${side} gagne`,
    draw: 'Partie nulle',
    noResult: 'Sans résultat',
    youWin: 'Tu gagnes. Bravo !',
    youLose: 'Perdu, cette fois.',
    youMissed: 'Premier coup manqué',
    toMove: ({ side }) => `À ${side} de jouer`,
    sendLink: 'Envoie le lien à quelqu’un.',
    sitOrWatch: 'Prends une place, ou reste regarder.',
    ending: ({ winner, loser, reason, fault }) => {
      if (winner === null) {
        if (reason === 'no_show') return 'Sans résultat : personne n’est venu.';
        if (reason === 'called_off') return 'Sans résultat : la partie a été annulée.';
        if (reason === 'ruling') return 'Nulle, sur décision de l’hôte.';
        if (reason === 'agreement') return 'Nulle par accord.';
        return '';
      }
      if (reason === 'no_show') return `${winner} gagne par forfait : ${loser} n’a pas joué.`;
      if (reason === 'ruling') return `${winner} gagne, sur décision de l’hôte.`;
      if (fault) {
        const how =
          new Map([
            ['time', 'a été trop lent'],
            ['crash', 'a planté'],
            ['bad_answer', 'a mal répondu'],
          ]).get(fault) ?? 'a échoué';
        return `${winner} gagne : le programme de ${loser} ${how}.`;
      }
      if (reason === 'surrender') return `${winner} gagne : ${loser} a abandonné.`;
      if (reason === 'time') return `${winner} gagne : ${loser} n’a plus de temps.`;
      return reason === 'abandoned' ? `${winner} gagne : ${loser} a quitté la partie.` : '';
    },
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
    computerSat: ({ side }) => `L’ordi joue maintenant ${side}.`,
    sat: ({ side, name }) => `${name} joue maintenant ${side}.`,
    youSat: ({ side }) => `Tu joues ${side}.`,
    youStood: 'Ta place est de nouveau libre, et tu regardes.',
    seatOpen: ({ side }) => `La place de ${side} est de nouveau libre.`,
    takenBack: ({ count }) =>
      plural(count, { one: 'Un coup a été repris.', other: `${count} coups ont été repris.` }),
  },
  settings: {
    chime: 'Sonner quand c’est à moi',
    closeSeat: 'Fermer aux autres la place de l’ordi',
    keepSeat: ({ side }) => `Garder la place de ${side} à son joueur`,
    handOver: 'Laisser ma place à l’ordi',
  },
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
    roster_is_names:
      'Il n’y a que des noms. Attendu : des lignes comme « Harry G 10 0 5 ». Dans la salle d’un duel, la page propose de tirer le reste.',
    class_list_empty:
      'Il n’y a aucun nom ici. Attendu : un élève par ligne, ou un tableau avec un en-tête comme « Nom ».',
    skipped_row: ({ text }) => `« ${text} » a été ignoré : ce n’est pas un nom d’élève.`,
    name_cut: ({ text, max }) => `Un nom a été coupé à ${max} caractères : « ${text} ».`,
    columns_joined: ({ text }) =>
      `Deux colonnes ont été lues comme un seul nom, comme dans « ${text} ». Si la seconde est une équipe, mets au-dessus les en-têtes Nom et Équipe.`,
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
      `Il n’y a pas assez de champs dans « ${text} » : il faut « ${fieldsOf(layout)} ».`,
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
  unknown_member_code: 'Personne n’a ce code. Vérifie ton coupon, ou demande à ton professeur.',
  too_many_member_codes: 'Trop de codes faux ont été essayés. Attends un instant.',
  no_season: 'Cette salle ne fait partie d’aucune saison et n’accepte donc pas de code.',
  not_your_season: 'Tu n’organises aucune saison avec ce code.',
  out_of_event:
    'Tu as quitté cette rencontre, ou on t’en a retiré. Seule la personne qui l’organise peut te faire revenir.',
  no_such_member: 'Ce membre n’est pas dans la saison.',
  no_such_event: 'Cette rencontre ne fait pas partie de la saison.',
  season_full: ({ most }) => `Une saison compte au plus ${most} membres.`,
  host_is_no_member: 'Tu organises cette saison et ne peux donc pas t’y connecter comme membre.',
  one_cup_in_season:
    'Dans une saison, chaque coupe est une rencontre. Crée la suivante sur la page de la saison.',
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

export const watchWords: Catalogue['watchWords'] = {
  title: 'Regarder',
  live: 'En direct',
  demo: 'Démonstration',
  others: 'Aussi en cours',
  nothingLive: 'Aucune partie publique n’est en cours. La prochaine s’affichera ici toute seule.',
  nothingListed: 'Ici, les salons ne sont pas affichés. Pour en regarder un, il faut son lien.',
  playYourself: 'Jouer ou organiser une partie',
  unpaired: {
    nobody: 'Personne pour l’instant.',
    friend: 'Un lien pour un ami',
    computer: 'Contre l’ordinateur',
  },
};

export const sharingWords: Catalogue['sharingWords'] = {
  guest: {
    title: 'Qui d’autre joue ici ?',
    lead: 'Cette personne prend la place libre ou celle de l’ordinateur, et vous jouez à tour de rôle sur cet appareil. La partie n’est pas classée.',
    name: 'Ami',
    sit: 'S’asseoir',
  },
  savePicture: 'Enregistrer en image',
};

export const memberWords: Catalogue['memberWords'] = {
  isGuest: 'Tu es en invité',
  nameless: ({ member }) => `Membre ${member}`,
  code: 'Le code de ton coupon',
  signIn: 'Se connecter',
  hello: ({ name }) => `Bonjour, ${name}`,
  gone: 'Tu n’es plus dans cette saison.',
  signOut: 'Se déconnecter, pour la personne suivante',
  enter: ({ name }) => `Jouer ici en tant que ${name}`,
  guest: 'Je n’ai pas de code et je joue en invité',
  season: 'La saison et son classement',
};

export const paperWords: Catalogue['paperWords'] = {
  printStandings: 'Imprimer le classement',
  print: 'Imprimer',
  date: ({ at }) => dated('fr', 'date', at),
  standings: 'Classement',
  teams: 'Équipes',
  rank: 'Place',
  name: 'Nom',
  team: 'Équipe',
  points: 'Points',
  certificates: 'Diplômes',
  best: 'Les trois premiers',
  everybody: 'Tout le monde',
  certificate: 'Diplôme',
  places: [
    'a remporté la première place à',
    'a remporté la deuxième place à',
    'a remporté la troisième place à',
  ],
  tookPart: 'a participé à',
  signature: 'Signature',
};
