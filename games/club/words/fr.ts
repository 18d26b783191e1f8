import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as club from './en/club.js';
import type * as home from './en/home.js';
import type * as twist from './en/twists.js';

// French. Model-made, and not reviewed by a native speaker. See docs/languages.md.
// The space before : ? ! and inside « » is a no-break one.

const { plural, counted, listed } = formatsFor('fr');
const peopleOf = (names: string[], count: number): string =>
  names.length < count ? counted(count, 'participant') : listed(names);

export const clubWords: Translated<typeof club.clubWords> = {
  calls: { deploy: 'Place ton équipe', deploying: 'Les équipes se placent' },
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

export const twistWords: Translated<typeof twist.twistWords> = {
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

export const clubHomeWords: Translated<typeof home.clubHomeWords> = {
  open: 'Lancer une soirée du club',
  listing: ({ entrants }) => counted(entrants, 'participant'),
};
