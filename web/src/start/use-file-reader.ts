import { useMutation } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { readDocument, type OcrProgress } from '../api/read-document.ts'
import type { DocumentDraft } from './start-draft.ts'

/** Reads one file at a time: a later file takes the place of one that is still being read. */
export function useFileReader(onRead: (document: DocumentDraft) => void, path?: string) {
  const [progress, setProgress] = useState<OcrProgress>()
  const running = useRef<AbortController>(null)
  const reading = useMutation({
    mutationFn: (file: File) => {
      running.current?.abort()
      running.current = new AbortController()
      setProgress(undefined)
      return readDocument(file, running.current.signal, setProgress, path)
    },
    onSuccess: ({ text, warnings }, file) => onRead({ text, warnings, fileName: file.name }),
  })
  return {
    read(files: FileList | null | undefined) {
      if (files?.[0]) reading.mutate(files[0])
    },
    /** Also forgets an error. */
    cancel() {
      running.current?.abort()
      reading.reset()
    },
    fileName: reading.isPending ? reading.variables.name : null,
    progress,
    error: reading.error,
  }
}

export type FileReading = ReturnType<typeof useFileReader>
