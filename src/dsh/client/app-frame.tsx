import { useEffect, useRef, useState } from 'react'
import type { Bilingual, Language } from '../../text/language.ts'
import { basePath, type SignIn } from '../address.ts'

interface AppFrameProps {
  askHost: () => Promise<SignIn>
  /** The hash of the page to start on. */
  route: string
  language: Language
  theme: 'light' | 'dark'
}

const noAnswer: Bilingual = {
  en: 'DSH did not answer. Check that it is running, then close this and open it again.',
  zh: 'DSH 没有响应。请确认它仍在运行，然后关闭并重新打开此窗口。',
}

/** Trades the token for the app's cookie, so that it never stands in a page's address. Gives the problem, if any. */
async function signIn(askHost: AppFrameProps['askHost']): Promise<Bilingual | null> {
  try {
    const reply = await askHost()
    if ('problem' in reply) return reply.problem
    await fetch(`${basePath}/?${new URLSearchParams(reply)}`, { redirect: 'manual' })
    return null
  } catch {
    return noAnswer
  }
}

export function AppFrame({ askHost, route, language, theme }: AppFrameProps) {
  const frame = useRef<HTMLIFrameElement>(null)
  const [problem, setProblem] = useState<Bilingual | null>(null)

  useEffect(() => {
    let isCurrent = true
    async function load() {
      const failure = await signIn(askHost)
      if (!isCurrent) return
      setProblem(failure)
      const page = frame.current?.contentWindow?.location
      const search = `?lang=${language}&theme=${theme}`
      // The app reads both as it loads. Its route is in the hash, and its drafts are stored.
      if (!failure && page && page.search !== search) page.replace(`${basePath}/${search}${page.hash || route}`)
    }
    void load()
    return () => {
      isCurrent = false
    }
  }, [askHost, route, language, theme])

  return (
    <>
      {problem && <p role="alert">{problem[language]}</p>}
      <iframe ref={frame} title="Viva" />
    </>
  )
}
