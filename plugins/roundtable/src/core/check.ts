import * as z from 'zod/mini'

const tidied = (fallback: string) =>
  z.pipe(
    z.nullish(z.union([z.string(), z.number()])),
    z.transform((value) => String(value ?? '').trim() || fallback),
  )

/** A way to tell whether something was achieved. Plans are made of these, and `deriveVerify` gives one. */
export const checkSchema = z.object({
  kind: z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.enum(['command', 'script', 'http', 'manual'])),
  command: tidied(''),
  expect: tidied('ok').check(z.maxLength(1000)),
})

export type Check = z.output<typeof checkSchema>

/** How a model is told to write a check. */
export const CHECK_FORMAT = `A check is {"kind": "command" | "script" | "http" | "manual", "command": string, "expect": string}.
- command and script: a shell command that changes nothing, and exits with 0 only if the goal is met.
- http: a URL, which must answer with a 2xx status.
- manual: only where no machine can tell.
- expect: whole words that the output must contain, or "ok" for the exit code or status alone.`
