import type { VNode } from 'preact';
import { PICTURE } from '../../../shared/protocol/messages.js';
import { sharingWords as words } from '../../../shared/words/en/sharing.js';
import { fetchPatiently } from '../fetching.js';
import { downloadPath } from '../links.js';
import { saveFile } from '../ui/files.js';
import { useBusy } from '../ui/hooks.js';
import { reporting } from '../ui/toasts.js';

/** A longer one would be squeezed until it couldn't be read. */
const LONGEST_NAME = 20;

interface Finished {
  code: string;
  gameNumber: number;
  title: string;
  scores: { name: string; note?: string; score: string }[];
}

/** The server's picture of the board, with the score beside it. The words are drawn here, since a device has a font for any name. */
async function captioned({ code, gameNumber, title, scores }: Finished): Promise<Blob> {
  const { width, height, margin, background } = PICTURE;
  const board = await createImageBitmap(
    await (await fetchPatiently(downloadPath(code, PICTURE.file, gameNumber))).blob(),
  );
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const write = (text: string, x: number, y: number, font: string, fillStyle: string, room?: number): void =>
    Object.assign(pen, { font: `${font} Georgia, serif`, fillStyle }).fillText(text, x, y, room);
  Object.assign(pen, { fillStyle: background }).fillRect(0, 0, width, height);
  const side = height - 2 * margin;
  pen.drawImage(board, (width - side) / 2, margin, side, side, margin, margin, side, side);

  const [left, right] = [height + margin, width - 2 * margin];
  const rowHeight = Math.min(120, 420 / scores.length);
  write(title, left, 100, '600 52px', '#f0c068', right - left);
  scores.forEach(({ name, note = '', score }, row) => {
    const y = 350 + (row - (scores.length - 1) / 2) * rowHeight;
    pen.textAlign = 'left';
    write(
      [...name].length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME).join('')}…` : name,
      left,
      y,
      '42px',
      '#f4ead6',
      right - left - 110,
    );
    write(note, left, y - 44, '24px', '#bfae9c');
    pen.textAlign = 'right';
    write(score, right, y, '600 56px', '#f0c068');
  });
  write('duelhall', right, height - margin, '26px', '#bfae9c');
  return canvas.convertToBlob();
}

export function SavePicture(game: Finished): VNode {
  const [isBusy, run] = useBusy();
  const save = async (): Promise<void> =>
    saveFile(`duelhall-${game.code}-${game.gameNumber}.png`, await captioned(game));
  return (
    <button type="button" disabled={isBusy} onClick={() => run(() => reporting(save()))}>
      {words.savePicture}
    </button>
  );
}
