import { options } from 'preact';

// A browser that translates the page swaps its text nodes for others, and Preact would go on writing to the old
// ones. So an element gets its own children back just before Preact changes any of them, and is translated anew.

const rewritten = new WeakSet<Node>();
let isRendering = false;

/** The children as they were before `changes`. */
function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    if (target !== parent) continue;
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function guard(parent: Node, changes: MutationRecord[]): void {
  const own = childrenBefore(parent, changes);
  const texts = own.map(
    (child) => changes.find(({ target }) => target === child)?.oldValue ?? child.nodeValue,
  );
  const traps: [Node, string][] = [];

  function restore(): void {
    rewritten.delete(parent);
    for (const [node, name] of traps) Reflect.deleteProperty(node, name);
    for (const child of [...parent.childNodes]) if (!own.includes(child)) child.remove();
    for (const [index, child] of own.entries()) {
      child.nodeValue = texts[index] ?? null;
      if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] ?? null);
    }
  }
  /** Restores when Preact uses this property, or answers in its stead. Anybody else meets the real one. */
  function trap(node: Node, name: string, answer?: () => unknown): void {
    const real = Object.getPrototypeOf(node);
    traps.push([node, name]);
    Object.defineProperty(node, name, {
      configurable: true,
      get(): unknown {
        if (isRendering && answer) return answer();
        if (isRendering) restore();
        return Reflect.get(real, name, node);
      },
      set(value): void {
        if (isRendering) restore();
        Reflect.set(real, name, value, node);
      },
    });
  }

  rewritten.add(parent);
  trap(parent, 'insertBefore');
  for (const [index, child] of own.entries()) {
    trap(child, 'parentNode');
    trap(child, 'nextSibling', () => own[index + 1] ?? null);
    if (child instanceof Text) trap(child, 'data');
  }
}

function noteRewrites(changes: MutationRecord[]): void {
  const byParent = new Map<Node, MutationRecord[]>();
  for (const change of changes) {
    const parent = change.type === 'childList' ? change.target : change.target.parentNode;
    // The page has no <font> of its own: that is what Chrome and Edge wrap their words in.
    if (parent && parent.nodeName !== 'FONT' && !rewritten.has(parent))
      byParent.set(parent, [...(byParent.get(parent) ?? []), change]);
  }
  for (const [parent, own] of byParent) guard(parent, own);
}

/** Call after the first render. From then on, a change that is made outside a render is a translator's. */
export function outlastTranslation(root: Node): void {
  const observer = new MutationObserver(noteRewrites);
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
  options.debounceRendering = (render): void =>
    queueMicrotask(() => {
      noteRewrites(observer.takeRecords());
      isRendering = true;
      try {
        render();
      } finally {
        isRendering = false;
        observer.takeRecords();
      }
    });
}
