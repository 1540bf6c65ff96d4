import { useEffect, useId, useRef, type ReactNode } from 'react'

interface DialogProps {
  title: string
  /** Gets the `value` of the submit button that closed it, or an empty string after Escape. */
  onClose: (value: string) => void
  /** Submit buttons. The first gets the focus, unless the content takes it. */
  buttons: ReactNode
  children: ReactNode
}

/** Open for as long as it is mounted. The browser traps the focus and gives it back. */
export function Dialog({ title, onClose, buttons, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null)
  const id = useId()
  useEffect(() => dialog.current?.showModal(), [])
  return (
    <dialog
      ref={dialog}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-body`}
      onClose={(event) => onClose(event.currentTarget.returnValue)}
      className="card m-auto w-[min(30rem,100vw-2rem)] p-6 text-ink shadow-2xl backdrop:bg-[#0009]"
    >
      <h2 id={`${id}-title`} className="font-serif text-xl font-semibold wrap-anywhere">
        {title}
      </h2>
      <div id={`${id}-body`} className="mt-3 text-sm">
        {children}
      </div>
      <form method="dialog" className="mt-6 flex flex-wrap justify-end gap-2">
        {buttons}
      </form>
    </dialog>
  )
}
