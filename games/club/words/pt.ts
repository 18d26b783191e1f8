import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as club from './en/club.js';
import type * as home from './en/home.js';
import type * as twist from './en/twists.js';

// Brazilian Portuguese. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { plural, counted, listed } = formatsFor('pt');
const peopleOf = (names: string[], count: number): string =>
  names.length < count ? counted(count, 'participante') : listed(names);

export const clubWords: Translated<typeof club.clubWords> = {
  calls: { deploy: 'Posicione sua equipe', deploying: 'As equipes se posicionam' },
  rules:
    'Em uma noite do clube você tem uma equipe. Divida a energia dela e posicione-a na borda da sua casa, sem as outras casas verem. O robô equilibra as casas, e a ordem é sorteada. Os pontos valem para a Taça das Casas.',
  entry: {
    title: 'Entre no clube',
    closed: 'Inscrições fechadas',
    asHost: 'Inscreva-se também',
    nextTournament: 'Entre no próximo torneio',
    nextCup: 'Entre na próxima taça',
    name: 'Seu nome',
    house: 'Sua casa',
    sort: 'Quero a que tem menos gente',
    enter: 'Entrar',
    save: 'Salvar',
    change: 'Mudar de nome ou de casa',
    entered: ({ name, house }) => `${name}, você é da ${house}`,
    playsNext: 'Você joga no próximo torneio.',
    playsNextCup: 'Esta taça não tem mais torneios. Você joga se o anfitrião começar outra.',
    awaitsFirst: 'Você poderá começar quando alguém entrar.',
    startWhenIn: 'Comece quando todos tiverem entrado.',
    startsSoon: 'O anfitrião já vai começar.',
    namesake: 'Alguém tem o mesmo nome. Você pode pôr uma inicial.',
    removed: 'O anfitrião removeu você. Ainda dá para assistir.',
    tooLate: 'As inscrições estão fechadas. Ainda dá para assistir.',
    changeHouse: 'Mudar de casa',
  },
  roll: {
    title: ({ count }) => `Participantes (${count})`,
    count: ({ count }) => counted(count, 'participante'),
    hint: 'Escolha um nome para renomear, remover ou ajudar essa pessoa.',
    isOpen: 'Inscrições abertas',
    late: ({ name }) => `${name}, fora deste torneio`,
    ready: ({ name }) => `${name}, terminou`,
    thinking: ({ name }) => `${name}, pensando`,
    away: 'ausente',
    more: ({ count }) => `e mais ${count}`,
    computers: ({ count }) => `+ ${counted(count, 'equipe')} do robô`,
  },
  entrant: {
    nameSticks: 'O nome que você der fica, também nos torneios anteriores.',
    isAway: 'Essa pessoa está ausente, então não pode assumir o comando agora.',
    handOver: 'Passar o comando',
    handOverTitle: ({ name }) => `Passar o comando para ${name}?`,
    handOverYes: 'Sim, passar',
    handOverCost: ({ hasEntered }) =>
      `Você não poderá mais conduzir a noite nem apagar a sala, e só essa pessoa poderá devolver o comando.${hasEntered ? '' : ' Para isso, você teria de se inscrever antes.'}`,
    remove: 'Remover do clube',
    removeTitle: ({ name }) => `Remover ${name}?`,
    removeYes: 'Sim, remover',
    staysHost: 'Você continua no comando, e pode se inscrever de novo.',
    isHidden: 'O nome e os pontos saem da classificação, e a pessoa fica de fora. Dá para desfazer.',
    losesPoints: ({ count }) =>
      `A classificação perde para sempre ${counted(count, 'ponto')} dessa pessoa, mas a casa mantém o total, e os torneios anteriores ficam com uma linha sem nome.`,
    changesChampion: 'Isso muda o campeão já anunciado.',
    changesLeader: 'Isso muda quem lidera.',
    withdrawsSquad: 'A equipe que está sendo posicionada é retirada.',
    reveals: 'Não falta mais ninguém, então os planos são revelados na hora.',
  },
  deployment: {
    projected: 'Posicionem suas equipes',
    watched: 'As equipes se posicionam em segredo',
    countdown: 'Tempo até a revelação',
    readiness: ({ ready, count }) =>
      `${ready} de ${count} ${plural(ready, { one: 'pronto', other: 'prontos' })}`,
    planning: ({ names, count }) => `Ainda pensando: ${peopleOf(names, count)}.`,
    away: ({ names, count }) => `Ausentes, sem terminar: ${peopleOf(names, count)}.`,
    awayLimit: ({ seconds }) =>
      `Quando os outros terminarem, a sala só espera até completarem ${counted(seconds, 'segundo')} de ausência.`,
    secret: 'Só a sua casa vê estes planos.',
    offline: 'Suas mudanças só valem quando a conexão voltar.',
    edge: 'Sua borda de partida',
    token: ({ number }) => `Nº ${number}`,
    put: ({ number, x, y }) => `Pôr o duelista ${number} em (${x}, ${y})`,
    hint: ({ number, energy }) => `Toque em uma faixa para o nº ${number} e divida ${energy} de energia.`,
    queued: 'Todos de uma mesma faixa partem da borda dela.',
    inLane: ({ number, lane }) => `${number} na faixa ${lane}`,
    inLaneSpoken: ({ number, lane }) => `Duelista ${number} na faixa ${lane}`,
    energy: ({ number }) => `Energia do duelista ${number}`,
    ready: 'Terminei',
    unready: 'Você terminou. Quer repensar?',
  },
  host: {
    deploy: 'Começar a posicionar',
    extend: ({ seconds }) => `Mais ${counted(seconds, 'segundo')}`,
    next: 'Próximo torneio',
    finale: 'Ir para a premiação',
    end: 'Encerrar a taça',
    endTitle: 'Encerrar a taça agora?',
    endCost: ({ played, count }) =>
      `Só ${played} dos ${count} torneios ${plural(played, { one: 'vai', other: 'vão' })} contar.`,
    reveal: 'Revelar agora',
    revealTitle: 'Revelar os planos agora?',
    revealYes: 'Sim, revelar',
    revealCost: ({ count }) =>
      `Ainda sem terminar: ${counted(count, 'participante')}. Os planos valem como estão, e o robô posiciona por quem não tem nenhum.`,
    newCup: 'Começar outra taça',
    newCupTitle: 'Começar outra taça?',
    newCupYes: 'Sim, começar outra',
    newCupCost: ({ gameNumber }) =>
      `A premiação sai de todas as telas, e os pontos e palpites voltam a zero. Os participantes ficam, e esta taça fica na partida ${gameNumber} desta sala.`,
    squadSize: 'Duelistas por equipe',
    energy: 'Energia por equipe',
    seconds: 'Segundos para posicionar',
    tournaments: 'Torneios',
    twists: 'Uma surpresa em cada torneio',
  },
  own: {
    title: 'Seus duelistas',
    onGrid: ({ x, y, energy }) => `Em (${x}, ${y}), com ${energy} de energia`,
    scored: ({ round, energy }) => `Pontuou na rodada ${round}, com ${energy} de energia`,
    defeated: ({ name, round }) => `Perdeu para ${name} na rodada ${round}`,
  },
  standings: {
    progress: ({ played, count }) => `A Taça das Casas após ${played} de ${count}`,
    final: ({ count }) => `Classificação final, após ${counted(count, 'torneio')}`,
    house: 'Casa',
    entrant: 'Nome',
    points: 'Pontos',
    wins: 'Vitórias',
    duelsWon: 'Duelos',
    alsoTied: ({ rank, count }) => `Também em ${rank}º lugar: mais ${counted(count, 'participante')}.`,
    download: ({ format }) => `Classificação em ${format}`,
    noneWins: 'Nenhuma casa ganha a Taça das Casas',
    winners: ({ houses }) =>
      `${listed(houses)} ${plural(houses.length, { one: 'ganha', other: 'dividem' })} a Taça das Casas`,
    championNames: ({ names, count }) =>
      listed(names.length < count ? [...names, `mais ${count - names.length}`] : names),
    champions: ({ names, count, points }) =>
      `${plural(count, { one: 'Melhor participante', other: 'Melhores participantes' })}: ${names}, com ${counted(points, 'ponto')}`,
  },
};

export const twistWords: Translated<typeof twist.twistWords> = {
  titles: {
    cap: 'Surpresa: sem gigantes',
    purses: 'Surpresa: bolsas desiguais',
    purse: 'Surpresa: outra bolsa',
    narrow: 'Surpresa: salão estreito',
  },
  cap: ({ most }) => `Nenhum duelista pode ter mais de ${most} de energia.`,
  purses: ({ least, most }) =>
    least === most
      ? `Cada equipe tem ${most} de energia.`
      : `As equipes recebem por sorteio de ${least} a ${most} de energia. Todas as casas ganham as mesmas bolsas.`,
  closed: ({ lanes }) => `As faixas ${listed(lanes)} estão fechadas.`,
  least: ({ least }) => `Cada duelista precisa de pelo menos ${least} de energia.`,
};

export const clubHomeWords: Translated<typeof home.clubHomeWords> = {
  open: 'Abrir uma noite do clube',
  listing: ({ entrants }) => counted(entrants, 'participante'),
};
