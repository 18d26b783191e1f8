import { dated, formatsFor, type Translated } from 'duelhall/kit';
import type * as home from './en/home.js';
import type * as season from './en/season.js';

// French. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { listed, plural } = formatsFor('fr');

export const seasonHomeWords: Translated<typeof home.seasonHomeWords> = {
  start: 'Lancer une saison',
  listing: ({ members }) => `${members} ${plural(members, { one: 'membre', other: 'membres' })}`,
};

export const seasonWords: Translated<typeof season.seasonWords> = {
  title: 'Titre, comme Premier trimestre',
  lead: 'Une saison, c’est un seul lien pour un trimestre. Elle garde ta liste de classe, compte chaque tournoi et chaque soirée du club, et tient un classement.',
  create: 'Créer',
  newTerm: 'Commencer un trimestre',
  newTermLead: ({ count }) =>
    `La nouvelle saison commence avec ${plural(count, { one: 'ce membre', other: `ces ${count} membres` })} et les mêmes équipes, sans points, et avec de nouveaux codes à imprimer. Celle-ci ne change pas.`,
  retitle: 'Changer le titre',
  delete: 'Supprimer la saison',
  deleting:
    'La liste, les codes et le classement sont effacés pour de bon. Les rencontres et les parties restent, sans le nom des membres.',
  recovery:
    'Ce navigateur est ta clé pour la saison et ses rencontres. Garde ce lien en lieu sûr : il te les rend sur n’importe quel appareil.',
  members: ({ count }) => plural(count, { one: `${count} membre`, other: `${count} membres` }),
  addMembers: 'Ajouter des membres',
  paste:
    'Colle les noms, un par ligne, ou dépose ici ta liste de classe en CSV ou Excel. Seuls les noms et les équipes quittent cet appareil.',
  openFile: 'Ouvrir une liste de classe',
  alreadyIn: ({ count }) =>
    `${plural(count, { one: `${count} nom est déjà membre et n’est pas ajouté`, other: `${count} noms sont déjà membres et ne sont pas ajoutés` })} de nouveau. Les équipes ne changent pas.`,
  add: ({ count }) => `Ajouter ${plural(count, { one: `${count} membre`, other: `${count} membres` })}`,
  tooMany: ({ most }) => `Une saison compte au plus ${most} membres`,
  slips: 'Imprimer les coupons',
  slip: 'Imprimer le coupon',
  onSlip: ({ address }) => `Scanne ceci, ou tape ton code sur ${address}. Garde-le pour toi.`,
  download: 'Classement en CSV',
  team: 'Équipe',
  showCode: 'Afficher le code',
  replaceCode: 'Remplacer le code',
  replacing: ({ name }) =>
    `L’ancien coupon ne marche plus, et tout appareil qui joue en tant que ${name} perd cette place. Les points restent.`,
  remove: 'Retirer',
  askRemove: ({ name }) => `Retirer ${name} ?`,
  removing:
    'Cette personne quitte le classement, et son nom est effacé de toutes les rencontres. C’est définitif. Les autres gardent leurs points.',
  events: 'Rencontres',
  noEvents: 'Il n’y a pas encore de rencontre.',
  again: 'Une autre comme la dernière',
  newTournament: 'Nouveau tournoi',
  newClub: 'Nouvelle soirée du club',
  on: ({ at }) => dated('fr', 'date', at),
  starts: ({ at }) => dated('fr', 'both', at),
  wonBy: ({ names }) => `victoire de ${listed(names)}`,
  counts: 'Compte',
  leftOut: 'ne compte pas',
  counting: 'Pour chaque membre, compter',
  all: 'toutes les rencontres',
  best: ({ count }) =>
    plural(count, { one: 'le meilleur résultat', other: `les ${count} meilleurs résultats` }),
  bestCount: ({ count }) =>
    `Pour chaque membre, ${plural(count, { one: 'seul le meilleur résultat compte', other: `seuls les ${count} meilleurs résultats comptent` })}.`,
  points:
    'Une rencontre donne 10, 8, 6, 5, 4, 3 et 2 points aux sept premières places, et 1 à tous les autres qui ont joué.',
  rose: ({ places }) => `gagne ${places}`,
  fell: ({ places }) => `perd ${places}`,
  after: ({ title }) => `Après « ${title} »`,
  place: ({ rank }) => `place ${rank}`,
  standing: ({ rank, points }) =>
    `Place ${rank}, avec ${plural(points, { one: `${points} point`, other: `${points} points` })}.`,
  notPlayed: 'Aucune rencontre terminée pour l’instant.',
  game: ({ number }) => `Tournoi ${number}`,
  statuses: { waiting: 'Inscriptions ouvertes', playing: 'En cours' },
};
