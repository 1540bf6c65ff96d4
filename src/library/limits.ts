export const libraryLimits = {
  /** In one folder, after what is ignored. */
  files: 50_000,
  /** A larger source file is generated. */
  codeBytes: 1024 * 1024,
  questionTokens: 450,
  results: 500,
  queryCharacters: 2000,
} as const

export const bankExtensions: readonly string[] = ['.csv', '.tsv', '.xlsx', '.json', '.yaml', '.yml']

export const codeExtensions: readonly string[] =
  '.c .cc .cjs .cpp .cs .cxx .dart .ex .exs .go .groovy .h .hpp .java .js .jsx .kt .lua .m .mjs .mts .php .pl .py .r .rb .rs .scala .sh .sql .svelte .swift .ts .tsx .vue .zig'.split(
    ' ',
  )
