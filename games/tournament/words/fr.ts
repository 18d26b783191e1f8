import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as home from './en/home.js';
import type * as organiser from './en/organiser.js';
import type * as stakes from './en/stakes.js';
import type * as tournament from './en/tournament.js';

// French. Model-made, and not reviewed by a native speaker. See docs/languages.md.
// The space before : ? ! and inside « » is a no-break one.

const { number, plural, counted } = formatsFor('fr');
const LEVELS = { random: 'hasard', easy: 'facile', medium: 'moyen', master: 'maître' };
const FORMATS = {
  swiss: 'Suisse',
  round_robin: 'Toutes rondes',
  knockout: 'Élimination',
  rolling: 'En continu',
};

export const tournamentWords: Translated<typeof tournament.tournamentWords> = {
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
      rolling:
        'Pas de rondes : qui est libre reçoit un adversaire, jusqu’à la fin du temps. On peut arriver et partir.',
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
    rollingLength: ({ minutes }) => `Environ ${number(minutes)} minutes, dernières parties comprises.`,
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
    rolling: 'Tournoi en cours',
    timeLeft: 'Temps restant :',
    timeUp: 'Dernières parties',
    finalsNext: 'Place à la phase finale',
    finals: ({ count }) => `Phase finale à ${count}`,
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
    mayQualify: 'Si tu atteins la phase finale, cette page te mène à ton plateau.',
    takeBreak: 'Faire une pause',
    onBreak: 'Tu n’auras pas d’adversaire avant de dire que tu es de retour.',
  },
  host: {
    teams: 'Équipes',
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
    ratingStays:
      'Une décision ne change aucun classement. Une partie finie reste classée telle que jouée, et une partie en cours ne l’est pas.',
    yesRule: 'Décider',
    seed: 'Têtes de série',
    pausePairing: 'Suspendre les appariements',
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
    buchholz: 'Buchholz',
    buchholzShort: 'BH',
    sonnebornBerger: 'Sonneborn-Berger',
    sonnebornBergerShort: 'SB',
    notes: { you: 'toi', resting: 'en pause', absent: 'forfait', withdrawn: 'abandon', away: 'ailleurs' },
    all: ({ count }) => `Voir les ${count}`,
    tiebreaks:
      'À égalité de points, on départage au Buchholz, puis au Sonneborn-Berger. Le Buchholz additionne les points de tes adversaires : il récompense un tirage difficile. Le Sonneborn-Berger additionne les points de ceux que tu as battus, et la moitié de ceux avec qui tu as fait nulle.',
    unplayed:
      'En système suisse, une ronde que tu n’as pas jouée compte comme un adversaire ayant tes propres points, au plus la moitié du nombre de rondes ou, après un forfait, les points de cet adversaire. Les rondes qu’un adversaire a manquées depuis sa dernière présence comptent pour lui comme des nulles.',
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
    headToHead: 'En toutes rondes, les parties entre ex æquo comptent d’abord.',
    third: 'Troisième place',
    finals: 'La phase finale décide des premières places et ne donne pas de points.',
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
        'En élimination, chaque paire joue deux parties, en changeant de camp. À égalité, une belle décide, où une nulle qualifie le second joueur. Les têtes de série, sinon les premiers inscrits, sont exempts s’il le faut.',
      rolling:
        'En continu, tu rejoues dès que quelqu’un d’autre est libre. Les parties en cours à la fin du temps comptent.',
    },
    firstMove:
      'Si tu ne joues pas ton premier coup à temps, tu perds par forfait, et tu n’as plus d’adversaire avant de dire que tu es de retour.',
    fair: 'On ne reprend pas de coup, et l’ordi ne prend aucune place et n’analyse aucune partie avant la fin du tournoi.',
  },
};

export const tournamentHomeWords: Translated<typeof home.tournamentHomeWords> = {
  host: 'Créer un tournoi',
  listing: ({ format, title, entrants }) =>
    `${title} : ${FORMATS[format].toLowerCase()}, ${counted(entrants, 'participant')}`,
};

export const stakeWords: Translated<typeof stakes.stakeWords> = {
  title: 'Pour le titre',
  third: 'Pour la troisième place',
  next_round: 'Pour le tour suivant',
  bothLead: 'Tous deux en tête du classement',
  bothBehind: ({ gap }) => `Tous deux à ${gap} de la tête`,
  leads: ({ name }) => `En tête : ${name}`,
  behind: ({ name, gap }) => `À ${gap} de la tête : ${name}`,
  upset: 'Surprise !',
};

export const organiserWords: Translated<typeof organiser.organiserWords> = {
  printPairings: 'Imprimer les appariements',
  first: 'Joue en premier',
  second: 'Joue en second',
  byRating: 'Par cote',
  bySeason: 'Par le classement de la saison',
  teamNames: 'Les noms des équipes, séparés par des virgules',
  dealing:
    'Tout le monde est réparti de nouveau dans ces équipes, pour qu’elles soient égales. Sans noms, il n’y a pas d’équipes. Touche ensuite un nom pour déplacer cette personne.',
  deal: 'Répartir également',
  pairings: 'Appariements',
  board: 'Plateau',
  result: 'Résultat',
  title: 'Titre (facultatif)',
  startsAt: 'Départ automatique le (facultatif)',
  startsIn: ({ time }) => `Commence dans ${time}`,
  overdue: 'Il commence dès qu’il y a deux inscrits.',
  calendar: 'Ajouter à l’agenda',
  untitled: 'Tournoi',
  seeding:
    'Touche les noms dans l’ordre, du meilleur au moins bon. Les autres suivent par ordre d’inscription. Les deux meilleurs ne peuvent se rencontrer qu’en finale.',
  saveSeeds: 'Enregistrer l’ordre',
  minutes: 'Minutes d’appariement',
  finals: 'Phase finale pour les meilleurs',
  noFinals: 'Aucune',
  thirdPlace: 'Jouer la troisième place',
};
