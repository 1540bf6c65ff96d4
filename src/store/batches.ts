/** Keeps a statement well under either database's limit on parameters, and a transaction short. */
const BATCH = 200

export const inBatches = <Item>(items: readonly Item[], size = BATCH): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size))
