declare module 'edmonds-blossom-fixed' {
  /** Each edge is two vertices and a weight. Gives each vertex's partner, or -1. */
  export default function blossom(edges: number[][], mostPairs?: boolean): number[];
}
