import type { ComponentProps, ReactNode } from 'react'

/** One radio button of a group, drawn as a card. */
export function Choice({
  title,
  children,
  ...input
}: ComponentProps<'input'> & { title: string; children?: ReactNode }) {
  return (
    <label className="flex min-w-0 gap-3 rounded-lg border px-3.5 py-2.5 text-sm has-checked:border-accent has-checked:bg-accent-soft has-enabled:cursor-pointer">
      <input type="radio" className="mt-[0.2rem] size-4 shrink-0" {...input} />
      <span className="min-w-0">
        <span className="block font-medium wrap-anywhere">{title}</span>
        {children && <span className="block text-muted">{children}</span>}
      </span>
    </label>
  )
}
