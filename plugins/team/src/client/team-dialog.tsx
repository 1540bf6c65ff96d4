import { useEffect, useState } from 'react'
import { bareTitle, icons } from '../core/roles.ts'
import type { Panel } from '../core/views.ts'
import type { Words } from './wording.ts'

const refreshMs = 1000

/** The latest answer stays on show while the host is unreachable. */
function usePanel(read: () => Promise<Panel>) {
  const [panel, setPanel] = useState<Panel>()
  const [failed, setFailed] = useState(false)
  useEffect(() => {
    let open = true
    const refresh = async () => {
      if (!open) return
      const next = await read().catch(() => undefined)
      if (next) setPanel(next)
      setFailed(!next)
      setTimeout(() => void refresh(), refreshMs)
    }
    void refresh()
    return () => {
      open = false
    }
  }, [read])
  return { panel, failed }
}

interface TreeProps {
  members: Panel['members']
  superior?: string
  words: Words
  onShow: (id: string) => void
}

function Tree({ members, superior, words, onShow }: TreeProps) {
  const level = members.filter((member) => member.superior === superior)
  if (level.length === 0) return null
  return (
    <ul>
      {level.map(({ id, role, title, activity, unread }) => (
        <li key={id}>
          <button type="button" className="member" onClick={() => onShow(id)}>
            <span aria-hidden>{icons[role]}</span>
            <span className="title">{title}</span>
            <small className="role">{words.roles[role]}</small>
            {unread > 0 && <small className="unread">{words.unreadCount(unread)}</small>}
            <small className="activity" data-activity={activity}>
              {words.activities[activity]}
            </small>
          </button>
          <Tree members={members} superior={id} words={words} onShow={onShow} />
        </li>
      ))}
    </ul>
  )
}

function Letters({ letters, words }: { letters: Panel['letters']; words: Words }) {
  if (letters.length === 0) return <p className="note">{words.noLetters}</p>
  return (
    <ol>
      {letters.map(({ id, kind, fromTitle, toTitle, text, at, unread }) => (
        <li key={id}>
          <div className="address">
            <span className="title">{`${bareTitle(fromTitle)} → ${bareTitle(toTitle)}`}</span>
            <small>{words.kinds[kind]}</small>
            {unread && <small className="unread">{words.unread}</small>}
            <time dateTime={new Date(at).toISOString()}>{words.time(at)}</time>
          </div>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  )
}

interface DialogProps extends Pick<TreeProps, 'words' | 'onShow'> {
  read: () => Promise<Panel>
  onClose: () => void
}

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal()

export function TeamDialog({ read, words, onShow, onClose }: DialogProps) {
  const { panel, failed } = usePanel(read)
  const isEmpty = panel?.members.length === 0 && panel.letters.length === 0
  return (
    <dialog ref={showModal} className="viva-team" aria-label={words.teams} closedby="any" onClose={onClose}>
      <form method="dialog">
        <h2>{words.teams}</h2>
        <button aria-label={words.close}>✕</button>
      </form>
      {failed && <p role="alert">{words.unreachable}</p>}
      {!panel && !failed && <p className="note">{words.loading}</p>}
      {isEmpty && <p className="note">{words.noTeams}</p>}
      {panel && !isEmpty && (
        <div className="columns">
          <section aria-label={words.members}>
            <h3>{words.members}</h3>
            <Tree members={panel.members} words={words} onShow={onShow} />
          </section>
          <section aria-label={words.letters}>
            <h3>{words.letters}</h3>
            <Letters letters={panel.letters} words={words} />
          </section>
        </div>
      )}
    </dialog>
  )
}
