import { useState } from 'react'
import {
  addSidebarEntry,
  hostReader,
  pageServices,
  showConversation,
  usePageLanguage,
} from '../../../host/src/client/page.ts'
import { SidebarButton } from '../../../host/src/client/sidebar-button.tsx'
import type { Context } from '../../../host/src/context.ts'
import type { Panel } from '../core/views.ts'
import { styles } from './styles.ts'
import { TeamDialog } from './team-dialog.tsx'
import { wording } from './wording.ts'

export const inject = pageServices

const ring = 'a2 2 0 1 0 0 4 2 2 0 1 0 0-4'
const icon = `M8 1.2${ring}M3 10.8${ring}M13 10.8${ring}M8 5.2V8M3 10.8V8h10v2.8`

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
        <SidebarButton label={words.teams} icon={icon} wide={wide} onClick={() => setOpen(true)} />
        {open && <TeamDialog read={read} words={words} onShow={show} onClose={() => setOpen(false)} />}
      </>
    )
  }

  addSidebarEntry(ctx, { id: 'viva-team', order: 11 }, TeamEntry)
}
