/** In the order that scores are listed. */
export const HOUSES = ['G', 'R', 'H', 'S'] as const;
export type House = (typeof HOUSES)[number];

export const HOUSE_NAMES: Record<House, string> = {
  G: 'Gryffindor',
  R: 'Ravenclaw',
  H: 'Hufflepuff',
  S: 'Slytherin',
};

/** What one move adds to x and to y. */
export const HOUSE_STEPS: Record<House, readonly [number, number]> = {
  G: [1, 0],
  R: [0, 1],
  H: [0, -1],
  S: [-1, 0],
};

export function perHouse<Value>(valueFor: (house: House) => Value): Record<House, Value> {
  return { G: valueFor('G'), R: valueFor('R'), H: valueFor('H'), S: valueFor('S') };
}
