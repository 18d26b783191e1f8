import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as home from './en/home.js';
import type * as organiser from './en/organiser.js';
import type * as stakes from './en/stakes.js';
import type * as tournament from './en/tournament.js';

// Brazilian Portuguese. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, plural, counted } = formatsFor('pt');
const LEVELS = { random: 'ao acaso', easy: 'fácil', medium: 'médio', master: 'mestre' };
const FORMATS = {
  swiss: 'Suíço',
  round_robin: 'Todos contra todos',
  knockout: 'Mata-mata',
  rolling: 'Contínuo',
};

export const tournamentWords: Translated<typeof tournament.tournamentWords> = {
  formats: FORMATS,
  setup: {
    title: 'Criar um torneio',
    game: 'Jogo',
    format: 'Formato',
    formats: {
      swiss: 'Todos jogam em toda rodada, contra alguém com pontos parecidos. Dá para entrar depois.',
      round_robin: 'Todos se enfrentam uma vez. Melhor com até oito.',
      knockout: 'Cada dupla joga duas partidas, e quem vence avança.',
      rolling: 'Sem rodadas: quem fica livre ganha um adversário, até o tempo acabar. Dá para entrar e sair.',
    },
    entrants: 'Participantes previstos',
    length: ({ entrants, rounds, minutes }) =>
      `Com ${counted(entrants, 'participante')}: ${counted(rounds, 'rodada')}, cerca de ${minutes < 120 ? counted(minutes, 'minuto') : counted(Math.round(minutes / 60), 'hora')}.`,
    runsOut: ({ rounds }) =>
      `Ninguém repete adversário, então acaba antes da rodada ${rounds}, a menos que entrem mais.`,
    more: 'Mais ajustes',
    rounds: 'Rodadas',
    enoughRounds: 'As necessárias',
    break: 'Segundos entre rodadas',
    firstMove: 'Segundos para a primeira jogada',
    rated: 'As partidas valem para o rating',
    open: 'Abrir as inscrições',
    rollingLength: ({ minutes }) => `Cerca de ${number(minutes)} minutos, com as últimas partidas.`,
  },
  stage: {
    entry: 'Inscrições abertas',
    beginning: 'O torneio está começando',
    round: ({ round, rounds }) => `Rodada ${round} de ${rounds}`,
    afterRound: ({ round, rounds }) => `Após a rodada ${round} de ${rounds}`,
    knockoutRound: ({ round, left }) =>
      ['A final', 'Semifinais', 'Quartas de final'][left] ?? `Rodada ${round}`,
    leg: ({ round, leg }) => (leg > 2 ? `${round}, desempate` : `${round}, partida ${leg}`),
    entrants: ({ count }) => counted(count, 'participante'),
    progress: ({ ended, count }) =>
      `${number(ended)} de ${counted(count, 'partida encerrada', 'partidas encerradas')}`,
    next: 'Próximas partidas em',
    paused: 'O anfitrião pausou o torneio.',
    finished: 'Classificação final',
    endings: {
      complete: 'Todas as rodadas foram jogadas.',
      no_pairings: 'Acabou antes: em outra rodada, alguém repetiria um adversário ou uma folga.',
      too_few: 'Acabou antes: restavam menos de dois para jogar.',
      ended_by_host: 'O anfitrião encerrou o torneio mais cedo.',
    },
    rated: 'Vale rating',
    rolling: 'Em andamento',
    timeLeft: 'Tempo restante:',
    timeUp: 'Últimas partidas',
    finalsNext: 'Vem aí a fase final',
    finals: ({ count }) => `Fase final com ${count}`,
  },
  own: {
    name: 'Seu nome',
    hostPlays: 'Para jogar também, inscreva-se com seu nome',
    enter: 'Entrar',
    late: 'Você joga a partir da próxima rodada.',
    tooLate: 'Todas as rodadas já foram sorteadas: dá para assistir, mas não entrar.',
    waiting: 'Você está dentro. Quando o anfitrião começar, esta página leva você ao seu tabuleiro.',
    between: 'Você está dentro. Esta página leva você à sua próxima partida.',
    unpaired: 'Você não joga nesta rodada. Esta página leva você à sua próxima partida.',
    lastPlayed: 'Você não tem mais partidas.',
    bye: 'Você folga nesta rodada, o que vale um ponto.',
    playing: 'Sua partida está em jogo.',
    toBoard: 'Ir ao seu tabuleiro',
    knockedOut: 'Você está fora do mata-mata. Fique para ver o resto.',
    statuses: {
      resting: 'Você pula a próxima rodada.',
      absent: 'Você faltou à sua partida, então fica sem adversário até dizer que voltou.',
      withdrawn: 'Você saiu do torneio.',
      removed: 'O anfitrião removeu você deste torneio.',
    },
    finishedAs: ({ rank, count }) => `Você ficou em ${rank}º lugar, de ${count}.`,
    sitOut: 'Pular uma rodada',
    comeBack: 'Voltei',
    withdraw: 'Sair',
    askWithdraw: 'Sair do torneio?',
    yesWithdraw: 'Sim, sair',
    withdrawing: {
      early: 'Você pode voltar até o torneio começar.',
      swiss:
        'Você mantém seus pontos e pode voltar. Uma partida em jogo continua. Se restarem menos de dois, o torneio acaba.',
      round_robin:
        'Você pode voltar, mas perde cada partida a que faltar. Uma partida em jogo continua. Se restarem menos de dois, o torneio acaba.',
      knockout:
        'Se você não voltar antes da próxima partida, seu adversário avança. Uma partida em jogo continua.',
    },
    begun: 'Sua partida começou',
    chime: 'Tocar quando sua partida começar',
    mayQualify: 'Se você chegar à fase final, esta página leva você ao seu tabuleiro.',
    takeBreak: 'Fazer uma pausa',
    onBreak: 'Você fica sem adversário até dizer que voltou.',
  },
  host: {
    teams: 'Equipes',
    title: 'Você está no comando',
    start: 'Começar o torneio',
    askStart: 'Começar o torneio?',
    yesStart: 'Sim, começar',
    starting: ({ count, takesLatecomers }) =>
      `O sorteio sai na hora, com ${counted(count, 'participante')}. ${takesLatecomers ? 'Quem chegar depois joga a partir da rodada seguinte.' : 'Depois ninguém mais pode entrar.'}`,
    stillWaiting: ({ count }) => `Ainda esperando sua aprovação: ${count}.`,
    needsTwo: 'São precisos dois participantes para começar.',
    runsItself:
      'Daqui em diante ele segue sozinho, mesmo com esta página fechada. Toque em um nome para decidir uma partida ou remover alguém.',
    pause: 'Pausar entre rodadas',
    skip: 'Começar já as próximas partidas',
    addComputer: 'Adicionar um robô',
    end: 'Encerrar antes',
    askEnd: 'Encerrar o torneio?',
    yesEnd: 'Sim, encerrar',
    ending:
      'As partidas em jogo são canceladas sem resultado, e a classificação vira a final. Não dá para desfazer.',
    deleting: 'O torneio, todas as partidas e os nomes são apagados para todos. Não dá para desfazer.',
    remove: 'Remover',
    askRemove: ({ name }) => `Remover ${name}?`,
    yesRemove: 'Sim, remover',
    removing:
      'A pessoa perde a partida em jogo e fica de fora, a menos que você desfaça. O nome sai da classificação e das partidas.',
    rule: 'Decidir',
    ruleTitle: ({ red, blue }) => `Decidir ${red} contra ${blue}`,
    ruling: 'Todos veem isso como decisão do anfitrião. Uma partida em jogo para na hora.',
    result: 'Resultado',
    ratingStays:
      'Uma decisão não muda nenhum rating: uma partida encerrada continua contando como foi jogada, e uma em jogo não conta.',
    yesRule: 'Decidir assim',
    seed: 'Cabeças de chave',
    pausePairing: 'Pausar o emparceiramento',
  },
  standings: {
    computerName: ({ name, level }) =>
      `${name} (robô, ${(LEVELS as Record<string, string>)[level] ?? level})`,
    title: 'Classificação',
    entrants: 'Participantes',
    nobody: 'Ninguém se inscreveu ainda.',
    removed: 'Participante removido',
    name: 'Nome',
    points: 'Pontos',
    buchholz: 'Buchholz',
    buchholzShort: 'BH',
    sonnebornBerger: 'Sonneborn-Berger',
    sonnebornBergerShort: 'SB',
    notes: { you: 'você', resting: 'em pausa', absent: 'faltou', withdrawn: 'saiu', away: 'ausente' },
    all: ({ count }) => `Ver todos os ${count}`,
    tiebreaks:
      'Empates em pontos são decididos pelo Buchholz e depois pelo Sonneborn-Berger. O Buchholz soma os pontos dos seus adversários, então premia um sorteio difícil. O Sonneborn-Berger soma os pontos de quem você venceu, e metade dos de quem empatou com você.',
    unplayed:
      'No suíço, uma rodada que você não jogou conta como um adversário com os seus próprios pontos, até metade do número de rodadas ou, após um W.O., até os pontos desse adversário. As rodadas que um adversário perdeu desde a última vez que compareceu contam como empates dele.',
    crossTable: 'Tabela cruzada',
    crossTableKey:
      'Cada célula traz o resultado e, embaixo, a posição do adversário. Ela abre a partida. Uma estrela marca uma decisão do anfitrião, e os parênteses, uma partida não jogada.',
    bracket: 'Chave',
    undecided: 'A definir',
    bye: 'Folga',
    files: {
      'standings.csv': 'Classificação (CSV)',
      'games.csv': 'Partidas (CSV)',
      'standings.json': 'Classificação (JSON)',
      'games.json': 'Partidas (JSON)',
    },
    withdrawn: 'Saíram antes de jogar',
    headToHead: 'No todos contra todos, o confronto direto conta primeiro.',
    third: 'Terceiro lugar',
    finals: 'A fase final decide os primeiros lugares e não dá pontos.',
  },
  games: {
    wall: 'Os tabuleiros',
    against: ({ round, name }) => `Rodada ${round}, contra ${name}`,
    bye: ({ round }) => `Rodada ${round}, folga`,
    scoreAgainst: ({ round, name, score }) => `Rodada ${round}, contra ${name}: ${score}`,
    inPlay: 'Em jogo',
    ruling: 'Decisão do anfitrião',
    walkover: 'W.O.',
    forfeit: 'Não jogou',
    beats: ({ winner, loser }) => `${winner} vence ${loser}`,
    draws: ({ red, blue }) => `${red} e ${blue} empatam`,
    noResult: ({ red, blue }) => `Sem resultado entre ${red} e ${blue}`,
    wins: ({ name }) => `${name} vence`,
    draw: 'Empate',
    none: 'Sem resultado',
    noneYet: 'Ainda não há partidas.',
    follow: 'Seguir as partidas',
    following: ({ name }) => `Você está seguindo ${name}, e vai junto a cada partida.`,
    unfollow: 'Parar de seguir',
    returning: ({ seconds }) => `De volta à classificação em ${seconds}\u00a0s.`,
    stay: 'Ficar aqui',
    ruled: ({ verdict }) => `O anfitrião decidiu esta partida, seja qual for o tabuleiro. ${verdict}.`,
    decider: ({ name }) => `Este é o desempate. Com empate, ${name} avança.`,
    hasBye: ({ name }) => `${name} folga`,
  },
  podium: {
    wins: ({ name }) => `${name} venceu!`,
    shared: ({ count }) => `${number(count)} dividem o primeiro lugar`,
    tiebreak: 'Empates em pontos são decididos pela força dos adversários.',
    others: ({ count }) => `e mais ${number(count)}`,
    points: ({ points, count }) => `${points} ${plural(count, { one: 'ponto', other: 'pontos' })}`,
  },
  rules: {
    button: 'Regras',
    title: 'Como funciona o torneio',
    points: 'Vitória vale 1, empate ½ e derrota 0.',
    formats: {
      swiss:
        'No suíço você enfrenta alguém com pontos parecidos, e ninguém duas vezes. Com número ímpar, alguém folga e ganha 1.',
      round_robin:
        'No todos contra todos, cada dupla se enfrenta uma vez. Contra quem não está, você vence por W.O.',
      knockout:
        'No mata-mata cada dupla joga duas partidas, trocando de lado. Se ficar igual, uma terceira decide, e nela o empate classifica quem joga em segundo. As folgas vão para os cabeças de chave, ou para quem se inscreveu primeiro.',
      rolling:
        'No torneio contínuo você joga assim que mais alguém fica livre. As partidas em jogo no fim do tempo contam.',
    },
    firstMove:
      'Se você não fizer a primeira jogada a tempo, perde a partida e fica sem adversário até dizer que voltou.',
    fair: 'Não se volta jogada, e o robô não assume lugares nem analisa partidas até o torneio acabar.',
  },
};

export const tournamentHomeWords: Translated<typeof home.tournamentHomeWords> = {
  host: 'Criar um torneio',
  listing: ({ format, title, entrants }) =>
    `${title}: ${FORMATS[format].toLowerCase()}, ${counted(entrants, 'participante')}`,
};

export const stakeWords: Translated<typeof stakes.stakeWords> = {
  title: 'Pelo título',
  third: 'Pelo terceiro lugar',
  next_round: 'Pela próxima fase',
  bothLead: 'Duelo de líderes',
  bothBehind: ({ gap }) => `Ambos a ${gap} do líder`,
  leads: ({ name }) => `Defende a liderança: ${name}`,
  behind: ({ name, gap }) => `A ${gap} do líder: ${name}`,
  upset: 'Zebra!',
};

export const organiserWords: Translated<typeof organiser.organiserWords> = {
  printPairings: 'Imprimir os emparelhamentos',
  first: 'Joga primeiro',
  second: 'Joga depois',
  byRating: 'Por rating',
  bySeason: 'Pela classificação da temporada',
  teamNames: 'Os nomes das equipes, separados por vírgulas',
  dealing:
    'Todos são redistribuídos entre estas equipes, para que fiquem equilibradas. Sem nomes, não há equipes. Toque depois num nome para mudar essa pessoa.',
  deal: 'Distribuir por igual',
  pairings: 'Emparelhamentos',
  board: 'Tabuleiro',
  result: 'Resultado',
  title: 'Título (opcional)',
  startsAt: 'Começa sozinho em (opcional)',
  startsIn: ({ time }) => `Começa em ${time}`,
  overdue: 'Começa assim que houver dois inscritos.',
  calendar: 'Adicionar à agenda',
  untitled: 'Torneio',
  seeding:
    'Toque nos nomes em ordem, começando pelo melhor. Os outros seguem a ordem de inscrição. Os dois melhores só podem se enfrentar na final.',
  saveSeeds: 'Salvar a ordem',
  minutes: 'Minutos de emparceiramento',
  finals: 'Fase final para os melhores',
  noFinals: 'Não',
  thirdPlace: 'Disputar o terceiro lugar',
};
