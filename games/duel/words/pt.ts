import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as coming from './en/duel.js';

// Brazilian Portuguese. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { shortNumber, plural, counted, listed } = formatsFor('pt');
const HOUSES = { G: 'Grifinória', R: 'Corvinal', H: 'Lufa-Lufa', S: 'Sonserina' };
const WAYS = { G: 'a direita', R: 'cima', H: 'baixo', S: 'a esquerda' };
type House = keyof typeof HOUSES;
const housesOf = (houses: House[]): string => listed(houses.map((house) => HOUSES[house]));
const seriesOf = (totals: { house: House; values: number[] }[]): string =>
  totals.map(({ house, values }) => `${HOUSES[house]}: ${values.join(', ')}.`).join(' ');

export const duelWords: Translated<typeof coming.duelWords> = {
  calls: { running: 'Há um torneio em jogo', paused: 'Há um torneio em pausa' },
  houses: HOUSES,
  speeds: { stately: 'Solene', slow: 'Lenta', normal: 'Normal', fast: 'Rápida', blitz: 'Raio' },
  bundled: {
    game3: 'Doze duelistas',
    game2: 'Um de cada casa',
    game1: 'Cara a cara',
    edges: 'Empates e um quadrado cheio',
  },
  columns: {
    name: 'Nome',
    energy: 'Energia',
    where: 'Onde',
    house: 'Casa',
    points: 'Pontos',
    won: 'Vit.',
    lost: 'Der.',
    dueler: 'Duelista',
    number: 'Número',
    before: 'Energia antes',
    after: 'Depois',
  },
  rules: {
    open: 'Regras',
    title: 'O Clube de Duelos',
    walks: ({ name, house }) => `${name} anda para ${WAYS[house]}`,
    move: 'A cada rodada, cada duelista dá um passo, na ordem dos números.',
    challenge: 'Quem pisa em um quadrado desafia todos de outras casas que estão lá.',
    duel: 'A energia maior vence, e perde o valor da do perdedor, que sai. Com energias iguais dá empate, e os dois ficam.',
    score: 'Sair pela borda oposta dá um ponto para a casa.',
  },
  grid: {
    label: ({ count }) => `A grade, com ${counted(count, 'duelista')}`,
    amount: ({ count }) => shortNumber(count),
    computer: ({ tag }) => `CPU ${tag}`,
    ofHouses: ({ name, houses }) => `${name} da ${housesOf(houses)}`,
    duelers: ({ count }) => `Duelistas (${count})`,
    square: ({ x, y }) => `(${x}, ${y})`,
    scored: 'pontuou',
    defeated: 'caiu',
  },
  score: {
    label: 'Pontos das casas',
    inPlay: ({ count }) => `${count} em jogo`,
    inPlayFigure: ({ figure }) => `${figure} em jogo`,
    points: ({ figure, count }) => `${figure} ${plural(count, { one: 'ponto', other: 'pontos' })}`,
    shortPoints: ({ figure, count }) => `${figure} ${plural(count, { one: 'pt', other: 'pts' })}`,
    energy: ({ figure }) => `${figure} energia`,
    allWin: 'As quatro casas dividem a vitória',
    noneWins: 'Nenhuma casa vence',
    winners: ({ houses }) =>
      `${housesOf(houses)} ${plural(houses.length, { one: 'vence', other: 'vencem' })}`,
  },
  moment: {
    over: 'O torneio acabou',
    replay: ({ round }) => (round > 0 ? `Replay da rodada ${round}` : 'Replay, no início'),
    stopped: ({ round }) => (round > 0 ? `Parado após a rodada ${round}` : 'Parado antes da rodada 1'),
    waiting: 'Esperando o início',
    paused: ({ round }) => (round > 0 ? `Rodada ${round}, em pausa` : 'Antes da rodada 1, em pausa'),
    running: ({ round }) => (round > 0 ? `Rodada ${round}` : 'A rodada 1 vai começar'),
    lasted: ({ count }) => `Após ${counted(count, 'rodada')}. Volte para rever.`,
    onGrid: ({ count }) => `${counted(count, 'duelista')} na grade.`,
    challenges: ({ name, rival }) => `${name} desafia ${rival}`,
    won: ({ name, rival }) => `${name} vence ${rival}`,
    lost: ({ name, rival }) => `${name} perde para ${rival}`,
    tied: ({ name, rival }) => `${name} empata com ${rival}`,
    bothStay: 'Empate: os dois ficam.',
    winner: ({ name, energy }) => `${name} vence, e fica com ${energy} de energia.`,
  },
  commentary: {
    title: 'Narração',
    earlier: 'Ver o que veio antes',
    later: 'Ver o que veio depois',
    why: 'Por quê?',
    round: ({ round }) => `Começa a rodada ${round}.`,
    move: ({ name, x, y }) => `${name} vai para (${x}, ${y}).`,
    score: ({ name }) => `${name} sai da grade.`,
    won: ({ name, rival }) => `${name} desafia ${rival}. ${name} vence.`,
    lost: ({ name, rival }) => `${name} desafia ${rival}. ${rival} vence.`,
    tied: ({ name, rival }) => `${name} desafia ${rival}. Dá empate.`,
    sum: ({ duels, ties }) =>
      `${counted(duels, 'duelo')}: ${counted(duels - ties, 'derrota')} e ${counted(ties, 'empate')}.`,
  },
  why: {
    title: ({ round, x, y }) => `Rodada ${round}, em (${x}, ${y})`,
    challenger: ({ name, rival, hadMoved }) =>
      `Os duelistas andam na ordem dos números. ${rival} ${hadMoved ? 'já tinha chegado aqui' : 'ainda não tinha andado'}, então quem desafiou foi ${name}, ao pisar no quadrado.`,
    order: ({ name, count }) =>
      `Os desafios também seguem a ordem dos números, então ${name} já tinha feito ${counted(count, 'duelo')} aqui.`,
    tie: ({ energy }) => `Os dois tinham ${energy} de energia. É empate: nada muda, e os dois ficam.`,
    win: ({ winner, loser, high, low }) =>
      `${high} ganha de ${low}. ${winner} fica com ${high} − ${low} = ${high - low}, e ${loser} sai da grade.`,
  },
  pace: {
    start: 'Começar',
    pause: 'Pausar',
    resume: 'Continuar',
    step: 'Mais uma rodada',
    speed: 'Velocidade',
    stop: 'Parar',
    stopTitle: 'Parar este torneio?',
    stopYes: 'Parar e voltar à escalação',
    stopCost:
      'Ele acaba sem vencedor, e os palpites não contam. Depois você pode mudar a escalação e começar de novo.',
    again: 'Jogar de novo',
    againHint: 'Antes de começar, a plateia pode dar palpites e você pode mudar a escalação.',
    finishRound: 'Terminar a rodada',
  },
  replay: {
    label: 'Replay',
    position: ({ round, step, steps }) => `Rodada ${round}, passo ${step} de ${steps}`,
    back: 'Voltar ao resultado',
    project: 'Mostrar meu replay no projetor',
    projectEarlier: 'Abrir este torneio na tela do projetor',
  },
  predictions: {
    title: 'Quem vai vencer?',
    label: 'Seu palpite',
    soFar: ({ count }) => `${counted(count, 'palpite')} até agora.`,
    choose: 'Escolha uma casa antes de o torneio começar.',
    offline: 'Você pode dar seu palpite quando a conexão voltar.',
    sending: 'Sua escolha ainda não chegou à sala.',
    made: ({ house }) => `Você escolheu a ${HOUSES[house]}.`,
    own: ({ house }) => `Seu palpite: ${HOUSES[house]}`,
    closed: 'Os palpites fecharam quando este torneio começou. Se houver outro, você pode dar o seu aqui.',
    right: 'Você acertou!',
    wrong: 'Não foi desta vez.',
    record: ({ right, made }) => `Você acertou ${right} de ${made}.`,
    cameTrue: ({ right, made }) =>
      made === 1
        ? `O único palpite estava ${right ? 'certo' : 'errado'}.`
        : `Palpites certos: ${right} de ${made}.`,
    last: ({ house, wasRight }) =>
      `Seu último palpite, ${HOUSES[house]}, estava ${wasRight ? 'certo' : 'errado'}.`,
    seeLast: 'Ver como acabou o último torneio',
    stopped: ({ house }) =>
      `O anfitrião parou o último torneio, então seu palpite, ${HOUSES[house]}, não conta.`,
  },
  results: {
    title: 'Estatísticas',
    totals: ({ duels, ties, survivors, energy }) =>
      `${counted(duels, 'duelo')}, com ${counted(ties, 'empate')}. ${counted(survivors, 'sobrevivente')}, com ${energy} de energia.`,
    mostWins: ({ names, count, wins }) =>
      names.length === 0
        ? 'Mais duelos vencidos: ninguém.'
        : `Mais duelos vencidos: ${listed(names.length < count ? [...names, `mais ${count - names.length}`] : names)} (${wins}${names.length > 1 ? ' cada' : ''}).`,
    download: 'Baixar',
    transcript: 'Relato (em inglês)',
    roster: 'Escalação',
    csv: 'CSV',
    json: 'JSON',
  },
  plots: {
    title: 'Rodada a rodada',
    energy: 'Energia por rodada',
    points: 'Pontos por rodada',
    energySpoken: ({ totals }) => `Energia por rodada. ${seriesOf(totals)}`,
    pointsSpoken: ({ totals }) => `Pontos por rodada. ${seriesOf(totals)}`,
  },
  roster: {
    deal: ({ count }) => `Sortear casas, energias e posições para estes ${count} nomes`,
    title: 'Escalação',
    bundled: 'Escalações prontas',
    own: 'A sua',
    format: 'Um duelista por linha: nome, casa (G, R para Corvinal, H para Lufa-Lufa, S), energia, x, y',
    overtaken:
      'A escalação foi mudada em outra aba ou outro aparelho. Desfazer traz de volta a que você tinha aqui.',
    tooLargeAdvice: 'Jogue uma escalação maior no terminal, com “duelhall duel ARQUIVO”.',
    open: 'Abra ou solte um arquivo',
    edit: 'Editar na grade, ou ao acaso',
    undo: 'Desfazer',
  },
  editor: {
    title: 'Toque em um quadrado',
    tool: 'Para pôr ou tirar um duelista',
    remove: 'Tirar',
    anyName: 'Qualquer',
    size: 'Duelistas',
    random: 'Sortear',
    clear: 'Limpar a grade',
    done: 'Pronto',
    mendFirst: 'Corrija antes o texto da escalação.',
    squares: 'Os quadrados da grade',
    square: ({ x, y, names }) => `(${x}, ${y}): ${names.join(', ') || 'vazio'}`,
  },
};

export const duelHomeWords: Translated<typeof coming.duelHomeWords> = {
  card: 'Quatro casas cruzam a grade e duelam onde se encontram. Veja uma escalação jogar, ou abra uma noite do clube, em que cada um inscreve uma equipe pelo celular.',
  host: 'Criar um duelo',
  listing: ({ duelers }) => counted(duelers, 'duelista'),
};

export const comingWords: Translated<typeof coming.comingWords> = {
  next: ({ name, rival }) => `A seguir: ${name} contra ${rival}`,
};
