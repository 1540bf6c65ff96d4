import { Upload } from 'lucide-react'
import { useRef, useState } from 'react'
import { changesOf } from '../../../src/library/wording.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Bar } from '../ui/bar.tsx'
import { Button } from '../ui/button.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { TextField } from '../ui/field.tsx'
import { Notice } from '../ui/notice.tsx'
import { useStrings } from './strings.ts'
import type { Importing, Outcome } from './use-import.ts'

export function AddPanel({ importing: { add, stop, progress, outcomes } }: { importing: Importing }) {
  const t = useStrings()
  const picker = useRef<HTMLInputElement>(null)
  const [path, setPath] = useState('')
  return (
    <div className="space-y-3">
      <div
        className="card space-y-5 p-4 sm:p-5"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault()
          add([...event.dataTransfer.files])
        }}
      >
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <Button look="primary" icon={Upload} disabled={progress !== null} onClick={() => picker.current?.click()}>
            {t('choose')}
          </Button>
          <p className="grow basis-64 text-sm text-muted">{t('drop')}</p>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            aria-label={t('choose')}
            onChange={({ target }) => {
              add([...(target.files ?? [])])
              // Otherwise choosing the same file again is no change.
              target.value = ''
            }}
          />
        </div>
        <form
          className="grid grid-cols-[1fr_auto] items-start gap-2 border-t pt-4"
          onSubmit={(event) => {
            event.preventDefault()
            add([path])
          }}
        >
          <TextField
            label={t('path')}
            hint={t('pathHint')}
            placeholder="~/notes"
            required
            spellCheck={false}
            value={path}
            onChange={setPath}
          />
          <Button type="submit" className="mt-[1.65rem]" disabled={progress !== null}>
            {t('add')}
          </Button>
        </form>
      </div>
      {progress && (
        <div className="flex items-center gap-4">
          <div className="min-w-0 grow space-y-1.5">
            <output className="block text-sm wrap-anywhere text-muted">{t('adding', progress)}</output>
            <Bar percent={progress.percent} />
          </div>
          <Button size="small" onClick={stop}>
            {t('stop')}
          </Button>
        </div>
      )}
      {outcomes.map((outcome, index) => (
        <OutcomeNotice key={index} outcome={outcome} />
      ))}
    </div>
  )
}

function OutcomeNotice({ outcome }: { outcome: Outcome }) {
  const t = useStrings()
  const language = useLanguage()
  const name = <span className="mr-2 font-medium">{outcome.name}</span>
  if ('problem' in outcome) {
    return (
      <Notice tone={outcome.problem ? 'danger' : 'neutral'} announce="alert">
        {name} {outcome.problem?.message[language] ?? t('stopped')}
      </Notice>
    )
  }
  const { failed, warnings } = outcome.result
  const notices = [...failed, ...warnings]
  return (
    <Notice tone={failed.length > 0 ? 'warn' : 'good'} announce="status">
      {name} {changesOf(outcome.result)[language]}
      {notices.length > 0 && (
        <Disclosure summary={t('notices', { count: notices.length })} open={notices.length <= 3}>
          <ul className="space-y-2">
            {notices.map(({ file, code, message }) => (
              <li key={file + code}>
                <span className="block font-medium">{file}</span>
                {message[language]}
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </Notice>
  )
}
