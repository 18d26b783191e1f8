import type { Catalogue } from './catalogue.js';
import { byteSize, dated, formatsFor } from './format.js';

// Brazilian Portuguese. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, dateAndTime, plural, counted, listed } = formatsFor('pt');
const quoted = (texts: string[]): string => listed(texts.map((text) => `“${text}”`));

const HOUSES = { G: 'Grifinória', R: 'Corvinal', H: 'Lufa-Lufa', S: 'Sonserina' };
const SIDES: Record<string, string> = { red: 'Vermelho', blue: 'Azul' };
const LANES = { red: 'coluna', blue: 'fileira' };
const LEVELS = { random: 'ao acaso', easy: 'fácil', medium: 'médio', master: 'mestre' };
const OFFERS = { draw: 'empate', takeback: 'para voltar', rematch: 'revanche' };
const FIELDS: Record<string, string> = { name: 'nome', house: 'casa', energy: 'energia' };
const SEPARATORS = { commas: 'vírgulas', semicolons: 'ponto e vírgula', tabs: 'tabulações' };

const fieldsOf = (layout: string): string => layout.replace(/\w+/g, (field) => FIELDS[field] ?? field);
const subject = (column: string): string => (column === 'energy' ? 'A energia' : column);

export const tabWords: Catalogue['tabWords'] = {
  room: ({ game, host }) => `${game}, sala de ${host ?? 'um convidado'}`,
  titles: {
    watch: 'Assistir',
    me: 'Sua página',
    operator: 'Administração',
    missing: 'Não encontrado',
  },
  noPage: 'Não há página aqui',
  needsScript: 'O duelhall precisa de JavaScript.',
};

export const frameWords: Catalogue['frameWords'] = {
  calls: {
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
    leavesSeason: 'Seus pontos saem da temporada.',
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
    viewFailed: ({ failure }) => `A tela deste jogo falhou: ${failure}`,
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
    play: ({ title }) => `Jogar ${title}`,
  },
  setup: {
    opponent: 'Contra um amigo, ou um nível do robô',
    friend: 'Um amigo',
    clock: 'Relógio: minutos + segundos por jogada',
    noClock: 'Sem',
    openRoom: 'Abrir a sala',
    start: 'Começar a partida',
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
    table: ({ hasOpenSeat, level, clock, seats }) => {
      const match = hasOpenSeat
        ? 'Há um lugar livre'
        : level
          ? `Contra o robô (${LEVELS[level]})`
          : seats
            ? `${seats} jogadores`
            : 'Dois jogadores';
      return clock ? `${match}, ${clock}` : match;
    },
  },
};

export const pairingWords: Catalogue['pairingWords'] = {
  seek: {
    somebodyWaits: ({ title }) => `Alguém espera: ${title}`,
    title: 'Jogar com alguém',
    lead: 'Partida valendo rating, em minutos + segundos por jogada.',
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
    neverMoved: ({ side }) => `O ${side} não chegou a jogar, então nenhum rating muda.`,
    uncounted: 'Nenhum rating muda.',
    again: 'Jogar com outra pessoa',
  },
};

export const meWords: Catalogue['meWords'] = {
  retry: 'Tentar de novo',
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
    ruling: 'Decisão do anfitrião',
    ratedAsPlayed: 'Contou como foi jogada',
    numbered: ({ number }) => `N.º ${number}`,
    seeResults: 'Ver resultados',
  },
  rating: {
    title: 'Rating',
    none: 'Jogue com alguém para ter um rating.',
    games: ({ count }) => `Após ${counted(count, 'partida')} valendo rating.`,
    provisional: 'Ele é provisório até você jogar mais.',
    plot: ({ from, to }) => `Seu rating, partida a partida, de ${from} a ${to}`,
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
    season: 'Seu nome também sai da temporada e de todos os eventos dela.',
    title: 'Apagar meus dados',
    ask: 'Apagar seu histórico?',
    erasing:
      'Sua lista de partidas, rating, escada, problemas e seu nome em todas as salas são apagados para sempre. Seus outros aparelhos são desconectados. As salas continuam abertas em seus links.',
    yes: 'Apagar para sempre',
  },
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

export const viewWords: Catalogue['viewWords'] = {
  shared: ({ names }) => `${listed(names)} dividem a vitória`,
  waiting: 'Esperando jogadores',
  over: 'A partida acabou',
  sit: 'Pegar um lugar',
  player: ({ number }) => `Jogador ${number}`,
  start: 'Começar a partida',
  canStart: 'O anfitrião já pode começar a partida.',
  inPlay: 'A partida está em andamento',
  waitingFor: ({ names }) => `Esperando ${listed(names)}`,
  step: ({ step, last }) => `Jogada ${step} de ${last}`,
  noView: 'Este jogo não tem tela. Ele é jogado por programas.',
};

export const tableWords: Catalogue['tableWords'] = {
  actions: {
    askSurrenderOf: ({ name }) => `Você desiste, ${name}?`,
    level: 'Em que nível ele deve jogar?',
    levels: { random: 'Ao acaso', easy: 'Fácil', medium: 'Médio', master: 'Mestre' },
    standUp: 'Levantar',
    askStandUp: 'Deixar seu lugar?',
    yesStandUp: 'Sim, levantar',
    standingUp: 'Você continua assistindo, e qualquer um pode pegar seu lugar. Ninguém ganha nem perde.',
    free: ({ side }) => `Liberar o lugar do ${side}`,
    askFree: ({ side }) => `Liberar o lugar do ${side}?`,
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
    asksBy: ({ name, offer }) => `${name} pede ${OFFERS[offer]}.`,
    hasLeft: ({ name }) => `${name} saiu.`,
  },
  seats: {
    guest: 'Outro jogador neste aparelho',
    label: ({ side, level, isYou, isAway }) =>
      [side, level && LEVELS[level], isYou && 'você', isAway && 'ausente'].filter(Boolean).join(', '),
    clock: ({ side }) => `Relógio do ${side}`,
    computer: 'Robô',
    open: 'Lugar livre',
    score: 'Placar',
    scoreIs: ({ score }) => `Pontos: ${score}`,
    takeBack: 'Retomar seu lugar',
    sit: ({ side }) => `Jogar de ${side}`,
    replace: ({ side }) => `Jogar de ${side}, no lugar do robô`,
    closed: ({ side }) => `O anfitrião fechou o lugar do ${side}.`,
    keptForYou: 'O robô está guardando seu lugar.',
    kept: ({ side, name }) => `O robô está guardando o lugar do ${side} para ${name}.`,
    noneFree: 'Não há mais lugar livre, então você está assistindo.',
    invite: 'Convide seu adversário',
  },
  status: {
    wins: ({ side }) => `${side} vence`,
    draw: 'Empate',
    noResult: 'Sem resultado',
    youWin: 'Você venceu. Parabéns!',
    youLose: 'Você perdeu. Que pena!',
    youMissed: 'Você perdeu a primeira jogada',
    toMove: ({ side }) => `Vez de ${side}`,
    sendLink: 'Mande o link para alguém.',
    sitOrWatch: 'Pegue um lugar, ou fique assistindo.',
    ending: ({ winner, loser, reason, fault }) => {
      if (winner === null) {
        if (reason === 'no_show') return 'Sem resultado: ninguém apareceu.';
        if (reason === 'called_off') return 'Sem resultado: a partida foi cancelada.';
        if (reason === 'ruling') return 'Empate, por decisão do anfitrião.';
        if (reason === 'agreement') return 'Empate por acordo.';
        return '';
      }
      if (reason === 'no_show') return `${winner} vence: ${loser} não chegou a jogar.`;
      if (reason === 'ruling') return `${winner} vence, por decisão do anfitrião.`;
      if (fault) {
        const how =
          new Map([
            ['time', 'estourou o tempo'],
            ['crash', 'travou'],
            ['bad_answer', 'respondeu errado'],
          ]).get(fault) ?? 'falhou';
        return `${winner} vence: o programa de ${loser} ${how}.`;
      }
      if (reason === 'surrender') return `${winner} vence: ${loser} desistiu.`;
      if (reason === 'time') return `${winner} vence: acabou o tempo de ${loser}.`;
      return reason === 'abandoned' ? `${winner} vence: ${loser} saiu da partida.` : '';
    },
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
    computerSat: ({ side }) => `Agora o robô joga de ${side}.`,
    sat: ({ side, name }) => `Agora ${name} joga de ${side}.`,
    youSat: ({ side }) => `Você joga de ${side}.`,
    youStood: 'Seu lugar está livre de novo, e você está assistindo.',
    seatOpen: ({ side }) => `O lugar do ${side} está livre de novo.`,
    takenBack: ({ count }) =>
      plural(count, { one: 'Uma jogada foi desfeita.', other: `${count} jogadas foram desfeitas.` }),
  },
  settings: {
    chime: 'Tocar na minha vez',
    closeSeat: 'Fechar o lugar do robô para os outros',
    keepSeat: ({ side }) => `Guardar o lugar do ${side} para seu jogador`,
    handOver: 'Passar meu lugar ao robô',
  },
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
    roster_is_names:
      'Aqui só há nomes. Esperado: linhas como “Harry G 10 0 5”. Na sala de um duelo, a página oferece sortear o resto.',
    class_list_empty:
      'Não há nomes aqui. Esperado: um aluno por linha, ou uma tabela com um cabeçalho como “Nome”.',
    skipped_row: ({ text }) => `“${text}” foi ignorado, pois não é o nome de um aluno.`,
    name_cut: ({ text, max }) => `Um nome foi cortado em ${max} caracteres: “${text}”.`,
    columns_joined: ({ text }) =>
      `Duas colunas foram lidas como um só nome, como em “${text}”. Se a segunda for uma equipe, ponha acima os cabeçalhos Nome e Equipe.`,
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
    field_missing: ({ text, layout }) => `Não há campos suficientes em “${text}”: use “${fieldsOf(layout)}”.`,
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
  unknown_member_code: 'Ninguém tem esse código. Confira sua ficha ou pergunte ao professor.',
  too_many_member_codes: 'Muitos códigos errados foram tentados. Espere um momento.',
  no_season: 'Esta sala não é de nenhuma temporada, por isso não aceita códigos.',
  not_your_season: 'Você não organiza nenhuma temporada com esse código.',
  out_of_event: 'Você saiu deste evento ou foi removido dele. Só quem o organiza pode deixar você voltar.',
  no_such_member: 'Esse membro não está na temporada.',
  no_such_event: 'Esse evento não é da temporada.',
  season_full: ({ most }) => `Uma temporada tem até ${most} membros.`,
  host_is_no_member: 'Você organiza esta temporada, por isso não pode entrar também como membro.',
  one_cup_in_season: 'Numa temporada, cada copa é um evento. Crie o próximo na página da temporada.',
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

export const watchWords: Catalogue['watchWords'] = {
  title: 'Assistir',
  live: 'Ao vivo',
  demo: 'Demonstração',
  others: 'Também em jogo',
  nothingLive: 'Nenhuma partida pública está em jogo. A próxima aparece aqui sozinha.',
  nothingListed: 'Este salão não lista suas salas. Para assistir a uma, peça o link.',
  playYourself: 'Jogar ou organizar uma partida',
  unpaired: {
    nobody: 'Ninguém chegou ainda.',
    friend: 'Link para um amigo',
    computer: 'Contra o computador',
  },
};

export const sharingWords: Catalogue['sharingWords'] = {
  guest: {
    title: 'Quem mais joga aqui?',
    lead: 'A pessoa ocupa o lugar livre ou o do computador, e vocês se revezam neste aparelho. A partida não vale pontuação.',
    name: 'Amigo',
    sit: 'Sentar',
  },
  savePicture: 'Salvar como imagem',
};

export const memberWords: Catalogue['memberWords'] = {
  isGuest: 'Você é visitante',
  nameless: ({ member }) => `Membro ${member}`,
  code: 'O código da sua ficha',
  signIn: 'Entrar',
  hello: ({ name }) => `Olá, ${name}`,
  gone: 'Você não está mais nesta temporada.',
  signOut: 'Sair, para a próxima pessoa',
  enter: ({ name }) => `Jogar aqui como ${name}`,
  guest: 'Não tenho código e jogo como visitante',
  season: 'A temporada e sua classificação',
};

export const paperWords: Catalogue['paperWords'] = {
  printStandings: 'Imprimir a classificação',
  print: 'Imprimir',
  date: ({ at }) => dated('pt', 'date', at),
  standings: 'Classificação',
  teams: 'Equipes',
  rank: 'Lugar',
  name: 'Nome',
  team: 'Equipe',
  points: 'Pontos',
  certificates: 'Certificados',
  best: 'Os três melhores',
  everybody: 'Todos',
  certificate: 'Certificado',
  places: [
    'conquistou o primeiro lugar em',
    'conquistou o segundo lugar em',
    'conquistou o terceiro lugar em',
  ],
  tookPart: 'participou de',
  signature: 'Assinatura',
};
