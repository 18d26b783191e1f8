import { CONTENDERS, OURS } from './contenders.js';
import { sharedFigures, shortNumber } from './figures.js';

const PANELS = ['opponent', 'classroom', 'lastWrite', 'cpu', 'flatOut', 'many'];
const MORE_IS_BETTER = new Set(['flatOut', 'many']);
const LABELS = { workers: 'two workers', postgres: 'on PostgreSQL' };
const ORDER = ['duelhall', 'workers', 'postgres', 'socket.io', 'colyseus', 'boardgame.io', 'floor'];
const PANEL = { width: 440, height: 212, labels: 110, bars: 250, row: 22 };
const STYLE = `text { font: 13px system-ui, sans-serif; fill: #2b2620 } .title { font-weight: 600 } .hint { fill: #6b6358 }
.paper { fill: #fffdf8 } .ours { fill: #c27c0e } .theirs { fill: #a9a397 } line { stroke: #2b2620 }
@media (prefers-color-scheme: dark) { text { fill: #eee6d8 } .hint { fill: #aaa090 } .paper { fill: #1b1815 } .theirs { fill: #6d675d } line { stroke: #eee6d8 } }`;

function panel({ title, of }, isMoreBetter) {
  const rows = ORDER.map((who) => ({ who, figure: of(who) })).filter(({ figure }) => figure);
  const scale = PANEL.bars / Math.max(...rows.map(({ figure }) => figure.most));
  const x = (value) => (PANEL.labels + value * scale).toFixed(1);
  const bars = rows.map(({ who, figure }, index) => {
    const y = 42 + index * PANEL.row;
    const kind = OURS.includes(who) ? 'ours' : 'theirs';
    return `<text x="${PANEL.labels - 8}" y="${y + 12}" text-anchor="end">${LABELS[who] ?? CONTENDERS[who].title}</text>
<rect class="${kind}" x="${PANEL.labels}" y="${y}" width="${(figure.median * scale).toFixed(1)}" height="15"/>
<line x1="${x(figure.least)}" x2="${x(figure.most)}" y1="${y + 7.5}" y2="${y + 7.5}"/>
<text x="${x(figure.most)}" dx="6" y="${y + 12}">${shortNumber(figure.median)}</text>`;
  });
  const hint = `<tspan class="hint" font-weight="400"> (${isMoreBetter ? 'more' : 'less'} is better)</tspan>`;
  return `<text class="title" x="14" y="28">${title}${hint}</text>\n${bars.join('\n')}`;
}

/** A bar for each median, and a line through it for the range of the repeats. */
export function plotOf(results, options) {
  const shared = sharedFigures(results, options);
  const panels = PANELS.map((name, index) => {
    const place = `${(index % 2) * PANEL.width} ${Math.floor(index / 2) * PANEL.height}`;
    return `<g transform="translate(${place})">\n${panel(shared[name], MORE_IS_BETTER.has(name))}\n</g>`;
  });
  const size = `width="${2 * PANEL.width}" height="${(PANELS.length / 2) * PANEL.height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} role="img">
<title>duelhall beside other game servers, with ${options.watchers} watchers</title>
<style>${STYLE}</style>
<rect class="paper" ${size}/>
${panels.join('\n')}
</svg>\n`;
}
