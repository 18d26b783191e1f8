/** How many connections are written to before the event loop gets a turn. */
const SLICE = 16;

/** Visits a crowd without holding up anybody's move. A map's iterator follows the comings and goings meanwhile. */
export async function inSlices<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  let count = 0;
  await new Promise(setImmediate);
  for (const item of items) {
    visit(item);
    if (++count % SLICE === 0) await new Promise(setImmediate);
  }
}
