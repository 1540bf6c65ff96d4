/** Keeps a statement well under either database's limit on parameters, and a transaction short. */
const BATCH = 200

export const inBatches = <Item>(items: readonly Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / BATCH) }, (_, index) => items.slice(index * BATCH, (index + 1) * BATCH))
