import { readStored, writeStored } from '../drafts/storage.ts'

/** A choice that the browser remembers. A host that frames the page overrides it in the page's address. */
export function preference<Value extends string>(name: string, values: readonly Value[]) {
  const known = (candidate: unknown) => values.find((value) => value === candidate)
  const imposed = known(new URLSearchParams(location.search).get(name))
  return {
    isImposed: imposed !== undefined,
    initial: imposed ?? known(readStored('localStorage', name)),
    remember: (value: Value) => writeStored('localStorage', name, value),
  }
}
