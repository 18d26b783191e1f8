import { toast } from './toasts.js';

/** Each says whether it took the file. */
export const fileTakers: Set<(file: File) => boolean> = new Set();

/** Left to itself, a browser would leave the page to show a file that nothing takes. */
export function catchDroppedFiles(): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file && ![...fileTakers].some((take) => take(file)))
      toast('There is no place for a file here just now.');
  };
  addEventListener('dragover', onDrag);
  addEventListener('drop', onDrag);
}
