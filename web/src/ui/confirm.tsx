import { createContext, use, useCallback, useState, type ReactNode } from 'react'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'

interface Question {
  title: string
  body: string
  /** The label of the button that says yes. */
  action: string
  isDestructive?: boolean
}

const ConfirmContext = createContext((_question: Question) => Promise.resolve(false))

/** Asks in a dialog, and resolves to whether the user said yes. */
export const useConfirm = () => use(ConfirmContext)

export function ConfirmProvider({ children }: { children: ReactNode }) {
  const t = useCommonStrings()
  const [open, setOpen] = useState<Question & { resolve: (isYes: boolean) => void }>()
  const confirm = useCallback(
    (question: Question) => new Promise<boolean>((resolve) => setOpen({ ...question, resolve })),
    [],
  )

  function close(value: string) {
    open?.resolve(value === 'yes')
    setOpen(undefined)
  }

  return (
    <ConfirmContext value={confirm}>
      {children}
      {open && (
        <Dialog
          title={open.title}
          onClose={close}
          buttons={
            <>
              <Button type="submit">{t('cancel')}</Button>
              <Button type="submit" value="yes" look={open.isDestructive ? 'danger' : 'primary'}>
                {open.action}
              </Button>
            </>
          }
        >
          <p className="verbatim text-muted">{open.body}</p>
        </Dialog>
      )}
    </ConfirmContext>
  )
}
