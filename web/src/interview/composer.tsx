import { ArrowUp } from 'lucide-react'
import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { limits } from '../../../src/examiner/choices.ts'
import { Button } from '../ui/button.tsx'
import { useStrings } from './strings.ts'

/** A touch keyboard has no Shift+Enter, and would cover the question if it opened unasked. */
const hasTouchKeyboard = () => matchMedia('(pointer: coarse)').matches

/** Safari ends the composition before the Enter that confirms it arrives; only its `keyCode` gives it away. */
const belongsToInputMethod = (event: KeyboardEvent) => event.nativeEvent.isComposing || event.keyCode === 229

interface ComposerProps {
  text: string
  isMyTurn: boolean
  isSending: boolean
  onChange: (text: string) => void
  onSend: () => void
  /** Further buttons. */
  children: ReactNode
}

export function Composer({ text, isMyTurn, isSending, onChange, onSend, children }: ComposerProps) {
  const t = useStrings()
  const field = useRef<HTMLTextAreaElement>(null)
  const hintId = useId()
  const isTooLong = text.length > limits.answer
  const canSend = isMyTurn && !isSending && text.trim() !== ''

  useEffect(() => {
    if (isMyTurn && !isSending && !hasTouchKeyboard()) field.current?.focus({ preventScroll: true })
  }, [isMyTurn, isSending])

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || belongsToInputMethod(event) || hasTouchKeyboard()) return
    event.preventDefault()
    if (canSend) onSend()
  }

  return (
    <div className="card border-edge shadow-sm -outline-offset-1 outline-accent has-[textarea:focus]:outline-2">
      <textarea
        ref={field}
        aria-label={t('answer')}
        aria-describedby={hintId}
        placeholder={t('placeholder')}
        rows={4}
        value={text}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={sendOnEnter}
        className="block field-sizing-content max-h-[35dvh] min-h-20 w-full resize-none px-4 pt-3 outline-none placeholder:text-muted"
      />
      <div className="flex flex-row-reverse flex-wrap items-center gap-x-3 p-2">
        <Button look="primary" icon={ArrowUp} isBusy={isSending} disabled={!canSend} onClick={onSend}>
          {t('send')}
        </Button>
        <p
          id={hintId}
          className={isTooLong ? 'text-xs text-danger' : 'text-xs text-muted max-sm:hidden pointer-coarse:hidden'}
        >
          {isTooLong ? t('tooLong', { length: text.length, limit: limits.answer }) : t('keys')}
        </p>
        <div className="mr-auto flex">{children}</div>
      </div>
    </div>
  )
}
