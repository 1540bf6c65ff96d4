import { clsx } from 'clsx'
import { LoaderCircle, type LucideIcon } from 'lucide-react'
import type { ComponentProps } from 'react'

const looks = {
  primary: 'bg-accent text-on-accent hover:brightness-110',
  plain: 'border border-edge bg-card hover:bg-wash',
  quiet: 'text-muted hover:bg-wash hover:text-ink',
  danger: 'bg-danger text-card hover:brightness-110',
}
const sizes = {
  small: 'min-h-9 gap-1.5 px-2.5 text-sm',
  medium: 'min-h-10 gap-2 px-4 text-sm',
  large: 'min-h-11 gap-2 px-5 text-base',
}

/** For links that look like buttons. */
export function buttonClass(look: keyof typeof looks = 'plain', size: keyof typeof sizes = 'medium'): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center rounded-lg font-medium whitespace-nowrap transition-colors',
    'aria-disabled:cursor-default aria-disabled:opacity-50 print:hidden',
    looks[look],
    sizes[size],
  )
}

interface ButtonProps extends ComponentProps<'button'> {
  look?: keyof typeof looks
  size?: keyof typeof sizes
  icon?: LucideIcon
  isBusy?: boolean
}

/** A disabled or busy button stays focusable, so that a keyboard user keeps their place. */
export function Button({ look, size, icon, isBusy, disabled, onClick, className, children, ...rest }: ButtonProps) {
  const Icon = isBusy ? LoaderCircle : icon
  const isInert = disabled || isBusy
  return (
    <button
      type="button"
      aria-disabled={isInert}
      onClick={isInert ? (event) => event.preventDefault() : onClick}
      className={clsx(buttonClass(look, size), className)}
      {...rest}
    >
      {Icon && <Icon aria-hidden className={clsx('size-4', isBusy && 'animate-spin')} />}
      {children}
    </button>
  )
}
