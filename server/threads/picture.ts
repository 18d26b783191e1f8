import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { PICTURE } from '../../shared/protocol/messages.js';

// Draws a room's picture. It runs on a thinking thread, so no move waits for it.

await initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));

const { width, height, margin } = PICTURE;

/** Each candle's place across and down, and its height. They stay clear of the board. */
const CANDLES = [
  [70, 330, 120],
  [150, 130, 90],
  [230, 400, 70],
  [965, 170, 80],
  [1050, 380, 125],
  [1130, 110, 100],
] as const;

const candle = (x: number, y: number, length: number, scale = 1): string =>
  `<g transform="translate(${x} ${y}) scale(${scale})"><circle cy="-24" r="70" fill="url(#glow)"/>
  <path d="M0-46c7 12 10 18 10 27a10 10 0 0 1-20 0c0-9 3-15 10-27z" fill="#f2bd5b"/>
  <rect x="-10" width="20" height="${length}" rx="4" fill="#f5ead2"/></g>`;

/** `board` is the game's own SVG. Without one, a large candle stands in its place. */
export function think(board: string | undefined): Uint8Array {
  const side = height - 2 * margin;
  const middle = board
    ? `<image x="${(width - side) / 2}" y="${margin}" width="${side}" height="${side}" href="data:image/svg+xml;base64,${Buffer.from(board).toString('base64')}"/>`
    : candle(width / 2, 300, 70, 3.6);
  const drawing = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
  <radialGradient id="glow"><stop stop-color="#f5a93c" stop-opacity=".4"/><stop offset="1" stop-color="#f5a93c" stop-opacity="0"/></radialGradient>
  <rect width="${width}" height="${height}" fill="${PICTURE.background}"/>
  ${CANDLES.map(([x, y, length]) => candle(x, y, length)).join('')}${middle}</svg>`);
  const image = drawing.render();
  try {
    return image.asPng();
  } finally {
    // WebAssembly's memory is not collected.
    image.free();
    drawing.free();
  }
}
