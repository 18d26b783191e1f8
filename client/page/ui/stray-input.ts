import { frameWords as words } from '../../../shared/words/en/frame.js';
import { toast } from './toasts.js';

/** How far a pointer may drift between the halves of a double click. */
const SAME_SPOT_PX = 8;

const controlOf = ({ target }: MouseEvent): HTMLElement | null =>
  (target as Element).closest('button, a, label');

/**
 * Drops the second half of a double click on a control that the first half brought under the pointer, or on
 * one marked `data-once`, where a second press would undo or repeat the first. `data-once="mouse"` lets a
 * finger tap twice.
 */
export function ignoreStrayDoubleClicks(): void {
  let first: { control: Element | null; x: number; y: number } | undefined;
  // Not every browser says on the click itself what made it.
  let pointerType = '';

  function isStray(control: HTMLElement | null, x: number, y: number): boolean {
    const once = control?.dataset.once;
    if (once === 'true' || once === pointerType) return true;
    return !!first && control !== first.control && Math.hypot(x - first.x, y - first.y) <= SAME_SPOT_PX;
  }
  const onPointerDown = (event: PointerEvent): void => {
    pointerType = event.pointerType;
  };
  const onClick = (event: MouseEvent): void => {
    const { detail, clientX: x, clientY: y } = event;
    const control = controlOf(event);
    if (detail === 1) first = { control, x, y };
    if (detail < 2 || !isStray(control, x, y)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('click', onClick, { capture: true });
}

/** Each says whether it took the file. */
export const fileTakers: Set<(file: File) => boolean> = new Set();

/** Left to itself, a browser would leave the page to show a file that nothing takes. */
export function catchDroppedFiles(): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file && ![...fileTakers].some((take) => take(file)))
      toast(words.trouble.strayFile);
  };
  addEventListener('dragover', onDrag);
  addEventListener('drop', onDrag);
}
