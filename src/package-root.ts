import { fileURLToPath } from 'node:url'

/** A path inside the package. `src/` and the flat `dist/` both sit one level below its root. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url))
}
