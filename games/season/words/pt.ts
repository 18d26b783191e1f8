import { dated, formatsFor, type Translated } from 'duelhall/kit';
import type * as home from './en/home.js';
import type * as season from './en/season.js';

// Portuguese. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { listed, plural } = formatsFor('pt');

export const seasonHomeWords: Translated<typeof home.seasonHomeWords> = {
  start: 'Começar uma temporada',
  listing: ({ members }) => `${members} ${plural(members, { one: 'membro', other: 'membros' })}`,
};

export const seasonWords: Translated<typeof season.seasonWords> = {
  title: 'Título, como Primeiro semestre',
  lead: 'Uma temporada é um só link para o semestre. Ela guarda a lista da turma, conta cada torneio e cada noite de clube, e mantém uma classificação.',
  create: 'Criar',
  newTerm: 'Começar outro semestre',
  newTermLead: ({ count }) =>
    `A nova temporada começa com ${plural(count, { one: 'este membro', other: `estes ${count} membros` })} e suas equipes, sem pontos e com códigos novos para imprimir. Esta fica como está.`,
  retitle: 'Mudar o título',
  delete: 'Apagar a temporada',
  deleting:
    'A lista, os códigos e a classificação são apagados para sempre. Os eventos e as partidas ficam, sem os nomes dos membros.',
  recovery:
    'Este navegador é sua chave da temporada e dos eventos. Guarde bem este link: ele os devolve em qualquer aparelho.',
  members: ({ count }) => plural(count, { one: `${count} membro`, other: `${count} membros` }),
  addMembers: 'Adicionar membros',
  paste:
    'Cole os nomes, um por linha, ou solte aqui a lista da turma em CSV ou Excel. Só os nomes e as equipes saem deste aparelho.',
  openFile: 'Abrir uma lista da turma',
  alreadyIn: ({ count }) =>
    `${plural(count, { one: `${count} nome já é membro e não é adicionado`, other: `${count} nomes já são membros e não são adicionados` })} de novo. As equipes ficam como estão.`,
  add: ({ count }) => `Adicionar ${plural(count, { one: `${count} membro`, other: `${count} membros` })}`,
  tooMany: ({ most }) => `Uma temporada tem até ${most} membros`,
  slips: 'Imprimir as fichas',
  slip: 'Imprimir a ficha',
  onSlip: ({ address }) => `Escaneie isto ou digite seu código em ${address}. Não o compartilhe.`,
  download: 'Classificação em CSV',
  team: 'Equipe',
  showCode: 'Mostrar o código',
  replaceCode: 'Trocar o código',
  replacing: ({ name }) =>
    `A ficha antiga deixa de valer, e o aparelho que estiver jogando como ${name} perde esse lugar. Os pontos ficam.`,
  remove: 'Remover',
  askRemove: ({ name }) => `Remover ${name}?`,
  removing:
    'A pessoa sai da classificação, e seu nome é apagado de todos os eventos. Não dá para desfazer. Os outros mantêm seus pontos.',
  events: 'Eventos',
  noEvents: 'Ainda não há nenhum evento.',
  again: 'Outro como o último',
  newTournament: 'Novo torneio',
  newClub: 'Nova noite de clube',
  on: ({ at }) => dated('pt', 'date', at),
  starts: ({ at }) => dated('pt', 'both', at),
  wonBy: ({ names }) => `vitória de ${listed(names)}`,
  counts: 'Conta',
  leftOut: 'não conta',
  counting: 'De cada membro, contar',
  all: 'todos os eventos',
  best: ({ count }) => plural(count, { one: 'o melhor resultado', other: `os ${count} melhores resultados` }),
  bestCount: ({ count }) =>
    `De cada membro só ${plural(count, { one: 'conta o melhor resultado', other: `contam os ${count} melhores resultados` })}.`,
  points: 'Um evento dá 10, 8, 6, 5, 4, 3 e 2 pontos aos sete primeiros lugares, e 1 aos demais que jogaram.',
  rose: ({ places }) => `sobe ${places}`,
  fell: ({ places }) => `desce ${places}`,
  after: ({ title }) => `Depois de “${title}”`,
  place: ({ rank }) => `lugar ${rank}`,
  standing: ({ rank, points }) =>
    `Lugar ${rank}, com ${plural(points, { one: `${points} ponto`, other: `${points} pontos` })}.`,
  notPlayed: 'Ainda nenhum evento terminado.',
  game: ({ number }) => `Torneio ${number}`,
  statuses: { waiting: 'Inscrições abertas', playing: 'Em jogo' },
};
