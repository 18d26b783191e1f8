import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as coming from './en/duel.js';

// French. Model-made, and not reviewed by a native speaker. See docs/languages.md.
// The space before : ? ! and inside « » is a no-break one.

const { shortNumber, plural, counted, listed } = formatsFor('fr');
const HOUSES = { G: 'Gryffondor', R: 'Serdaigle', H: 'Poufsouffle', S: 'Serpentard' };
const WAYS = { G: 'la droite', R: 'le haut', H: 'le bas', S: 'la gauche' };
type House = keyof typeof HOUSES;
const housesOf = (houses: House[]): string => listed(houses.map((house) => HOUSES[house]));
const seriesOf = (totals: { house: House; values: number[] }[]): string =>
  totals.map(({ house, values }) => `${HOUSES[house]} : ${values.join(', ')}.`).join(' ');

export const duelWords: Translated<typeof coming.duelWords> = {
  calls: { running: 'Un tournoi est en cours', paused: 'Un tournoi est en pause' },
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
    deal: ({ count }) => `Tirer maisons, énergies et cases pour ces ${count} noms`,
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

export const duelHomeWords: Translated<typeof coming.duelHomeWords> = {
  card: 'Quatre maisons traversent la grille et se battent en duel à chaque rencontre. Regarde des duellistes s’affronter, ou lance une soirée du club, où chacun inscrit une équipe sur son téléphone.',
  host: 'Créer un duel',
  listing: ({ duelers }) => counted(duelers, 'duelliste'),
};

export const comingWords: Translated<typeof coming.comingWords> = {
  next: ({ name, rival }) => `À suivre : ${name} contre ${rival}`,
};
