import { useMutation, useQueryClient } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import type { ImportProgress, ImportResult } from '../../../src/library/view.ts'
import type { ProblemRecord } from '../../../src/problem.ts'
import { requestWithProgress } from '../api/request-with-progress.ts'
import { problemOf } from '../api/request.ts'

/** `problem` is null for an import that the user stopped. */
export type Outcome = { name: string } & ({ result: ImportResult } | { problem: ProblemRecord | null })

/** Adds uploads and paths, one after another. One that fails stops no other. */
export function useImport() {
  const queryClient = useQueryClient()
  const stopping = useRef<AbortController>(null)
  const [progress, setProgress] = useState({ name: '', percent: 0 })

  async function addAll(inputs: (File | string)[]): Promise<Outcome[]> {
    stopping.current = new AbortController()
    const { signal } = stopping.current
    const outcomes: Outcome[] = []
    for (const [index, input] of inputs.entries()) {
      const [name, path, content] =
        typeof input === 'string' ? [input, 'library', { path: input }] : [input.name, 'library/files', input]
      const show = (share: number) =>
        setProgress({ name, percent: Math.floor(((index + share) / inputs.length) * 100) })
      show(0)
      try {
        const result = await requestWithProgress<ImportResult, ImportProgress>(
          path,
          content,
          signal,
          ({ done, total }) => show(done / total),
        )
        outcomes.push({ name: result.source.name, result })
      } catch (error) {
        outcomes.push({ name, problem: signal.aborted ? null : problemOf(error) })
      }
    }
    return outcomes
  }

  const { mutate, reset, isPending, data } = useMutation({
    mutationFn: addAll,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['library'] }),
  })
  return {
    add: (inputs: (File | string)[]) => {
      if (!isPending && inputs.length > 0) mutate(inputs)
    },
    stop: () => stopping.current?.abort(),
    reset,
    progress: isPending ? progress : null,
    outcomes: data ?? [],
  }
}

export type Importing = ReturnType<typeof useImport>
