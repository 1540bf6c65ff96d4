import type { ProblemRecord } from '../../../src/problem.ts'

type Refusal = ProblemRecord & { endpoint?: string }

export class ApiError extends Error {
  readonly problem: Refusal
  /** Null when no HTTP status goes with the problem. */
  readonly status: number | null

  constructor(problem: Refusal, status: number | null = null) {
    super(problem.message.en)
    this.problem = problem
    this.status = status
  }
}

export const unreachable: ProblemRecord = {
  code: 'server-unreachable',
  message: {
    en: 'Viva’s server is not answering. Check that it is running, then try again. Nothing you typed is lost.',
    zh: 'Viva 服务没有响应。请确认它仍在运行，然后重试。你输入的内容不会丢失。',
  },
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.status === status

/** Anything but the server's own refusal is a request or a reply that was cut off. */
export const problemOf = (error: unknown): ProblemRecord => (error instanceof ApiError ? error.problem : unreachable)

/** Relative, because a host may mount the app under a prefix. */
export const apiUrl = (path: string): string => `api/${path}`

export async function fetchApi(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(apiUrl(path), init)
  if (response.ok) return response
  const { error } = (await response.json()) as { error?: Refusal }
  throw new ApiError(error ?? unreachable, response.status)
}

/** The server's schemas are the contract, so a reply is trusted to have the type that the caller names. */
export async function request<Reply>(
  method: 'GET' | 'POST' | 'PUT' | 'DELETE',
  path: string,
  body?: object,
): Promise<Reply> {
  const json = body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
  const response = await fetchApi(path, { method, ...json })
  return (response.status === 204 ? undefined : await response.json()) as Reply
}
