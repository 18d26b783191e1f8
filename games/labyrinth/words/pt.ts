import type { Translated } from 'duelhall/kit';
import { dated, formatsFor } from 'duelhall/kit';
import type * as labyrinthRule from './en/help.js';
import type * as board from './en/home.js';
import type * as labyrinth from './en/labyrinth.js';
import type * as ladder from './en/ladder.js';
import type * as puzzle from './en/puzzles.js';

// Brazilian Portuguese. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, counted } = formatsFor('pt');
const SIDES = { red: 'Vermelho', blue: 'Azul' };
const LANES = { red: 'coluna', blue: 'fileira' };
const CELLS = { '-': 'horizontal', '|': 'vertical', '+': 'cruz', X: 'cadeado', ' ': 'vazio' };
const TILES = { '-': 'peça horizontal', '|': 'peça vertical', '+': 'cruz', X: 'peça fixa', ' ': 'peça' };

export const labyrinthWords: Translated<typeof labyrinth.labyrinthWords> = {
  sides: SIDES,
  classic: 'Clássico\n(ao acaso)',
  premoves: 'Pré-jogadas: escolher na vez do adversário',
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
  rules: 'Regras',
  status: {
    awaitsTwo: 'Faltam dois jogadores',
    awaitsOne: 'Falta um jogador',
    replay: ({ plies, total }) => `Replay: ${plies} de ${counted(total, 'jogada')}`,
    premove: ({ side, lane }) => `Pré-jogada: ${LANES[side]} ${lane}. Ela entra assim que for sua vez.`,
    winningMove: ({ side, lane, tile }) =>
      `O ${SIDES[side]} venceria com uma ${TILES[tile]} na ${LANES[side]}\u00a0${lane}.`,
    betterMove: ({ side, lane, tile }) => `Era melhor a ${TILES[tile]} na ${LANES[side]}\u00a0${lane}.`,
    goal: {
      red: 'Para vencer, faça uma linha de baixo para cima.',
      blue: 'Para vencer, faça uma linha de lado a lado.',
    },
    blocked: ({ side }) => `Um cadeado bloqueia esta ${LANES[side]}. Aqui você perde a vez.`,
    ending: ({ winner, reason, lane, maxPlies }) => {
      if (winner) return `O ${SIDES[winner]} vence com um caminho na ${LANES[winner]} ${lane}.`;
      return reason === 'repetition'
        ? 'Empate: a mesma posição apareceu três vezes.'
        : `Empate após ${maxPlies} jogadas.`;
    },
  },
  tray: {
    tile: 'Peça',
    callOff: 'Cancelar',
    pick: ({ side }) => `Qual ${LANES[side]}?`,
    push: ({ side, lane }) => `Jogar ${LANES[side]} ${lane}`,
  },
};

export const boardWords: Translated<typeof board.boardWords> = {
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
    board: 'Tabuleiro',
    drawn: 'O seu',
    fromFile: 'Seu arquivo',
    openFile: 'Abrir um arquivo',
    draw: 'Desenhar o seu',
    side: 'Seu lado',
    red: 'Vermelho, começa',
    blue: 'Azul',
    lot: 'Sorteio',
  },
};

export const reviewWords: Translated<typeof labyrinthRule.reviewWords> = {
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

export const puzzleWords: Translated<typeof puzzle.puzzleWords> = {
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

export const labyrinthRuleWords: Translated<typeof labyrinthRule.labyrinthRuleWords> = {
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

export const ladderWords: Translated<typeof ladder.ladderWords> = {
  boards: {
    cloister: 'Claustro',
    pinwheel: 'Cata-vento',
    whirlpool: 'Turbilhão',
    compass: 'Bússola',
    lantern: 'Lanterna',
    vault: 'Cofre',
  },
  rung: ({ level, board }) => `${level} · ${board}`,
  atStake: ({ rung }) => `Uma vitória vale o degrau ${rung}.`,
  beaten: ({ rung }) => `Você venceu o degrau ${rung}.`,
  unbeaten: ({ rung }) => `Ainda falta o degrau ${rung}.`,
  spoiled: 'Esta partida não vale degrau: uma jogada foi desfeita, ou um lugar mudou de mãos ou de aparelho.',
  askSpoil: 'Voltar sua jogada?',
  spoiling: 'Esta partida deixa de valer degrau.',
  yesSpoil: 'Sim, voltar',
};

export const labyrinthHomeWords: Translated<typeof board.labyrinthHomeWords> = {
  playFriend: 'Jogar com um amigo',
  card: 'Deslize peças para traçar um caminho pelo tabuleiro e quebrar o do adversário. Jogue com um amigo ou com o robô.',
  rated: 'Labirinto valendo rating, em minutos + segundos por jogada.',
  puzzles: { title: 'Problemas' },
  ladder: {
    title: 'A escada',
    lead: 'Vença o robô em cada tabuleiro, sem voltar jogadas.',
    done: 'Você venceu todos os níveis em todos os tabuleiros.',
    playComputer: 'Jogar com o robô',
    states: { beaten: 'Vencido', next: 'Agora', open: 'Jogar' },
    button: ({ state, level, board }) => `${state}: ${level}, tabuleiro ${board}`,
  },
};

export const outlookWords: Translated<typeof labyrinthRule.outlookWords> = {
  side: ({ side, isAhead }) => `${SIDES[side]}${isAhead ? ' na frente' : ''}`,
  lacks: ({ side, lane, lacks }) => `A ${counted(lacks, 'jogada')} na ${LANES[side]}\u00a0${lane}`,
  complete: ({ side, lane }) => `Um caminho na ${LANES[side]}\u00a0${lane}`,
  shutOut: 'Nenhuma linha aberta',
  remarks: {
    canWin: ({ side, lane }) => `${SIDES[side]} já pode vencer na ${LANES[side]}\u00a0${lane}!`,
    blockAndThreat: ({ side, lane }) => `${SIDES[side]} bloqueia e ameaça a ${LANES[side]}\u00a0${lane}!`,
    threat: ({ side, lane }) => `${SIDES[side]} ameaça completar a ${LANES[side]}\u00a0${lane}!`,
    block: ({ side }) => `${SIDES[side]} bloqueia a ameaça.`,
    setback: ({ side }) => `${SIDES[side]} atrasa o adversário.`,
    closer: ({ side }) => `${SIDES[side]} chega mais perto.`,
    helps: ({ side }) => `A jogada de ${SIDES[side]} ajuda o adversário.`,
    quiet: () => 'Ninguém chega mais perto.',
  },
};
