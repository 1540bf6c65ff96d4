import { useState } from 'react'
import {
  addSidebarEntry,
  hostReader,
  pageServices,
  showConversation,
  usePageLanguage,
} from '../../../host/src/client/page.ts'
import type { Context } from '../../../host/src/context.ts'
import type { Panel } from '../core/views.ts'
import { styles } from './styles.ts'
import { TeamDialog } from './team-dialog.tsx'
import { wording } from './wording.ts'

export const inject = pageServices

export function apply(ctx: Context): void {
  const read = hostReader<Panel>(ctx, 'viva-team')

  function TeamEntry({ wide }: { wide: boolean }) {
    const [open, setOpen] = useState(false)
    const words = wording[usePageLanguage(ctx)]
    const show = (id: string) => {
      setOpen(false)
      showConversation(ctx, id)
    }
    return (
      <>
        <style>{styles}</style>
        <button
          type="button"
          className="viva-team-entry"
          data-wide={wide}
          aria-label={words.teams}
          onClick={() => setOpen(true)}
        >
          <svg
            viewBox="0 0 16 16"
            width="16"
            height="16"
            fill="none"
            stroke="currentColor"
            strokeWidth="1.3"
            aria-hidden
          >
            <circle cx="8" cy="3.2" r="2" />
            <circle cx="3" cy="12.8" r="2" />
            <circle cx="13" cy="12.8" r="2" />
            <path d="M8 5.2V8M3 10.8V8h10v2.8" />
          </svg>
          {wide && words.teams}
        </button>
        {open && <TeamDialog read={read} words={words} onShow={show} onClose={() => setOpen(false)} />}
      </>
    )
  }

  addSidebarEntry(ctx, 'viva-team', TeamEntry)
}
