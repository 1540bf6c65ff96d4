import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import license from 'rollup-plugin-license'
import { defineConfig, type UserConfig } from 'tsdown'

// Libraries in `devDependencies` are bundled, because one file loads many times faster than their
// module trees. Only those that carry data files stay in `dependencies`.
function forNode(cwd: string) {
  return {
    cwd,
    platform: 'node',
    target: 'node22.19',
    fixedExtension: false,
    dts: false,
    deps: { onlyBundle: false },
    plugins: [license({ cwd, thirdParty: { output: join(cwd, 'dist/licences.txt') } })],
  } satisfies UserConfig
}

/** A plugin's browser half: DSH's page loads it as a factory under the package's name, and supplies React. */
function forDshPage(packageName: string) {
  return {
    target: 'es2023',
    format: 'cjs',
    dts: false,
    deps: { onlyBundle: false, neverBundle: ['react', 'react/jsx-runtime'] },
    outExtensions: () => ({ js: '.js' }),
    banner: `window.__ModuleLoader__.load({ id: '${packageName}', factory(require) { const module = { exports: {} }, { exports } = module;`,
    footer: 'return module.exports } })',
  } satisfies UserConfig
}

function pluginBuilds(manifest: string): UserConfig[] {
  const { name, dsh } = JSON.parse(readFileSync(manifest, 'utf8')) as { name: string; dsh?: { client?: object } }
  const cwd = dirname(manifest)
  return [
    ...(dsh ? [{ ...forNode(cwd), entry: 'src/index.ts' }] : []),
    ...(dsh?.client ? [{ ...forDshPage(name), cwd, entry: { client: 'src/client/index.tsx' } }] : []),
  ]
}

export default defineConfig([
  {
    ...forNode(import.meta.dirname),
    // tesseract.js reads `__dirname`, and asks for node-fetch only on a Node without `fetch`.
    shims: true,
    deps: { onlyBundle: false, neverBundle: ['node-fetch'] },
    entry: {
      cli: 'src/cli/main.ts',
      dsh: 'src/dsh/index.ts',
      'library-worker': 'src/library/library-worker.ts',
      'document-worker': 'src/documents/document-worker.ts',
      'ocr-worker': 'src/documents/ocr/ocr-worker.ts',
    },
  },
  { ...forDshPage('dsh-viva'), entry: { client: 'src/dsh/client/index.tsx' } },
  ...globSync(`${import.meta.dirname}/plugins/*/package.json`).flatMap(pluginBuilds),
])
