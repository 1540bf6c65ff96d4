// Runs commands and checks, and judges them by what really happened.
import { stripVTControlCharacters } from 'node:util'
import type { Check } from '../../../roundtable/src/core/check.ts'
import { clip } from '../../../roundtable/src/core/fit.ts'
import { causeOf } from './errors.ts'
import { holdsWords } from './expectation.ts'
import { fenced } from './markdown.ts'
import { isMachineCheck } from './plan.ts'
import { REFUSALS, type CheckResult, type CommandResult, type Run } from './run.ts'
import { wording } from './wording.ts'

const SHOWN_CHARS = 2000
const MAX_BODY_CHARS = 2 ** 20
const STATUS = /^[1-5]\d\d$/

/** curl exits with 0 on an HTTP error, so it is made to report the status. */
const CURL_WITH_STATUS = `curl() { command curl -w '%{stderr}\\nHTTP status %{http_code}\\n' "$@"; }\n`

export interface Observation {
  output: string
  /** Why it failed, if it did. */
  fault: string | undefined
}

export const shown = ({ output, fault }: Observation): string =>
  [fault, clip(output, SHOWN_CHARS)].filter(Boolean).join('\n')

/** The address of an http check that names nothing else. Any other check is a shell command. */
export function urlOf({ kind, command }: Check): string | undefined {
  return kind === 'http' ? /^(?:GET )?(https?:\/\/\S+)$/i.exec(command)?.[1] : undefined
}

function observe({ exitCode, stdout, stderr, timedOut, denied }: CommandResult): Observation {
  const streams = [stdout.trimEnd(), stderr.trim()].filter(Boolean)
  const output = stripVTControlCharacters(streams.join('\n')).replaceAll('\r\n', '\n')
  if (timedOut) return { output, fault: 'Timed out.' }
  if (exitCode === 0) return { output, fault: undefined }
  const ending = exitCode === null ? 'Killed.' : `Exit code ${exitCode}.`
  return { output, fault: denied ? `${ending} The conversation's sandbox denied it.` : ending }
}

export async function runCommand(run: Run, command: string): Promise<Observation> {
  run.signal.throwIfAborted()
  const result = await run.shell(command)
  // A command that was killed by a stop has not failed.
  if (result.exitCode !== 0) run.signal.throwIfAborted()
  return observe(result)
}

function expecting({ output, fault }: Observation, expect: string): Observation {
  const isMet = expect === 'ok' || holdsWords(output, expect)
  return { output, fault: fault ?? (isMet ? undefined : `The output does not contain "${expect}".`) }
}

/** `expect` is either the status itself, or words in the body of a successful reply. */
function judgeReply(status: string, output: string, expect: string): Observation {
  const expectsStatus = STATUS.test(expect)
  const isRight = expectsStatus ? status === expect : status.startsWith('2')
  return expecting({ output, fault: isRight ? undefined : `HTTP status ${status}.` }, expectsStatus ? 'ok' : expect)
}

async function request(run: Run, url: string, expect: string): Promise<Observation> {
  const signal = AbortSignal.any([run.signal, AbortSignal.timeout(run.timeoutMs)])
  try {
    const response = await fetch(url, { signal, redirect: /^3\d\d$/.test(expect) ? 'manual' : 'follow' })
    let body = ''
    for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      body += chunk
      if (body.length > MAX_BODY_CHARS) break
    }
    return judgeReply(String(response.status), body, expect)
  } catch (error) {
    run.signal.throwIfAborted()
    return { output: '', fault: `No reply: ${causeOf((error instanceof Error && error.cause) || error)}` }
  }
}

async function runCurl(run: Run, { command, expect }: Check): Promise<Observation> {
  const seen = await runCommand(run, run.dialect === 'bash' ? CURL_WITH_STATUS + command : command)
  if (seen.fault) return seen
  // A command with a -w of its own replaces ours, nearly always to print the status.
  const reported = [...seen.output.matchAll(/^HTTP status (\d{3})$/gm)].at(-1)
  const status = (reported ?? /^(\d{3})$/m.exec(seen.output))?.[1]
  if (status) return judgeReply(status, seen.output, expect)
  return { ...seen, fault: 'The HTTP status could not be read. Give the URL alone, or use a check of kind "command".' }
}

async function askUser(run: Run, subject: string, check: Check | undefined): Promise<Observation> {
  const detail = [subject, check?.command, check?.expect === 'ok' ? '' : check?.expect].filter(Boolean).join('\n')
  const answer = await run.ask(wording.wasAchieved, fenced(detail))
  return answer === 'approved'
    ? { output: 'The user confirmed it.', fault: undefined }
    : { output: '', fault: REFUSALS[answer] }
}

async function runMachineCheck(run: Run, check: Check): Promise<Observation> {
  const url = urlOf(check)
  if (url) return request(run, url, check.expect)
  if (check.kind === 'http' && /\bcurl\b/.test(check.command)) return runCurl(run, check)
  return expecting(await runCommand(run, check.command), check.expect)
}

/** `subject` is what the user is asked about when no machine can tell. */
export async function runCheck(run: Run, check: Check | undefined, subject: string): Promise<CheckResult> {
  const byMachine = check && isMachineCheck(check)
  const seen = await (byMachine ? runMachineCheck(run, check) : askUser(run, subject, check))
  const label = byMachine ? `${clip(check.command, SHOWN_CHARS)} (expect: ${check.expect})` : 'asked the user'
  return { check: label, passed: !seen.fault, output: shown(seen) }
}
