import { clsx } from 'clsx'
import { BriefcaseBusiness, FileText, Upload } from 'lucide-react'
import { useRef } from 'react'
import { lazyPage } from '../app/lazy-page.tsx'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { Waiting } from '../ui/waiting.tsx'
import type { DocumentDraft } from './start-draft.ts'
import { useStrings } from './strings.ts'
import type { DocumentName } from './use-file-drop.ts'
import type { FileReading } from './use-file-reader.ts'

const JobPreview = lazyPage(() => import('./job-preview.tsx'))

interface DocumentFieldProps {
  name: DocumentName
  document: DocumentDraft
  reading: FileReading
  isDropTarget: boolean
  isMissing: boolean
  onChange: (document: DocumentDraft) => void
}

export function DocumentField({ name, document, reading, isDropTarget, isMissing, onChange }: DocumentFieldProps) {
  const t = useStrings()
  const picker = useRef<HTMLInputElement>(null)
  const Icon = name === 'resume' ? FileText : BriefcaseBusiness
  return (
    <div data-document={name} className="min-w-0 space-y-2">
      <div
        className={clsx(
          'card outline-accent has-[textarea:focus]:outline-2',
          isDropTarget && 'outline-2 outline-dashed',
        )}
      >
        <div className="flex items-center gap-2 border-b py-2 pr-2 pl-4">
          <Icon aria-hidden className="size-4 text-accent" />
          <label htmlFor={name} className="grow font-semibold">
            {t(name)}
          </label>
          <Button size="small" icon={Upload} title={t(`${name}.choose`)} onClick={() => picker.current?.click()}>
            {t('choose')}
          </Button>
          <input
            ref={picker}
            type="file"
            hidden
            aria-label={t(`${name}.choose`)}
            onChange={({ target }) => {
              reading.read(target.files)
              // Otherwise choosing the same file again is no change.
              target.value = ''
            }}
          />
        </div>
        <textarea
          id={name}
          value={document.text}
          placeholder={t(`${name}.placeholder`)}
          readOnly={reading.fileName !== null}
          aria-invalid={isMissing}
          spellCheck={false}
          onChange={({ target: { value: text } }) => {
            reading.cancel()
            onChange(text ? { ...document, text, isSample: false } : { text })
          }}
          className="block h-80 min-h-24 w-full resize-y rounded-b-xl p-4 outline-none placeholder:text-muted placeholder-shown:h-32 sm:text-sm sm:placeholder-shown:h-44"
        />
      </div>
      {isMissing && (
        <Notice tone="danger" announce="alert">
          {t(`${name}.missing`)}
        </Notice>
      )}
      <ReadingStatus document={document} reading={reading} />
      {name === 'job' && <JobPreview text={document.text} />}
    </div>
  )
}

function ReadingStatus({ document, reading }: Pick<DocumentFieldProps, 'document' | 'reading'>) {
  const t = useStrings()
  const common = useCommonStrings()
  const language = useLanguage()
  if (reading.fileName !== null) {
    return (
      <div className="flex items-center justify-between gap-2 pl-1 wrap-anywhere">
        <Waiting>
          {reading.progress ? t('recognising', reading.progress) : t('reading', { name: reading.fileName })}
        </Waiting>
        <Button look="quiet" size="small" onClick={() => reading.cancel()}>
          {common('cancel')}
        </Button>
      </div>
    )
  }
  return (
    <>
      <ErrorNotice error={reading.error} />
      {document.fileName && (
        <Notice tone="good" announce="status">
          {t('wasRead', { name: document.fileName })}
        </Notice>
      )}
      {document.warnings?.map(({ message }) => (
        <Notice key={message.en} tone="warn" announce="status">
          {message[language]}
        </Notice>
      ))}
    </>
  )
}
