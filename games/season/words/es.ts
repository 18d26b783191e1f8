import { dated, formatsFor, type Translated } from 'duelhall/kit';
import type * as home from './en/home.js';
import type * as season from './en/season.js';

// Spanish. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { listed, plural } = formatsFor('es');

export const seasonHomeWords: Translated<typeof home.seasonHomeWords> = {
  start: 'Empezar una temporada',
  listing: ({ members }) => `${members} ${plural(members, { one: 'miembro', other: 'miembros' })}`,
};

export const seasonWords: Translated<typeof season.seasonWords> = {
  title: 'Título, como Primer trimestre',
  lead: 'Una temporada es un solo enlace para todo un trimestre. Guarda tu lista de clase, cuenta cada torneo y cada noche de club, y lleva una clasificación.',
  create: 'Crear',
  newTerm: 'Empezar otro trimestre',
  newTermLead: ({ count }) =>
    `La nueva temporada empieza con ${plural(count, { one: 'este miembro', other: `estos ${count} miembros` })} y sus equipos, sin puntos y con códigos nuevos para imprimir. Esta se queda como está.`,
  retitle: 'Cambiar el título',
  delete: 'Borrar la temporada',
  deleting:
    'La lista, los códigos y la clasificación se borran para siempre. Los eventos y las partidas quedan, sin los nombres de los miembros.',
  recovery:
    'Este navegador es tu llave de la temporada y sus eventos. Guarda bien este enlace: te los devuelve en cualquier dispositivo.',
  members: ({ count }) => plural(count, { one: `${count} miembro`, other: `${count} miembros` }),
  addMembers: 'Añadir miembros',
  paste:
    'Pega los nombres, uno por línea, o suelta aquí tu lista de clase en CSV o Excel. Solo los nombres y los equipos salen de este dispositivo.',
  openFile: 'Abrir una lista de clase',
  alreadyIn: ({ count }) =>
    `${plural(count, { one: `${count} nombre ya es miembro y no se añade`, other: `${count} nombres ya son miembros y no se añaden` })} otra vez. Los equipos quedan como están.`,
  add: ({ count }) => `Añadir ${plural(count, { one: `${count} miembro`, other: `${count} miembros` })}`,
  tooMany: ({ most }) => `Una temporada admite hasta ${most} miembros`,
  slips: 'Imprimir las papeletas',
  slip: 'Imprimir la papeleta',
  onSlip: ({ address }) => `Escanea esto o escribe tu código en ${address}. No lo compartas.`,
  download: 'Clasificación en CSV',
  team: 'Equipo',
  showCode: 'Mostrar el código',
  replaceCode: 'Cambiar el código',
  replacing: ({ name }) =>
    `La papeleta antigua deja de valer, y el dispositivo que esté jugando como ${name} pierde ese sitio. Los puntos se quedan.`,
  remove: 'Quitar',
  askRemove: ({ name }) => `¿Quitar a ${name}?`,
  removing:
    'Sale de la clasificación y su nombre se borra de todos los eventos. No se puede deshacer. Los demás conservan sus puntos.',
  events: 'Eventos',
  noEvents: 'Aún no hay ningún evento.',
  again: 'Otro como el último',
  newTournament: 'Nuevo torneo',
  newClub: 'Nueva noche de club',
  on: ({ at }) => dated('es', 'date', at),
  starts: ({ at }) => dated('es', 'both', at),
  wonBy: ({ names }) => `victoria de ${listed(names)}`,
  counts: 'Cuenta',
  leftOut: 'no cuenta',
  counting: 'De cada miembro, contar',
  all: 'todos los eventos',
  best: ({ count }) => plural(count, { one: 'el mejor resultado', other: `los ${count} mejores resultados` }),
  bestCount: ({ count }) =>
    `De cada miembro solo ${plural(count, { one: 'cuenta el mejor resultado', other: `cuentan los ${count} mejores resultados` })}.`,
  points:
    'Un evento da 10, 8, 6, 5, 4, 3 y 2 puntos a los siete primeros puestos, y 1 a los demás que jugaron.',
  rose: ({ places }) => `sube ${places}`,
  fell: ({ places }) => `baja ${places}`,
  after: ({ title }) => `Tras «${title}»`,
  place: ({ rank }) => `puesto ${rank}`,
  standing: ({ rank, points }) =>
    `Puesto ${rank}, con ${plural(points, { one: `${points} punto`, other: `${points} puntos` })}.`,
  notPlayed: 'Aún no ha terminado ningún evento.',
  game: ({ number }) => `Torneo ${number}`,
  statuses: { waiting: 'Inscripción abierta', playing: 'En juego' },
};
