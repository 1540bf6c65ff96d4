import { useCallback, useRef, useState } from 'react'
import { readStored, writeStored, type StorageArea } from './storage.ts'

export const answerDraftKey = (interviewId: string): string => `answer:${interviewId}`

/** An ephemeral server promises that nothing outlasts it, so its drafts end with the tab. */
export const draftArea = (ephemeral: boolean): StorageArea => (ephemeral ? 'sessionStorage' : 'localStorage')

export function discardDraft(key: string): void {
  writeStored('localStorage', key, null)
  writeStored('sessionStorage', key, null)
}

export type ChangeDraft<Draft> = (change: Partial<Draft> | ((current: Draft) => Draft)) => void

/** State that is stored at every change. `empty` must be a constant; give the component a `key` if `key` can change. */
export function useDraft<Draft extends object>(
  area: StorageArea,
  key: string,
  empty: Draft,
): [Draft, ChangeDraft<Draft>] {
  const [draft, setDraft] = useState<Draft>(() => Object.assign({}, empty, readStored(area, key)))
  const latest = useRef(draft)

  // Storing happens here and not in an effect, so that a reply which arrives after the user has left still counts.
  const change = useCallback<ChangeDraft<Draft>>(
    (update) => {
      const next = typeof update === 'function' ? update(latest.current) : { ...latest.current, ...update }
      latest.current = next
      writeStored(area, key, JSON.stringify(next) === JSON.stringify(empty) ? null : next)
      setDraft(next)
    },
    [area, key, empty],
  )
  return [draft, change]
}
