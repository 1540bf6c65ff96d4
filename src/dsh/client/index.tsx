// The browser half: an entry in DSH's sidebar that opens the app.
import { useRef, useState } from 'react'
import { addSidebarEntry, hostReader, pageServices, usePageLanguage } from '../../../plugins/host/src/client/page.ts'
import { Icon, SidebarButton } from '../../../plugins/host/src/client/sidebar-button.tsx'
import { usePageTheme } from '../../../plugins/host/src/client/theme.ts'
import type { Context } from '../../../plugins/host/src/context.ts'
import { signInChannel, type SignIn } from '../address.ts'
import { AppFrame } from './app-frame.tsx'
import { styles } from './styles.ts'

export const inject = pageServices

const wording = {
  en: { entry: 'Interview', title: 'Viva interview', close: 'Close' },
  zh: { entry: '模拟面试', title: 'Viva 模拟面试', close: '关闭' },
}

const icon =
  'M3.5 2h9a2 2 0 0 1 2 2v5.5a2 2 0 0 1-2 2H8l-3.5 3v-3h-1a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2ZM5.7 4.8 8 9l2.3-4.2'

export function apply(ctx: Context): void {
  const askHost = hostReader<SignIn>(ctx, signInChannel)

  function VivaEntry({ wide }: { wide: boolean }) {
    const dialog = useRef<HTMLDialogElement>(null)
    // The app loads at each opening, so that it names the model that DSH has now. It returns to the same page.
    const [isOpen, setIsOpen] = useState(false)
    const [route, setRoute] = useState('')
    const language = usePageLanguage(ctx)
    const theme = usePageTheme(ctx)
    const words = wording[language]
    function open() {
      setIsOpen(true)
      dialog.current?.showModal()
    }
    function close() {
      setRoute(dialog.current?.querySelector('iframe')?.contentWindow?.location.hash ?? '')
      setIsOpen(false)
    }
    return (
      <>
        <style>{styles}</style>
        <SidebarButton label={words.entry} icon={icon} wide={wide} onClick={open} />
        <dialog ref={dialog} className="viva-window" aria-label={words.title} onClose={close}>
          <form method="dialog">
            {words.title}
            <button aria-label={words.close}>
              <Icon path="m3 3 10 10M13 3 3 13" />
            </button>
          </form>
          {isOpen && <AppFrame askHost={askHost} route={route} language={language} theme={theme} />}
        </dialog>
      </>
    )
  }

  addSidebarEntry(ctx, { id: 'viva', order: 10 }, VivaEntry)
}
