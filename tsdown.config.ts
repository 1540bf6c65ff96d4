import { defineConfig } from 'tsdown'

// Libraries in `devDependencies` are bundled, because one file loads many times faster than their
// module trees. Only those that carry data files stay in `dependencies`.
export default defineConfig([
  {
    entry: { cli: 'src/cli/main.ts', 'document-worker': 'src/documents/document-worker.ts' },
    platform: 'node',
    target: 'node22.19',
    fixedExtension: false,
    dts: false,
    deps: { onlyBundle: false },
  },
])
