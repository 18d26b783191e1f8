/** How far a pointer may drift between the halves of a double click. */
const SAME_SPOT_PX = 8;

const controlOf = ({ target }: MouseEvent): Element | null => (target as Element).closest('button, a, label');

/** The first half of a double click may put another control under the pointer. The second must not press it. */
export function ignoreStrayDoubleClicks(): void {
  let first: { control: Element | null; x: number; y: number } | undefined;
  const onClick = (event: MouseEvent): void => {
    const { detail, clientX: x, clientY: y } = event;
    if (detail === 1) first = { control: controlOf(event), x, y };
    if (detail < 2 || !first || controlOf(event) === first.control) return;
    if (Math.hypot(x - first.x, y - first.y) > SAME_SPOT_PX) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', onClick, { capture: true });
}
