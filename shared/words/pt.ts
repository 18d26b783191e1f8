import type { Catalogue } from './catalogue.js';
import { byteSize, dated, formatsFor } from './format.js';

// Brazilian Portuguese. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, shortNumber, dateAndTime, listed } = formatsFor('pt');
// Brazil's rules in Intl make zero singular, where people write "0 pontos".
const { plural } = formatsFor('pt-PT');
const counted = (count: number, one: string, other = `${one}s`): string =>
  `${number(count)} ${plural(count, { one, other })}`;
const quoted = (texts: string[]): string => listed(texts.map((text) => `“${text}”`));

const HOUSES = { G: 'Grifinória', R: 'Corvinal', H: 'Lufa-Lufa', S: 'Sonserina' };
const WAYS = { G: 'a direita', R: 'cima', H: 'baixo', S: 'a esquerda' };
const SIDES = { red: 'Vermelho', blue: 'Azul' };
const LANES = { red: 'coluna', blue: 'fileira' };
const CELLS = { '-': 'horizontal', '|': 'vertical', '+': 'cruz', X: 'cadeado', ' ': 'vazio' };
const TILES = { '-': 'peça horizontal', '|': 'peça vertical', '+': 'cruz', X: 'peça fixa', ' ': 'peça' };
const LEVELS = { random: 'ao acaso', easy: 'fácil', medium: 'médio', master: 'mestre' };
const OFFERS = { draw: 'empate', takeback: 'para voltar', rematch: 'revanche' };
const FORMATS = { swiss: 'Suíço', round_robin: 'Todos contra todos', knockout: 'Mata-mata' };
const FIELDS: Record<string, string> = { name: 'nome', house: 'casa', energy: 'energia' };
const SEPARATORS = { commas: 'vírgulas', semicolons: 'ponto e vírgula', tabs: 'tabulações' };

type House = keyof typeof HOUSES;
const housesOf = (houses: House[]): string => listed(houses.map((house) => HOUSES[house]));
const seriesOf = (totals: { house: House; values: number[] }[]): string =>
  totals.map(({ house, values }) => `${HOUSES[house]}: ${values.join(', ')}.`).join(' ');
const peopleOf = (names: string[], count: number): string =>
  names.length < count ? counted(count, 'participante') : listed(names);
const fieldsOf = (layout: string): string => layout.replace(/\w+/g, (field) => FIELDS[field] ?? field);
const subject = (column: string): string => (column === 'energy' ? 'A energia' : column);

export const tabWords: Catalogue['tabWords'] = {
  room: ({ game, host }) => `${game}, sala de ${host ?? 'um convidado'}`,
  titles: {
    editor: 'Editor de tabuleiro',
    puzzles: 'Problemas',
    lesson: 'A lição',
    me: 'Sua página',
    operator: 'Administração',
    missing: 'Não encontrado',
  },
  noPage: 'Não há página aqui',
  needsScript: 'O duelhall precisa de JavaScript.',
};

export const frameWords: Catalogue['frameWords'] = {
  games: {
    duel: 'O Clube de Duelos',
    club: 'Noite do clube',
    labyrinth: 'O Labirinto',
    tournament: 'Torneio',
  },
  calls: {
    tournament: 'Há um torneio em jogo',
    paused: 'Há um torneio em pausa',
    deploy: 'Posicione sua equipe',
    deploying: 'As equipes se posicionam',
    yourTurn: 'Sua vez',
    offer: 'Você tem uma proposta',
    turnAndOffer: 'Sua vez, e uma proposta',
    inTitle: ({ call, title }) => `${call} · ${title}`,
  },
  invite: {
    title: 'Convidar',
    code: ({ code }) => `Código da sala ${code}`,
    scan: ({ address }) => `Escaneie, ou digite em ${address}`,
    link: 'Link da sala',
    projector: 'Abrir a tela do projetor',
    onlyHere: 'Só este computador alcança o servidor.',
    unreachable: ({ host, publicUrl }) =>
      `Este link só funciona neste computador: ninguém mais alcança o servidor. Conecte-o a uma rede e inicie-o sem ${host}, ou com ${publicUrl}.`,
    open: 'Abrir no duelhall',
    embed: 'Incorporar em um site',
    report: 'Denunciar',
    qrCode: 'O link em código QR',
  },
  past: {
    label: 'Você está vendo o passado',
    move: 'Uma jogada anterior',
    game: ({ shown, latest }) => `Partida ${shown} de ${latest}`,
    timeLeft: 'Tempo restante',
    back: 'Ao presente',
    games: 'Partidas desta sala',
    latest: ({ number }) => `${number} (última)`,
  },
  reactions: {
    names: { good_luck: 'Boa sorte', well_played: 'Mandou bem', wow: 'Uau', oops: 'Opa', thanks: 'Valeu' },
    you: 'Você',
    watcher: 'Alguém da plateia',
    speaker: ({ who }) => `${who}:`,
    mute: 'Silenciar reações',
  },
  people: {
    title: 'Na sala',
    you: 'você',
    host: 'anfitrião',
    away: 'ausente',
    watchers: ({ count }) => counted(count, 'espectador', 'espectadores'),
  },
  door: { settings: 'Como os nomes são escolhidos', generated: 'Você recebe um nome ao entrar.' },
  settings: {
    title: 'Ajustes',
    listed: 'Mostrar esta sala na página inicial',
    move: 'Trocar de aparelho',
    delete: 'Apagar a sala',
    askDelete: 'Apagar esta sala?',
    yesDelete: 'Apagar para todos',
    deleting: 'As partidas e todos os nomes dela são apagados, e o link deixa de funcionar.',
  },
  room: {
    joining: 'Entrando…',
    missing: 'Não há sala aqui',
    wontOpen: 'Esta sala não abre',
    goHome: 'Crie um jogo ou digite um código',
    moved: 'Você trocou de aparelho. Este só assiste.',
  },
  trouble: {
    screenSleeps: 'Esta página não consegue manter a tela acesa. Aumente o tempo de bloqueio.',
    unreachable: 'O servidor não responde. Tente de novo.',
    strayFile: 'Agora não há onde pôr um arquivo.',
    offline: 'Sem conexão com o servidor. Reconectando…',
    unfetched: 'Parte da página não carregou.',
    reload: 'Recarregar',
    estimated: ({ label }) => `${label}, estimado sem conexão`,
  },
  controls: {
    copy: 'Copiar',
    copied: 'Copiado',
    selected: 'Selecionado',
    close: 'Fechar',
    cancel: 'Cancelar',
    name: 'Nome',
    save: 'Salvar',
    outOfRange: ({ label, min, max }) => `${label}: digite um número inteiro de ${min} a ${max}.`,
  },
  stepper: { label: 'Replay', start: 'Ao início', back: 'Voltar', forward: 'Avançar', end: 'Ao fim' },
  topBar: {
    brand: 'duelhall',
    home: 'Página inicial do duelhall',
    nav: 'Página',
    language: 'Idioma',
    yourPage: 'Sua página',
    yourName: 'Seu nome',
    changeName: ({ name }) => `Mudar seu nome: ${name}`,
  },
};

export const nameWords: Catalogue['nameWords'] = {
  guest: 'Um convidado',
  nameless: 'Participante',
  computer: ({ house, member }) => `Robô ${house}${member}`,
  dueler: ({ name, member }) => `${name} ${member}`,
};

export const homeWords: Catalogue['homeWords'] = {
  cards: {
    duel: 'Quatro casas cruzam a grade e duelam onde se encontram. Veja uma escalação jogar, ou abra uma noite do clube, em que cada um inscreve uma equipe pelo celular.',
    hostDuel: 'Criar um duelo',
    openClub: 'Abrir uma noite do clube',
    labyrinth:
      'Deslize peças para traçar um caminho pelo tabuleiro e quebrar o do adversário. Jogue com um amigo ou com o robô.',
    hostTournament: 'Criar um torneio',
    playLabyrinth: 'Jogar o Labirinto',
    play: ({ title }) => `Jogar ${title}`,
  },
  code: {
    label: 'Código da sala',
    join: 'Entrar',
    malformed: ({ length }) => `Um código de sala tem ${length} letras e números.`,
    unknown: ({ code }) => `A sala ${code} não existe. Confira o código com o anfitrião.`,
  },
  hall: {
    title: 'O salão está aberto',
    lead: 'Jogue agora ou crie um jogo. Sem conta.',
    leadInApp: 'Jogue agora ou crie um jogo.',
    footer: 'Um projeto de fãs, não oficial.',
  },
  rooms: {
    open: 'Salas abertas',
    join: 'Entrar',
    watch: 'Assistir',
    yours: 'Suas salas',
    statuses: { waiting: 'Aguardando', playing: 'Em jogo', finished: 'Encerrada' },
    roles: { Host: 'Anfitrião', Player: 'Jogador', Watcher: 'Espectador' },
    listing: ({ host, detail, watchers }) =>
      `${host} · ${detail} · ${counted(watchers, 'espectador', 'espectadores')}`,
    visit: ({ room, role, at }) => `${room} · ${role} · ${dated('pt', 'both', at)}`,
  },
  details: {
    duel: ({ duelers }) => counted(duelers, 'duelista'),
    club: ({ entrants }) => counted(entrants, 'participante'),
    labyrinth: ({ hasOpenSeat, level, clock }) => {
      const match = hasOpenSeat
        ? 'Há um lugar livre'
        : level
          ? `Contra o robô (${LEVELS[level]})`
          : 'Dois jogadores';
      return clock ? `${match}, ${clock}` : match;
    },
    tournament: ({ format, title, entrants }) =>
      `${title}: ${FORMATS[format].toLowerCase()}, ${counted(entrants, 'participante')}`,
  },
};

export const labyrinthWords: Catalogue['labyrinthWords'] = {
  actions: {
    level: 'Em que nível ele deve jogar?',
    levels: { random: 'Clássico\n(ao acaso)', easy: 'Fácil', medium: 'Médio', master: 'Mestre' },
    standUp: 'Levantar',
    askStandUp: 'Deixar seu lugar?',
    yesStandUp: 'Sim, levantar',
    standingUp: 'Você continua assistindo, e qualquer um pode pegar seu lugar. Ninguém ganha nem perde.',
    free: ({ side }) => `Liberar o lugar do ${SIDES[side]}`,
    askFree: ({ side }) => `Liberar o lugar do ${SIDES[side]}?`,
    yesFree: 'Sim, liberar',
    freeing: ({ name }) =>
      `${name} continua assistindo, e outra pessoa pode pegar o lugar. Ninguém ganha nem perde.`,
    scoreResets: 'O placar volta a 0.',
    meanwhile: 'Jogar com o robô enquanto isso',
    seatComputer: 'Chamar o robô',
    rematch: 'Revanche',
    newGame: 'Nova partida',
    takeBack: 'Voltar',
    offerDraw: 'Empate',
    surrender: 'Desistir',
    askSurrender: 'Desistir?',
    yesSurrender: 'Sim, desistir',
    playOn: 'Continuar',
    surrendering: 'Seu adversário vence esta partida.',
  },
  board: {
    cells: CELLS,
    lanes: 'Suas faixas',
    lane: ({ side, lane, isBlocked, cells }) =>
      `Empurrar na ${LANES[side]} ${lane}.${isBlocked ? ' Bloqueada: você perde a vez.' : ''} A partir do seu lado: ${cells.map((cell) => CELLS[cell]).join(', ')}.`,
    caption: ({ size }) =>
      `O tabuleiro. O Vermelho empurra para cima a partir da fileira ${size}, e o Azul para a direita a partir da coluna 1.`,
    column: ({ lane }) => `Coluna ${lane}`,
    row: ({ lane }) => `Fileira ${lane}`,
    cell: ({ owner, cell }) => (owner ? `${CELLS[cell]} do ${SIDES[owner]}` : CELLS[cell]),
    forfeited: ({ side, lane }) =>
      `Um cadeado bloqueia a ${LANES[side]} ${lane}, e o ${SIDES[side]} perde a vez.`,
    pushed: ({ side, lane, tile }) => `O ${SIDES[side]} pôs uma ${TILES[tile]} na ${LANES[side]} ${lane}.`,
  },
  moves: {
    losing: ({ move }) => `${move} Isso custou a partida.`,
    missedWin: ({ move }) => `${move} Uma vitória escapou.`,
    mistake: ({ move }) => `${move} Um erro.`,
    title: 'Jogadas',
    review: 'Analisar a partida',
    after: ({ plies }) => `Após ${counted(plies, 'jogada')}`,
  },
  prompts: {
    moveWithin: ({ seconds }) => `Jogue em ${seconds}\u00a0s, ou você perde a partida.`,
    moveOrCallOff: ({ seconds }) => `Jogue em ${seconds}\u00a0s, ou a partida é cancelada.`,
    opponentHas: ({ seconds }) => `Seu adversário tem ${seconds}\u00a0s para jogar.`,
    asked: ({ offer, isAway }) =>
      `Você pediu ${OFFERS[offer]}.${isAway ? ' Seu adversário não está aqui.' : ''}`,
    asks: ({ offer }) => `Seu adversário pede ${OFFERS[offer]}.`,
    withdraw: 'Retirar',
    accept: 'Aceitar',
    decline: 'Recusar',
    left: 'Seu adversário saiu.',
    claimIn: ({ seconds }) => `Você pode pedir a vitória em ${seconds}\u00a0s.`,
    gone: 'Seu adversário não voltou.',
    claim: 'Pedir a vitória',
    giveSeat: 'Dar o lugar ao robô',
    takebackLater: 'Você pode pedir para voltar de novo após a próxima jogada.',
    drawLater: 'Você pode propor empate de novo após a próxima jogada.',
    asksLosingDraw: 'Oferta de empate. Você ficaria fora.',
  },
  rules: 'Regras',
  seats: {
    sides: SIDES,
    label: ({ side, level, isYou, isAway }) =>
      [SIDES[side], level && LEVELS[level], isYou && 'você', isAway && 'ausente'].filter(Boolean).join(', '),
    clock: ({ side }) => `Relógio do ${SIDES[side]}`,
    computer: 'Robô',
    open: 'Lugar livre',
    score: 'Placar',
    scoreIs: ({ score }) => `Pontos: ${score}`,
    takeBack: 'Retomar seu lugar',
    sit: ({ side }) => `Jogar de ${SIDES[side]}`,
    replace: ({ side }) => `Jogar de ${SIDES[side]}, no lugar do robô`,
    closed: ({ side }) => `O anfitrião fechou o lugar do ${SIDES[side]}.`,
    keptForYou: 'O robô está guardando seu lugar.',
    kept: ({ side, name }) => `O robô está guardando o lugar do ${SIDES[side]} para ${name}.`,
    noneFree: 'Não há mais lugar livre, então você está assistindo.',
    invite: 'Convide seu adversário',
  },
  status: {
    wins: ({ side }) => `O ${SIDES[side]} vence`,
    draw: 'Empate',
    noResult: 'Sem resultado',
    youWin: 'Você venceu. Parabéns!',
    youLose: 'Você perdeu. Que pena!',
    youMissed: 'Você perdeu a primeira jogada',
    awaitsTwo: 'Faltam dois jogadores',
    awaitsOne: 'Falta um jogador',
    replay: ({ plies, total }) => `Replay: ${plies} de ${counted(total, 'jogada')}`,
    toMove: ({ side }) => `Vez do ${SIDES[side]}`,
    premove: ({ side, lane }) => `Pré-jogada: ${LANES[side]} ${lane}. Ela entra assim que for sua vez.`,
    winningMove: ({ side, lane, tile }) =>
      `O ${SIDES[side]} venceria com uma ${TILES[tile]} na ${LANES[side]}\u00a0${lane}.`,
    betterMove: ({ side, lane, tile }) => `Era melhor a ${TILES[tile]} na ${LANES[side]}\u00a0${lane}.`,
    sendLink: 'Mande o link para alguém.',
    sitOrWatch: 'Pegue um lugar, ou fique assistindo.',
    goal: {
      red: 'Para vencer, faça uma linha de baixo para cima.',
      blue: 'Para vencer, faça uma linha de lado a lado.',
    },
    blocked: ({ side }) => `Um cadeado bloqueia esta ${LANES[side]}. Aqui você perde a vez.`,
    ending: ({ winner, reason, fault, lane, maxPlies }) => {
      if (winner === null) {
        if (reason === 'no_show') return 'Sem resultado: ninguém apareceu.';
        if (reason === 'called_off') return 'Sem resultado: a partida foi cancelada.';
        if (reason === 'ruling') return 'Empate, por decisão do anfitrião.';
        if (reason === 'agreement') return 'Empate por acordo.';
        return reason === 'repetition'
          ? 'Empate: a mesma posição apareceu três vezes.'
          : `Empate após ${maxPlies} jogadas.`;
      }
      const [won, lost] = [SIDES[winner], SIDES[winner === 'red' ? 'blue' : 'red']];
      if (reason === 'path') return `O ${won} vence com um caminho na ${LANES[winner]} ${lane}.`;
      if (reason === 'no_show') return `O ${won} vence: o ${lost} não chegou a jogar.`;
      if (reason === 'ruling') return `O ${won} vence, por decisão do anfitrião.`;
      if (fault) {
        const how =
          new Map([
            ['time', 'estourou o tempo'],
            ['crash', 'travou'],
            ['bad_answer', 'respondeu errado'],
          ]).get(fault) ?? 'falhou';
        return `O ${won} vence: o programa do ${lost} ${how}.`;
      }
      if (reason === 'surrender') return `O ${won} vence: o ${lost} desistiu.`;
      return reason === 'time'
        ? `O ${won} vence: acabou o tempo do ${lost}.`
        : `O ${won} vence: o ${lost} saiu da partida.`;
    },
  },
  tray: {
    tile: 'Peça',
    callOff: 'Cancelar',
    pick: ({ side }) => `Qual ${LANES[side]}?`,
    push: ({ side, lane }) => `Jogar ${LANES[side]} ${lane}`,
  },
  news: {
    lapsed: {
      draw: 'A proposta de empate expirou.',
      takeback: 'O pedido para voltar a jogada expirou.',
      rematch: 'A proposta de revanche expirou.',
    },
    declined: ({ offer }) =>
      ({
        draw: 'Sem empate desta vez.',
        takeback: 'A jogada não volta desta vez.',
        rematch: 'Sem revanche desta vez.',
      })[offer],
    youWithdrew: 'Você retirou sua proposta.',
    theyWithdrew: 'Seu adversário retirou a proposta.',
    computerSat: ({ side }) => `Agora o robô joga de ${SIDES[side]}.`,
    sat: ({ side, name }) => `Agora ${name} joga de ${SIDES[side]}.`,
    youSat: ({ side }) => `Você joga de ${SIDES[side]}.`,
    youStood: 'Seu lugar está livre de novo, e você está assistindo.',
    seatOpen: ({ side }) => `O lugar do ${SIDES[side]} está livre de novo.`,
    takenBack: ({ count }) =>
      plural(count, { one: 'Uma jogada foi desfeita.', other: `${count} jogadas foram desfeitas.` }),
  },
  settings: {
    premoves: 'Pré-jogadas: escolher na vez do adversário',
    chime: 'Tocar na minha vez',
    closeSeat: 'Fechar o lugar do robô para os outros',
    keepSeat: ({ side }) => `Guardar o lugar do ${SIDES[side]} para seu jogador`,
    handOver: 'Passar meu lugar ao robô',
  },
};

export const boardWords: Catalogue['boardWords'] = {
  editor: {
    title: 'Editor de tabuleiro',
    board: 'O tabuleiro',
    cell: ({ row, column, cell }) => `Fileira ${row}, coluna ${column}: ${cell}`,
    brush: 'Toque em um quadrado para pôr, e de novo para tirar',
    undo: 'Desfazer',
    fairness: 'É justo?',
    analysing: 'Procurando uma vitória forçada…',
    failed: 'Continua quando a conexão voltar.',
    fair: ({ moves }) => `Nenhum lado força a vitória em ${counted(moves, 'jogada')} de cada.`,
    forced: ({ side, moves }) => `O ${SIDES[side]} força a vitória em ${counted(moves, 'jogada')}.`,
    play: 'Jogar neste tabuleiro',
    startFrom: 'Partir de',
    empty: 'Vazio',
    file: 'Arquivo de tabuleiro',
    importFile: 'Importar CSV',
    exportFile: 'Exportar CSV',
  },
  setup: {
    title: 'Jogar o Labirinto',
    opponent: 'Contra um amigo, ou um nível do robô',
    friend: 'Um amigo',
    board: 'Tabuleiro',
    boards: {
      cloister: 'Claustro',
      pinwheel: 'Cata-vento',
      whirlpool: 'Turbilhão',
      compass: 'Bússola',
      lantern: 'Lanterna',
      vault: 'Cofre',
    },
    drawn: 'O seu',
    fromFile: 'Seu arquivo',
    openFile: 'Abrir um arquivo',
    draw: 'Desenhar o seu',
    side: 'Seu lado',
    red: 'Vermelho, começa',
    blue: 'Azul',
    lot: 'Sorteio',
    clock: 'Relógio: minutos + segundos por jogada',
    noClock: 'Sem',
    openRoom: 'Abrir a sala',
    start: 'Começar a partida',
  },
};

export const reviewWords: Catalogue['reviewWords'] = {
  failed: 'Continua quando a conexão voltar.',
  working: 'Analisando a partida',
  plot: 'Quem estava melhor após cada jogada',
  redBetter: 'Vermelho melhor',
  blueBetter: 'Azul melhor',
  noBlunder: 'Esta partida não foi perdida por uma só jogada.',
  showBetter: 'Ver a jogada melhor',
  retry: 'Tentar de novo daqui',
  showWinning: 'Ver a jogada vencedora',
  hadWin: ({ side }) => `O ${SIDES[side]} tinha uma vitória forçada quando a partida acabou.`,
  missedWin: ({ side, move }) => `O ${SIDES[side]} deixou passar uma vitória forçada na jogada ${move}.`,
  lost: ({ side, move, lane }) =>
    `O ${SIDES[side]} perdeu a partida na jogada ${move}, na ${LANES[side]}\u00a0${lane}.`,
  lostFromWin: ({ side, move, lane }) =>
    `O ${SIDES[side]} perdeu a partida na jogada ${move}, na ${LANES[side]}\u00a0${lane}. Até ali, tinha uma vitória forçada.`,
};

export const puzzleWords: Catalogue['puzzleWords'] = {
  entries: {
    title: 'Jogar sozinho',
    streak: ({ streak }) => `Dias seguidos: ${number(streak)}`,
    lesson: 'Aprenda em um minuto',
    offer: 'Primeira vez? Faça a lição',
    skip: 'Pular',
  },
  board: {
    goal: ({ side, moves }) => `O ${SIDES[side]} vence em ${moves}`,
    aim: {
      red: 'Você empurra pelas colunas. Só uma vence a tempo.',
      blue: 'Você empurra pelas fileiras. Só uma vence a tempo.',
    },
    right: ({ moves }) => `Isso. Agora vença em ${moves}`,
    thinking: 'Pensando…',
    failed: 'Continua quando a conexão voltar.',
    solved: 'Resolvido!',
    wrong: 'Essa não',
    gaveAway: ({ side }) => `Isso completa o caminho do ${SIDES[side]}.`,
    loses: ({ side, lane, moves }) =>
      `O ${SIDES[side]} responde na ${LANES[side]}\u00a0${lane} e ${moves === 1 ? 'vence' : `força a vitória em mais ${counted(moves - 1, 'jogada')}`}.`,
    slower: ({ side, lane, moves }) =>
      `Também vence, mas demora: após a ${LANES[side]}\u00a0${lane} do ${SIDES[side]}, leva mais ${counted(moves, 'jogada')}.`,
    escapes: ({ side, lane }) =>
      `O ${SIDES[side]} responde na ${LANES[side]}\u00a0${lane}, e você não vence a tempo.`,
    retry: 'Tentar de novo',
    hint: 'Ver a faixa (conta como erro)',
    freeHint: 'Ver a faixa',
    hinted: ({ side, lane }) => `A melhor jogada está na ${LANES[side]}\u00a0${lane}.`,
    unfetched: 'O problema não carregou.',
  },
  daily: {
    title: 'Problema do dia',
    date: ({ day }) => `O problema de ${dated('pt', 'utcDate', day * 86_400_000)}`,
    streak: 'Dias seguidos',
    misses: 'Erros',
    solved: ({ at }) => `Você resolveu. Horário do próximo: ${dated('pt', 'time', at)}.`,
    isOut: 'Saiu um problema novo.',
    openNew: 'Abrir o problema novo',
    share: 'Seu resultado, para compartilhar',
    result: ({ day, moves, misses, streak, link }) =>
      `Resolvi a vitória em ${moves} do duelhall de ${dated('pt', 'utcDate', day * 86_400_000)} ${misses > 0 ? `com ${counted(misses, 'erro')}` : 'sem erros'}. Sequência: ${counted(streak, 'dia')}. ${link}`,
  },
  run: {
    title: 'Série de problemas',
    rules: ({ misses }) =>
      `Os problemas ficam mais longos conforme você resolve, e a série acaba com ${counted(misses, 'erro')}.`,
    score: 'Resolvidos',
    missesLeft: 'Erros restantes',
    best: 'Recorde',
    next: 'Próximo problema',
    over: ({ score }) =>
      `A série acabou, com ${counted(score, 'problema resolvido', 'problemas resolvidos')}.`,
    again: 'Começar outra série',
  },
  retry: {
    title: 'Tentar de novo',
    about:
      'De logo antes da jogada que perdeu, você continua contra a melhor defesa, sem relógio nem empates, e nada fica registrado.',
    open: 'Ache uma jogada que segure',
    unknown: 'Não foi achada vitória forçada aqui, para nenhum lado.',
    doomed: 'Nenhuma jogada segura',
    holds: 'Isso segura, por enquanto',
    winning: ({ moves }) => `Você pode vencer em ${moves}`,
    lost: ({ side, moves }) => `Olhando mais fundo, já está perdido: o ${SIDES[side]} vence em ${moves}.`,
    restart: 'Recomeçar',
    back: 'Voltar à partida',
    badLink: 'Este link não traz nenhuma posição.',
  },
  lesson: {
    title: 'A lição',
    step: ({ step, steps }) => `Passo ${step} de ${steps}`,
    push: {
      title: 'Empurrar',
      task: 'Você é o Vermelho e empurra peças por baixo. Empurre uma em qualquer coluna.',
      done: 'Isso é uma jogada. O Azul faz o mesmo pela esquerda, nas fileiras.',
    },
    shove: {
      title: 'Deslocar',
      task: 'Falta uma peça para o Azul cruzar a fileira 7. Quebre a linha: tire uma peça azul com uma vertical.',
      done: 'Uma peça nova desloca as da frente, e isso quebrou a linha.',
      nothingShoved: 'A coluna 7 não tem peça azul para tirar. Tente outra.',
      lineCarried: 'Você tirou uma, mas sua peça continua a linha do Azul. Use a vertical.',
    },
    lock: {
      title: 'Cadeado',
      task: 'Um cadeado nunca se move. Confira: empurre na coluna 4.',
      done: 'Nada se moveu. Em uma partida, você perderia a vez.',
      notBlocked: 'Nenhum cadeado atrapalha aí. Empurre na coluna 4.',
    },
    win: {
      title: 'Vencer',
      task: 'Uma linha de baixo para cima vence, seja de quem forem as peças. Complete uma.',
      done: 'Você venceu! Uma cruz vale nos dois sentidos. O jogo é só isso.',
      noLine: 'Ainda não há linha. É preciso uma vertical ou uma cruz nas sete casas de uma coluna.',
    },
    next: 'Próximo',
    skip: 'Pular a lição',
    play: 'Jogue sua primeira partida',
    opponent: 'É contra o robô no fácil, sem relógio.',
    howTo:
      'Com o mouse, clique em uma coluna. Com o dedo, toque nela duas vezes. No teclado, aperte o número dela e Enter.',
  },
};

export const pairingWords: Catalogue['pairingWords'] = {
  seek: {
    title: 'Jogar com alguém',
    lead: 'Labirinto valendo rating, em minutos + segundos por jogada.',
    meanwhile: 'Enquanto isso, resolva um problema ou jogue com o robô.',
    waiting: ({ count }) => `${number(count)} na fila`,
    activity: ({ seeking, games }) => `${number(seeking)} na fila · ${counted(games, 'partida')} em jogo`,
    seeking: ({ clock }) => `Buscando adversário, ${clock}`,
    found: 'Adversário encontrado',
    stopped: 'Você está em uma partida com outros, então sua busca acabou.',
  },
  rated: {
    title: 'Partida valendo rating',
    rating: ({ rating }) => `Seu rating: ${rating}`,
    changed: ({ rating, change }) => `Seu rating: ${rating} (${change})`,
    neverMoved: ({ side }) => `O ${SIDES[side]} não chegou a jogar, então nenhum rating muda.`,
    uncounted: 'Nenhum rating muda.',
    again: 'Jogar com outra pessoa',
  },
};

export const labyrinthRuleWords: Catalogue['labyrinthRuleWords'] = {
  red: ({ red }) =>
    `O ${red} começa, empurra peças por baixo e vence com uma linha contínua de baixo para cima em uma coluna.`,
  blue: ({ blue }) =>
    `O ${blue} empurra pela esquerda e vence com uma linha contínua da esquerda para a direita em uma fileira.`,
  cross:
    'Uma cruz serve aos dois lados. As peças cinza já estavam lá no início e deslizam como as outras. Em um caminho valem as peças de qualquer um, então você pode completar o do adversário.',
  lock: 'Uma peça nova desloca as da frente, até para fora do tabuleiro. Um cadeado nunca se move: quem o empurra perde a vez.',
  endings: ({ maxPlies }) =>
    `Se uma jogada completa os dois caminhos, vence quem jogou. Há empate por acordo, quando uma posição aparece pela terceira vez, ou após ${maxPlies} jogadas. Os relógios começam depois que os dois jogam.`,
  lesson: 'Aprenda no tabuleiro, em um minuto',
  keysTitle: 'Teclas:',
  enterKey: 'Enter',
  keys: ({ lanes, tiles, enter }) =>
    `${lanes} ou as setas escolhem a faixa, ${tiles} escolhem a peça e ${enter} empurra.`,
};

export const ladderWords: Catalogue['ladderWords'] = {
  rung: ({ level, board }) => `${level} · ${board}`,
  atStake: ({ rung }) => `Uma vitória vale o degrau ${rung}.`,
  beaten: ({ rung }) => `Você venceu o degrau ${rung}.`,
  unbeaten: ({ rung }) => `Ainda falta o degrau ${rung}.`,
  spoiled: 'Esta partida não vale degrau: uma jogada foi desfeita, ou um lugar mudou de mãos ou de aparelho.',
  askSpoil: 'Voltar sua jogada?',
  spoiling: 'Esta partida deixa de valer degrau.',
  yesSpoil: 'Sim, voltar',
};

export const meWords: Catalogue['meWords'] = {
  private: 'Só você vê esta página.',
  moment: ({ at }) =>
    dated('pt', dated('pt', 'date', at) === dated('pt', 'date', Date.now()) ? 'time' : 'date', at),
  games: {
    inPlay: 'Em jogo',
    finished: 'Suas partidas',
    none: 'Cada partida que você terminar ficará aqui, com o replay.',
    older: 'Ver partidas mais antigas',
    all: 'Todas as suas partidas',
    against: ({ name }) => `Contra ${name}`,
    againstComputer: ({ level }) => `Contra o robô (${LEVELS[level]})`,
    rated: 'Com rating',
    theirTurn: 'Vez do adversário',
    results: { won: 'Vitória', lost: 'Derrota', drawn: 'Empate' },
    calledOff: 'Cancelada',
    forfeit: 'W.O.',
    seeResults: 'Ver resultados',
  },
  rating: {
    title: 'Rating',
    none: 'Jogue com alguém para ter um rating.',
    games: ({ count }) => `Após ${counted(count, 'partida')} valendo rating.`,
    provisional: 'Ele é provisório até você jogar mais.',
    plot: ({ from, to }) => `Seu rating, partida a partida, de ${from} a ${to}`,
  },
  puzzles: { title: 'Problemas' },
  ladder: {
    title: 'A escada',
    lead: 'Vença o robô em cada tabuleiro, sem voltar jogadas.',
    done: 'Você venceu todos os níveis em todos os tabuleiros.',
    playComputer: 'Jogar com o robô',
    states: { beaten: 'Vencido', next: 'Agora', open: 'Jogar' },
    button: ({ state, level, board }) => `${state}: ${level}, tabuleiro ${board}`,
  },
  recovery: {
    title: 'Link de recuperação',
    lead: 'Ele leva suas salas, partidas e rating para outro aparelho, ou de volta a este se os dados forem apagados.',
    make: 'Criar um link de recuperação',
    show: 'Ver o link',
    made: ({ at }) => `Você criou um em ${dated('pt', 'both', at)}.`,
    keepIt: 'Salve este link e não mostre a ninguém. Quem o abrir vira você.',
    replace: 'Trocar o link',
    replacing: 'O link antigo deixa de funcionar. Seus aparelhos continuam conectados.',
    ask: 'Usar este link de recuperação?',
    joining: 'Este aparelho vira a pessoa que criou o link, com as salas, as partidas e o rating dela.',
    notMerged:
      'Este aparelho já tem um histórico, e históricos não se juntam. Se não for da mesma pessoa, salve antes o link de recuperação dele, ou você o perde.',
    yes: 'Usar o link',
    already: 'Este aparelho já é essa pessoa.',
  },
  devices: {
    title: 'Aparelhos',
    thisOne: 'Este aparelho',
    unnamed: 'Um aparelho',
    added: ({ at }) => `Adicionado em ${dated('pt', 'both', at)}`,
    signOut: 'Desconectar',
    ask: ({ device }) => `Desconectar “${device}”?`,
    askOwn: 'Desconectar este aparelho?',
    other:
      'Ele perde suas salas e seu histórico. Seu link de recuperação também deixa de funcionar, então crie outro.',
    own: 'Ele recomeça como outra pessoa. Só um link de recuperação traz você de volta.',
    signedOut: 'Este aparelho foi desconectado',
    wayOn:
      'Ele recomeçou como outra pessoa. Para voltar a ser você, abra seu link de recuperação. Dá para criar um em qualquer aparelho ainda conectado.',
    goOn: 'Continuar como outra pessoa',
  },
  forget: {
    title: 'Apagar meus dados',
    ask: 'Apagar seu histórico?',
    erasing:
      'Sua lista de partidas, rating, escada, problemas e seu nome em todas as salas são apagados para sempre. Seus outros aparelhos são desconectados. As salas continuam abertas em seus links.',
    yes: 'Apagar para sempre',
  },
};

export const duelWords: Catalogue['duelWords'] = {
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

export const clubWords: Catalogue['clubWords'] = {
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

export const twistWords: Catalogue['twistWords'] = {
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

export const doorWords: Catalogue['doorWords'] = {
  legend: 'Nomes',
  namings: { typed: 'Livres', approved: 'Você aprova', generated: 'Gerados' },
  explained: {
    typed: 'Cada um digita seu nome. Se parecer ofensivo em inglês, ele espera por você.',
    approved: 'Ninguém mais vê um nome até você aceitar. Depois, só você pode mudá-lo.',
    generated: 'Cada um recebe um nome em inglês, como Amber Fox. Só você pode mudá-lo.',
  },
  waiting: ({ count }) => `Esperando por você (${count})`,
  onlyYou: 'Só você vê estes nomes. Escolha um para corrigir.',
  flagged: 'parece ofensivo',
  admit: 'Aceitar',
  admitName: ({ name }) => `Aceitar ${name}`,
  admitAll: 'Aceitar os que parecem bons',
  turnAway: 'Recusar',
  turnAwayName: ({ name }) => `Recusar ${name}`,
  removed: ({ count }) => `Removidos (${count})`,
  undo: 'Desfazer',
  undoName: ({ name }) => `Desfazer a remoção de ${name}`,
  asName: 'Todos verão este nome.',
  undoing: 'A pessoa recupera os pontos e volta a jogar na próxima rodada ou torneio. Todos verão este nome.',
  youWait: 'O anfitrião recebeu seu nome, e ninguém mais o vê ainda. Espere a aprovação, ou tente outro.',
  youAreTurnedAway: 'O anfitrião recusou esse nome. Tente outro.',
  giveBack: 'Devolver o lugar',
  giveBackTitle: ({ name }) => `Devolver o lugar de ${name}`,
  givingBack: ({ name, minutes }) =>
    `Mostre isto só para ${name}: quem abrir fica com o lugar e os pontos. Funciona uma vez, por ${counted(minutes, 'minuto')}. Se houver uma segunda inscrição, ela é retirada.`,
  givenBack: ({ name }) => `${name} recuperou o lugar.`,
};

export const tournamentWords: Catalogue['tournamentWords'] = {
  formats: FORMATS,
  setup: {
    title: 'Criar um torneio',
    game: 'Jogo',
    format: 'Formato',
    formats: {
      swiss: 'Todos jogam em toda rodada, contra alguém com pontos parecidos. Dá para entrar depois.',
      round_robin: 'Todos se enfrentam uma vez. Melhor com até oito.',
      knockout: 'Cada dupla joga duas partidas, e quem vence avança.',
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
  },
  host: {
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
    yesRule: 'Decidir assim',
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
    tiebreak: ({ value }) => number(value),
    buchholz: 'Buchholz',
    sonnebornBerger: 'Sonneborn-Berger',
    sonnebornBergerShort: 'SB',
    notes: { you: 'você', resting: 'em pausa', absent: 'faltou', withdrawn: 'saiu', away: 'ausente' },
    all: ({ count }) => `Ver todos os ${count}`,
    tiebreaks:
      'Empates em pontos são decididos pelo Buchholz e depois pelo Sonneborn-Berger. O Buchholz soma os pontos dos seus adversários, então premia um sorteio difícil. O Sonneborn-Berger soma os pontos de quem você venceu, e metade dos de quem empatou com você.',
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
        'No mata-mata cada dupla joga duas partidas, trocando de lado. Se ficar igual, uma terceira decide, e nela o empate classifica quem joga em segundo. As folgas vão para quem se inscreveu primeiro.',
    },
    firstMove:
      'Se você não fizer a primeira jogada a tempo, perde a partida e fica sem adversário até dizer que voltou.',
    fair: 'Não se volta jogada, e o robô não assume lugares nem analisa partidas até o torneio acabar.',
  },
};

export const addedGameWords: Catalogue['addedGameWords'] = {
  waiting: 'Esperando jogadores',
  toMove: ({ name }) => `Vez de ${name}`,
  draw: 'Empate',
  over: 'A partida acabou',
  youWin: 'Você venceu',
  wins: ({ name }) => `${name} venceu`,
  sit: 'Pegar um lugar',
  openSeat: 'Lugar livre',
  player: ({ number }) => `Jogador ${number}`,
  seat: ({ name, isYou }) => (isYou ? `${name}, você` : name),
  rematch: 'Revanche',
  acceptRematch: 'Aceitar a revanche',
  rematchOffered: 'Revanche proposta',
  step: ({ step, last }) => `Passo ${step} de ${last}`,
  noView: 'Este jogo não tem tela. Ele é jogado por programas.',
  viewFailed: ({ failure }) => `A tela deste jogo falhou: ${failure}`,
};

export const passWords: Catalogue['passWords'] = {
  hereAlready: 'Você já está aqui',
  forAnother: 'Você já participa desta sala neste aparelho. Um link privado é para abrir em outro.',
  spentTitle: 'Este link não funciona mais',
  spent:
    'Este link privado foi usado, trocado ou expirou, então você está assistindo. Para ter outro, escolha “Trocar de aparelho” no aparelho em que você joga, ou peça ao anfitrião.',
  ask: 'Continuar aqui?',
  askAs: ({ name }) => `Continuar aqui como ${name}?`,
  yes: 'Continuar aqui',
  no: 'Só assistir',
  moving: 'Este link privado traz seu lugar ou o comando para este aparelho. O outro continua assistindo.',
  arrived: 'Agora você está neste aparelho.',
  keepIt: 'Não mostre este link a ninguém.',
  lasts: ({ minutes }) =>
    `Quem o abrir fica com o seu lugar nesta sala. Funciona uma vez, por ${counted(minutes, 'minuto')}.`,
  link: 'Link privado',
  renew: 'Cancelar este link e criar outro',
  spentHere:
    'Este link privado foi usado, substituído ou expirou. Você mantém o lugar que tem neste aparelho.',
  replacing: ({ name }) =>
    `Você recupera seu lugar anterior, com os pontos. Sua segunda inscrição, como ${name}, é retirada.`,
};

export const safetyWords: Catalogue['safetyWords'] = {
  embed: {
    title: 'Incorporar esta sala',
    lead: 'Cole isto em uma página. Os leitores assistem ao vivo, e não podem fazer mais nada ali. Eles também recebem o link desta sala e veem os nomes dela.',
    code: 'Código para incorporar',
    frame: 'Uma partida ao vivo no duelhall',
  },
  report: {
    title: 'Denunciar esta sala',
    lead: 'Isto vai para a administração do servidor, sem o seu nome.',
    reason: 'Qual é o problema?',
    reasons: { name: 'Um nome ofensivo', spam: 'Spam', other: 'Outra coisa' },
    text: 'Algo a acrescentar',
    send: 'Enviar a denúncia',
    sent: 'Sua denúncia chegou à administração.',
  },
  language: {
    unsaved:
      'O idioma muda ao recarregar. Este navegador não consegue guardar seus rascunhos, então eles se perdem.',
  },
  password: {
    title: 'Senha de anfitrião',
    lead: 'Este servidor pede uma senha para criar uma sala. Para entrar em uma, não precisa.',
    label: 'Senha',
    wrong: 'Essa não é a senha de anfitrião.',
    go: 'Continuar',
  },
};

export const operatorWords: Catalogue['operatorWords'] = {
  title: 'Administração',
  secret: 'O segredo da administração',
  signIn: 'Entrar',
  signOut: 'Sair',
  refresh: 'Atualizar',
  none: 'Nada.',
  time: ({ at }) => dateAndTime(at),
  reports: { title: 'Denúncias', look: 'Achar a sala', dismiss: 'Descartar' },
  rooms: {
    title: 'Salas',
    query: 'Código, nome, pessoa ou endereço',
    search: 'Buscar',
    onlyListed: 'Só as salas listadas',
    shown: ({ count, total }) => `As últimas ${number(count)} de ${number(total)}`,
    all: 'Selecionar tudo',
    select: ({ room }) => `Selecionar ${room}`,
    listed: 'Listada',
    maker: 'Criada por',
    people: ({ count }) => counted(count, 'nome'),
    unlist: 'Ocultar',
    delete: 'Apagar',
    askDelete: ({ count }) => `Apagar ${counted(count, 'sala')}?`,
  },
  blocks: {
    title: 'Bloqueios',
    target: 'O id de uma pessoa ou um endereço IP',
    block: 'Bloquear',
    blockOne: ({ who }) => `Bloquear ${who}`,
    warning: 'Uma escola inteira pode dividir um endereço. Uma pessoa bloqueada pode voltar como outra.',
    length: 'Por',
    lengths: { hour: 'Uma hora', day: 'Um dia', week: 'Uma semana', month: '30 dias' },
    kinds: { person: 'Pessoa', address: 'Endereço', room: 'Sala oculta' },
    until: ({ at }) => `Até ${dateAndTime(at)}`,
    lift: 'Desbloquear',
  },
  log: {
    title: 'Registro',
    acts: {
      unlist: 'Ocultada',
      delete: 'Apagada',
      block: 'Bloqueio',
      unblock: 'Bloqueio retirado',
      dismiss: 'Denúncias descartadas',
    },
  },
};

export const fileWords: Catalogue['fileWords'] = {
  list: {
    atLine: ({ line, message }) => `Linha ${line}: ${message}`,
    more: ({ count }) => `… e mais ${number(count)}.`,
  },
  reasons: {
    file_too_large: ({ kind, maxBytes }) =>
      `Este arquivo é grande demais: ${kind === 'roster' ? 'uma escalação' : 'um tabuleiro'} pode ter no máximo ${byteSize(maxBytes)}.`,
    file_unreadable: ({ name }) =>
      `Não dá para ler ${name}. Se for uma pasta, escolha um arquivo dentro dela.`,
    file_damaged: ({ encoding }) =>
      `Este arquivo começa como texto ${encoding}, mas está danificado ou cortado.`,
    encoding_unknown:
      'Este arquivo não é UTF-8, e foi lido como Windows-1252. Se parecer errado, salve-o como UTF-8.',
    file_is_workbook:
      'Isto é uma planilha, um documento ou um zip, não um arquivo de texto. Salve como CSV ou texto simples.',
    file_is_rich_text: 'Isto é texto formatado (RTF). Salve como CSV ou texto simples.',
    file_is_pdf: 'Isto é um PDF. Use CSV ou texto simples.',
    file_is_picture: 'Isto é uma imagem. Use CSV ou texto simples.',
    file_is_archive: 'Isto é um arquivo compactado, não de texto. Descompacte-o antes.',
    file_is_utf32: 'Este arquivo está em UTF-32. Salve-o como UTF-8.',
    file_is_binary: 'Isto é um arquivo binário. Use CSV ou texto simples.',
    skipped_title: ({ text }) => `“${text}” foi pulado, como título.`,
    skipped_comment: ({ text }) => `“${text}” foi pulado, como comentário.`,
    roster_is_board:
      'Isto parece um tabuleiro do Labirinto, não uma escalação. Use linhas como “Harry G 10 0 5”.',
    roster_empty: 'Não há ninguém na escalação. Use linhas como “Harry G 10 0 5”.',
    too_many_duelers: ({ max }) => `Esta escalação passa do limite de ${counted(max, 'duelista')}.`,
    advice: ({ advice }) => advice,
    too_many_problems: ({ line, count }) =>
      `A leitura parou na linha ${line}, após ${counted(count, 'linha')} com erro.`,
    line_too_long: ({ text }) => `“${text}” é longo demais: use um duelista por linha.`,
    may_be_title: 'Se esta linha for um título, ponha # antes dela.',
    comment_may_be_name: ({ text }) =>
      `“${text}” foi pulado, como comentário. Se o nome começa com #, ponha-o entre aspas.`,
    comment_holds_dueler: ({ text }) =>
      `“${text}” foi pulado, como comentário. Cada duelista precisa da própria linha.`,
    square_in_brackets: ({ text }) =>
      `O quadrado “${text}” está entre parênteses: use x e y como dois campos simples, como em “Harry G 10 0 5”.`,
    quote_unclosed: ({ text }) => `Há aspas sem fechar em “${text}”.`,
    name_joined: ({ text }) => `“${text}” foi lido como um só nome.`,
    field_missing: ({ text, layout }) => `Falta um campo em “${text}”: use “${fieldsOf(layout)}”.`,
    field_misplaced: ({ text, layout }) =>
      `“${text}” tem um campo a menos, a mais ou fora do lugar: use “${fieldsOf(layout)}”.`,
    headings_unknown: ({ headings }) =>
      `${plural(headings.length, { one: 'Coluna desconhecida', other: 'Colunas desconhecidas' })}: ${quoted(headings)}.`,
    columns_missing: ({ columns }) =>
      `O cabeçalho não tem ${listed(columns.map(fieldsOf), 'or')}: use nome, casa, energia, x e y, uma vez cada, em qualquer ordem.`,
    column_repeated: ({ column }) =>
      `O cabeçalho repete a coluna ${fieldsOf(column)}: use nome, casa, energia, x e y, uma vez cada, em qualquer ordem.`,
    columns_ignored: ({ headings }) =>
      `Ignorado: ${quoted(headings)}. Uma escalação só precisa de name, house, energy, x e y.`,
    many_columns_ignored: ({ count }) =>
      `${count} colunas ignoradas: uma escalação só precisa de name, house, energy, x e y.`,
    name_missing: 'Falta o nome.',
    name_too_long: ({ text, max }) => `O nome “${text}” é longo demais: use no máximo ${max} caracteres.`,
    name_unprintable: ({ text }) => `O nome “${text}” tem um caractere de controle: use texto simples.`,
    house_missing: 'Falta a casa: use G (Grifinória), R (Corvinal), H (Lufa-Lufa) ou S (Sonserina).',
    house_unknown: ({ text }) =>
      `Casa desconhecida “${text}”: use G (Grifinória), R (Corvinal), H (Lufa-Lufa) ou S (Sonserina).`,
    energy_ambiguous: ({ text, low, high }) =>
      `A energia “${text}” pode ser ${low} ou ${high}: escreva a que você quer.`,
    number_missing: ({ column, max }) =>
      `Falta ${subject(column).toLowerCase()}: use um inteiro de 0 a ${max}.`,
    number_invalid: ({ column, text, max }) =>
      `${subject(column)} é “${text}”: use um inteiro de 0 a ${max}.`,
    off_grid: ({ column, text, max }) =>
      `${subject(column)} é “${text}”, fora da grade: use um inteiro de 0 a ${max}.`,
    board_is_roster:
      'Isto parece uma escalação do Clube de Duelos, não um tabuleiro. Use 7 linhas de 7 quadrados, como “X, , , , , ,X”.',
    board_empty: 'Não há tabuleiro aqui. Use 7 linhas de 7 quadrados, como “X, , , , , ,X”.',
    wrong_row_count: ({ rows }) =>
      `O tabuleiro tem ${counted(rows, 'fileira')}: use 7 fileiras de 7 quadrados.`,
    wrong_board_size: ({ rows, cells }) =>
      `O tabuleiro tem ${counted(rows, 'fileira')} de ${counted(cells, 'quadrado')}: use 7 fileiras de 7 quadrados.`,
    commas_are_a_row: 'Uma linha só de vírgulas é uma fileira de quadrados vazios.',
    gap_taken_as_row:
      'Esta linha vazia sob o título foi tomada como a fileira 1. Se for só um espaço, falta uma fileira no tabuleiro.',
    wrong_lane_number: ({ text, lane }) =>
      `O número da faixa é “${text}”: deveria ser ${lane}, contando de cima.`,
    wrong_cell_count: ({ text, cells, separators }) =>
      `“${text}” tem ${counted(cells, 'quadrado')}: use 7, separados por ${SEPARATORS[separators]}.`,
    cells_unknown: ({ cells }) =>
      `Nesta fileira, ${cells.map(({ column, text }) => `o quadrado ${column} é “${text}”`).join(', ')}: use X, -, |, + ou um espaço.`,
    row_too_long: ({ text, cells, fewest, filled }) =>
      `“${text}” tem ${cells} quadrados, e outra fileira tem ${fewest}. Foram lidos os 7 primeiros, com ${listed(filled.map((cell) => `${cell.text} na coluna ${cell.column}`))}.`,
    rows_trimmed: 'Algumas fileiras estão curtas. Os quadrados que faltam ficam vazios.',
    empty_rows_unclear: ({ rows, blanks }) =>
      `O tabuleiro tem ${counted(rows, 'fileira')} com tabulações e ${counted(blanks, 'linha')} em branco, então não se sabe quais fileiras estão vazias. Use 7 linhas ao todo, com uma em branco para cada fileira vazia.`,
    path_exists: ({ side, lane }) =>
      `O ${SIDES[side]} já tem um caminho, na ${LANES[side]} ${lane}. Mude uma das peças.`,
    nobody_can_win: 'Ninguém pode vencer: há um cadeado em cada fileira e em cada coluna. Tire um.',
    one_side_can_win: ({ side }) =>
      `Só o ${SIDES[side]} pode vencer: há um cadeado em cada ${LANES[side === 'red' ? 'blue' : 'red']}.`,
  },
};

export const refusalWords: Catalogue['refusalWords'] = {
  no_such_room: 'Não há sala com esse código.',
  connection_closed: 'A conexão foi fechada.',
  left_room: 'Você saiu da sala.',
  deleted_meanwhile: 'A sala foi apagada.',
  too_large_to_send: 'Isso é grande demais para enviar. O limite é 1 MB.',
  other_version: 'O servidor usa um duelhall mais antigo. Recarregue a página.',
  other_game: ({ room, game, wanted }) => `A sala ${room} é de ${game}, não de ${wanted}.`,
  too_many_guesses: 'Vieram códigos desconhecidos demais do seu endereço. Espere um pouco.',
  too_much_stored: 'Seu endereço já gravou dados demais hoje. Tente de novo em algumas horas.',
  too_many_rooms: 'Seu endereço criou salas demais. Espere um pouco.',
  too_many_rooms_in_use: 'Este servidor tem salas demais em uso. Tente daqui a pouco.',
  bad_game_number: 'game: use o número de uma partida, a partir de 1.',
  no_such_file: ({ files }) => `Esta sala oferece ${files.join(', ')}.`,
  no_file_yet: ({ file }) => `Ainda não há ${file}.`,
  no_such_game: ({ gameNumber }) => `Esta sala não tem a partida ${gameNumber}.`,
  room_deleted: 'Esta sala foi apagada.',
  log_full: 'Não cabe mais jogo nesta sala. Crie outra.',
  host_only_deletes: 'Só o anfitrião pode apagar a sala.',
  store_unavailable: 'O servidor não consegue usar seus dados agora. Tente de novo.',
  server_failed: 'O servidor falhou nesse pedido. A causa está no registro dele.',
  unknown_request: ({ requests }) => `Evento desconhecido. Os pedidos são ${requests.join(', ')}.`,
  too_many_requests: 'Esta conexão está enviando pedidos demais. Vá mais devagar.',
  too_deep: 'Esse pedido tem níveis demais.',
  server_stopping: 'Este servidor está parando. Tente de novo.',
  too_large: ({ bytes }) => `Esse pedido é grande demais. O limite é de ${counted(bytes, 'byte')}.`,
  needs_token:
    'Isso precisa de um token, no auth da conexão ou como Authorization: Bearer. Sem ele você só pode assistir.',
  too_many_commands: 'Você está enviando comandos rápido demais. Vá mais devagar.',
  too_many_joined: 'Esta conexão está em salas demais. Saia de uma antes.',
  too_many_reactions: 'Espere um pouco antes de reagir de novo.',
  not_joined: 'Entre na sala antes de reagir nela.',
  server_full: 'Este servidor está cheio. Tente daqui a pouco.',
  too_many_connections: 'Seu endereço tem conexões abertas demais.',
  too_many_from_address: 'Seu endereço está enviando pedidos demais. Espere um pouco.',
  signed_out: 'Este aparelho foi desconectado.',
  unknown_recovery: 'Esse link de recuperação não existe ou foi trocado.',
  too_many_devices: ({ most }) => `Você já tem ${counted(most, 'aparelho')}. Desconecte um antes.`,
  identity_is_apps: 'Aqui, quem cuida de entrar e sair é o aplicativo que contém este serviço.',
  progress_full: ({ keys, numbers }) =>
    `O progresso guarda no máximo ${counted(keys, 'chave')} e ${counted(numbers, 'número')}.`,
  bad_fields: ({ causes }) => `Algum dado não é válido (${causes}).`,
  no_such_puzzle: ({ count }) => `Um problema é daily, ou um número de 1 a ${count}.`,
  no_such_route: 'Essa rota não existe.',
  bad_json: ({ cause }) => `O corpo deve ser um objeto JSON: ${cause}`,
  needs_json_type: 'Com login, um pedido precisa ter o Content-Type application/json.',
  bad_since: ({ seq }) => `since e Last-Event-ID: use o número de um evento, de 0 a ${seq}.`,
  origin_not_allowed: 'Esta origem não é permitida.',
  malformed: 'Esse pedido está malformado.',
  not_signed_in: 'Faça login primeiro.',
  blocked: ({ until }) =>
    `A administração deste servidor bloqueou você, ou sua rede, até ${dateAndTime(until)}.`,
  needs_host_password: 'Para criar uma sala neste servidor é preciso a senha de anfitrião.',
  wrong_host_password: 'Essa não é a senha de anfitrião.',
  wrong_secret: 'Esse não é o segredo da administração.',
  too_many_tries: 'Vieram senhas erradas demais do seu endereço. Espere um pouco.',
  unlisted_by_operator: 'A administração deste servidor tirou a sala da lista.',
  room_has_parent: ({ parent }) => `Esta partida faz parte da sala ${parent}, e é apagada com ela.`,
  bad_block_target: 'Só dá para bloquear o id de uma pessoa ou um endereço IP.',
  not_blocked: 'Isso não está bloqueado.',
  not_reported: 'Não há denúncias dessa sala.',
  game_not_loaded: ({ game }) =>
    `Esta sala é de ${game}, um jogo que este servidor não carregou. Ela fica guardada, e abre quando ele for carregado.`,
  unknown_event: ({ type }) =>
    `Esta sala tem um evento do tipo ${type}, que este servidor não conhece. Ela fica guardada, e abre após uma atualização.`,

  member_only: 'Só o anfitrião e os jogadores podem fazer isso.',
  name_locked: 'O anfitrião escolheu seu nome nesta sala.',
  name_is_hosts: 'Nesta sala, só o anfitrião pode mudar seu nome.',
  name_is_parents: 'Aqui seu nome é o da sua inscrição. Mude-o onde você se inscreveu.',
  name_filtered: 'O filtro desta sala barra esse nome. Se for mesmo o seu, o anfitrião pode dá-lo a você.',
  name_unfit: 'Esse nome não pode ser mostrado a desconhecidos. Escolha outro.',
  door_crowded: 'Há gente demais esperando o anfitrião. Tente daqui a pouco.',
  not_waiting: 'Essa pessoa não está esperando nem foi removida.',
  own_pass_only: 'Aqui você só pode criar um link privado para você.',
  no_place: 'Essa pessoa não tem lugar nesta sala.',
  host_only_hands_over: 'Só o anfitrião pode passar o comando.',
  new_host_absent: 'O novo anfitrião precisa participar da sala.',
  host_only_lists: 'Só o anfitrião pode listar ou ocultar a sala.',
  pass_spent: 'Este link privado foi usado ou expirou. Crie outro.',
  already_member: 'Você já participa desta sala aqui. Abra o link no outro aparelho.',
  host_only: 'Só o anfitrião pode fazer isso.',
  bad_file: ({ text }) => text,
  no_matches: ({ game }) => `Não dá para criar uma sala de ${game} para estes jogadores.`,
  hears_nothing: 'Essa sala não recebe mensagens de outras salas.',
  room_owes: 'Esta sala ainda tem um resultado ou uma mensagem a entregar. Tente daqui a pouco.',

  not_deploying: 'O posicionamento não está aberto.',
  no_squad: 'Você não tem equipe neste torneio.',
  wrong_squad_size: ({ expected, sent }) =>
    `A equipe deve ter ${counted(expected, 'duelista')}, não ${sent}.`,
  wrong_squad_energy: ({ expected, sent }) => `As energias da equipe devem somar ${expected}, não ${sent}.`,
  wrong_dueler_energy: ({ least, most }) =>
    `Neste torneio cada duelista deve ter de ${least} a ${most} de energia.`,
  lane_closed: ({ lane }) => `Neste torneio a faixa ${lane} está fechada.`,
  too_many_duelers: ({ size, most, cause }) => {
    const advice =
      cause === 'room'
        ? 'A sala está cheia.'
        : cause === 'squads'
          ? 'Escolha equipes menores.'
          : `A ${HOUSES[cause]} está cheia: escolha uma casa menor.`;
    return `Com as casas equilibradas são ${size} duelistas, e em uma sala cabem ${most}. ${advice}`;
  },
  barred: 'O anfitrião removeu você desta noite do clube.',
  entry_closed: 'O anfitrião fechou as inscrições.',
  house_fixed: 'Você pode mudar de casa entre os torneios.',
  no_such_entrant: ({ entrant }) => `Não há participante ${entrant}.`,
  tournament_in_play: 'Espere este torneio acabar.',
  cup_played_out: 'Todos os torneios da taça já foram jogados.',
  no_entrants: 'Ninguém se inscreveu ainda.',
  cup_cannot_end: 'Uma taça só pode acabar depois de um torneio.',
  cup_not_over: 'Esta taça não acabou.',
  no_tournament: 'Nenhum torneio está sendo jogado.',
  replay_too_soon: 'O replay precisa esperar o fim.',
  tournament_over: 'O torneio acabou.',
  already_running: 'O torneio já está em jogo.',
  not_running: 'O torneio não está em jogo.',
  earlier_tournament: 'Isso era para um torneio anterior.',
  predictions_closed: 'Os palpites estão fechados até o próximo torneio.',
  predictions_full: ({ most }) => `Esta sala aceita no máximo ${most} palpites.`,
  roster_fixed: 'A escalação só pode mudar antes do início.',
  not_begun: 'O torneio não começou.',
  host_only_steers: 'Só o anfitrião pode conduzir o torneio.',

  tournament_full: ({ most }) => `Este torneio está cheio: ele aceita ${most} participantes.`,
  entry_over: 'Todas as rodadas já foram sorteadas, então você só pode assistir.',
  not_entered: 'Você não se inscreveu neste torneio.',
  removed_from_tournament: 'O anfitrião removeu você deste torneio.',
  no_rest_in_knockout: 'No mata-mata ninguém pode pular uma rodada.',
  too_few_entrants: 'Um torneio precisa de pelo menos dois participantes.',
  no_such_match: ({ game }) => `Este torneio não tem a partida ${game} para decidir.`,
  ruling_too_late: 'A chave já avançou, então essa decisão chega tarde demais.',
  break_over: 'Esse intervalo acabou.',
  no_such_level: ({ levels }) =>
    levels.length > 0 ? `level: use um destes: ${levels.join(', ')}` : 'Este jogo não tem robô.',

  no_such_lane: ({ lanes, lane }) => `Use uma faixa de 1 a ${lanes}, não ${lane}.`,
  wrong_ply: ({ sent, ply }) => `Isso era para a jogada ${sent}, mas a partida está na ${ply}.`,
  not_your_turn: ({ side }) => (side ? `É a vez do ${SIDES[side]}.` : 'Não é a sua vez.'),
  nothing_to_decline: ({ offer }) => `Ninguém pediu ${OFFERS[offer]}.`,
  nothing_to_accept: ({ offer }) => `Seu adversário não pediu ${OFFERS[offer]}.`,
  offer_pending: ({ offer }) => `Alguém pediu ${OFFERS[offer]}, e é preciso responder antes.`,
  nothing_to_take_back: 'Você não tem jogada para voltar.',
  computer_plays_on: 'O robô continua jogando.',
  offer_too_soon: ({ offer }) => `Você pode pedir ${OFFERS[offer]} de novo após a próxima jogada.`,
  earlier_epoch: 'Isso foi enviado antes de uma jogada desfeita ou de uma revanche.',
  out_of_time: 'O tempo acabou.',
  host_only_closes_seat: 'Só o anfitrião pode abrir ou fechar o lugar do robô.',
  player_only: 'Só um jogador pode fazer isso.',
  seat_open: 'A partida começa quando os dois lugares estiverem ocupados.',
  seats_open: 'A partida começa quando todos os lugares estiverem ocupados.',
  game_over: 'A partida acabou.',
  seat_taken: ({ side }) =>
    side ? `O lugar do ${SIDES[side]} está ocupado.` : 'Todos os lugares estão ocupados.',
  game_begun: 'A partida já começou.',
  too_few_seated: ({ least }) => `Antes, pelo menos ${least} pessoas precisam se sentar.`,
  no_such_seat: 'Esse lugar não existe.',
  not_in_this_game: 'Este jogo não tem isso.',
  already_seated: 'Você já tem um lugar.',
  seat_just_freed: 'O anfitrião acabou de liberar este lugar para outra pessoa.',
  host_only_frees_seat: 'Só o anfitrião pode liberar o lugar de outra pessoa.',
  seat_empty: 'Não há ninguém nesse lugar.',
  host_only_seats_computer: 'Só o anfitrião pode dar esse lugar ao robô.',
  player_only_seats_computer: 'Só um jogador pode dar um lugar ao robô.',
  opponent_here: 'Seu adversário está aqui.',
  grace_running: ({ seconds }) => `Seu adversário tem mais ${seconds}\u00a0s para voltar.`,
  game_not_over: 'A partida não acabou.',
  seats_settled: 'Os dois já jogaram, então os lugares não mudam.',
  seat_kept: 'O robô está guardando este lugar para o jogador dele.',
  other_seat_kept: 'O robô está guardando o outro lugar para você.',
  seat_closed: 'O anfitrião fechou o lugar do robô.',
  seats_fixed: 'Nesta partida os lugares e as jogadas ficam como estão.',
};
