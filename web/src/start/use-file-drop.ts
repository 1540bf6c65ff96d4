import { useEffect, useEffectEvent, useState } from 'react'

export type DocumentName = 'resume' | 'job'

function targetOf({ target, dataTransfer }: DragEvent): DocumentName | null {
  if (!dataTransfer?.types.includes('Files')) return null
  return target instanceof Element && target.closest('[data-document=job]') ? 'job' : 'resume'
}

/** A file dropped anywhere but on the job is the résumé. Returns the field that a dragged file would go to. */
export function useFileDrop(onDrop: (name: DocumentName, files: FileList | undefined) => void): DocumentName | null {
  const [target, setTarget] = useState<DocumentName | null>(null)
  const handle = useEffectEvent((event: DragEvent) => {
    const name = targetOf(event)
    if (!name) return
    event.preventDefault()
    setTarget(event.type === 'dragover' ? name : null)
    if (event.type === 'drop') onDrop(name, event.dataTransfer?.files)
  })
  useEffect(() => {
    const mounted = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => handle(event), { signal: mounted.signal })
    }
    return () => mounted.abort()
  }, [])
  return target
}
