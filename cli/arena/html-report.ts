import { createHash } from 'node:crypto';
import { printable } from '../../shared/text/printable.js';
import { counted } from '../../shared/words/format.js';
import { faultLines } from '../programs/fault.js';
import { type ArenaGame, opponentOf, type Replay, type Side } from './arena-game.js';
import type { GameRecord } from './contest.js';
import { faultsOf, headline, levelsOf, type Results } from './report.js';
import { SCRIPT, STYLES } from './report-page.js';
import type { Standing } from './standings.js';

/** Markup that is safe as it is. */
class Html {
  constructor(readonly text: string) {}
}
type Content = Html | string | number | false | undefined | Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === undefined) return '';
  const lines = String(content).replaceAll('\t', '  ').split('\n');
  return lines
    .map(printable)
    .join('\n')
    .replace(/[&<>"']/g, (found) => `&#${found.charCodeAt(0)};`);
}

/** Whatever is put into the template stays text. */
const html = (parts: TemplateStringsArray, ...values: Content[]): Html =>
  new Html(parts.map((part, index) => part + render(values[index])).join(''));

/** A phone shows only the points. */
type Column = [label: string, value: (row: Standing) => Content, kind?: 'points' | 'more'];

const MOST_LOSSES_SEARCHED = 6;
const SIDE_NAMES = { red: 'Red', blue: 'Blue' };

/** For a game that can't draw itself or judge a move. */
function listedMoves({ moves }: GameRecord): Replay {
  const frames = ['The opening.', ...moves.map((move) => JSON.stringify(move))].map((caption) => ({
    caption,
    cells: '',
  }));
  return {
    frames,
    losingFrame: null,
    verdict: 'Its moves are listed here. "duelhall replay" shows them on the board.',
  };
}

/**
 * The shortest loss may have no losing move, as when its opening was lost already. The shortest that has one then follows.
 * A loss by a fault is shown only if there is no other.
 */
function shortestLosses(name: string, games: GameRecord[], rules: ArenaGame): Html[] {
  const losses = games
    .filter((each) => each.winner && each[opponentOf(each.winner)] === name)
    .sort((a, b) => Number(Boolean(a.fault)) - Number(Boolean(b.fault)) || a.moves.length - b.moves.length);
  const figures: Html[] = [];
  const tried = new Set<string>();
  for (const game of losses) {
    const loser = opponentOf(game.winner as Side);
    const opening = JSON.stringify([game.start, loser]);
    if (tried.has(opening) || tried.size === MOST_LOSSES_SEARCHED) continue;
    tried.add(opening);
    const replay = rules.replayOf?.(game.start, game.moves, game.fault ? null : loser) ?? listedMoves(game);
    if (figures.length === 0) figures.push(figure('Shortest loss', game, replay));
    else if (replay.losingFrame !== null) figures.push(figure('Shortest with a losing move', game, replay));
    if (replay.losingFrame !== null) break;
  }
  return figures;
}

function figure(title: string, game: GameRecord, { frames, losingFrame, verdict }: Replay): Html {
  const winner = game.winner as Side;
  const last = frames.length - 1;
  return html`<figure data-frames="${JSON.stringify(frames)}" data-losing="${losingFrame ?? ''}">
<figcaption><h3>${title}</h3>
<p>Game ${game.number}, as ${SIDE_NAMES[opponentOf(winner)]} against <bdi>${game[winner]}</bdi>, in ${counted(last, 'ply', 'plies')}.</p>
<p>${game.fault ? 'It was lost by a fault, and not on the board.' : verdict}</p></figcaption>
<div class="board" aria-hidden="true"></div>
<div class="player"><output></output><div class="controls">
<button data-step="-1" aria-label="Move before">‹</button>
<input type="range" min="0" max="${last}" value="${losingFrame ?? last}" aria-label="Ply">
<button data-step="1" aria-label="Move after">›</button></div>
${losingFrame !== null && html`<button data-jump>Show the losing move</button>`}</div></figure>`;
}

function section(row: Standing, index: number, { games }: Results, rules: ArenaGame): Html {
  const [summary, ...details] = row.problem?.split('\n') ?? [];
  const score = `Rank ${row.rank}, with ${counted(row.points, 'point')} from ${counted(row.games, 'game')}: ${row.won} won, ${row.drawn} drawn and ${row.lost} lost.`;
  const faults = faultsOf(row.name, games).map(({ heading, fault }) => {
    const [detail, ...words] = faultLines(fault);
    return html`<p><strong>It ${heading}</strong> ${detail}</p>${words.length > 0 && html`<pre>${words.join('\n')}</pre>`}`;
  });
  return html`<section id="entrant-${index}"><h2><bdi>${row.name}</bdi></h2>
${summary ? html`<p><strong>${summary}</strong> It played no game.</p>` : html`<p class="soft">${score}</p>`}
${details.length > 0 && html`<pre>${details.join('\n')}</pre>`}${faults}${shortestLosses(row.name, games, rules)}</section>`;
}

/** One page that needs no other file. */
export function reportHtml(results: Results, rules: ArenaGame): string {
  const title = results.terms?.gauntlet ? 'Gauntlet results' : 'Contest results';
  const levels = levelsOf(results);
  const details: Column[] =
    levels.length > 0
      ? levels.map((name) => [`v ${name.replace('level:', '')}`, (row) => row.against.get(name)?.points])
      : [
          ['Elo', (row) => `${row.elo > 0 ? '+' : ''}${row.elo} ± ${row.eloError}`.replace('-', '−')],
          ['Won', (row) => row.won],
          ['Drawn', (row) => row.drawn],
          ['Lost', (row) => row.lost],
        ];
  const columns: Column[] = [
    ['Points', (row) => row.points, 'points'],
    ...details,
    ['Faults', (row) => row.faults],
  ];
  const rows = results.entrants.map(
    (
      row,
      index,
    ) => html`<tr><td>${row.rank}</td><th scope="row"><a href="#entrant-${index}"><bdi>${row.name}</bdi></a>
${row.problem && html`<small>${row.problem.split('\n')[0]}</small>`}</th>${columns.map(([, value, kind = 'more']) => html`<td class="${kind}">${(kind === 'points' || !row.problem) && value(row)}</td>`)}</tr>`,
  );
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title><style>${new Html(STYLES + (rules.replayStyles ?? ''))}</style></head>
<body><main><h1>${title}</h1><p class="soft">${headline(results)}</p>
<section><table><thead><tr><th scope="col">Rank</th><th scope="col">Entrant</th>${columns.map(([label, , kind = 'more']) => html`<th scope="col" class="${kind}">${label}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></section>
${results.entrants.map((row, index) => section(row, index, results, rules))}</main>
<script>${new Html(SCRIPT)}</script></body></html>
`.text;
}
