import { ChevronDown } from 'lucide-react'
import { useId, type ComponentProps, type ReactNode } from 'react'

interface FieldProps {
  label: string
  hint?: string
  children: (control: { id: string; 'aria-describedby'?: string }) => ReactNode
}

function Field({ label, hint, children }: FieldProps) {
  const id = useId()
  return (
    <div className="min-w-0 space-y-1">
      <label htmlFor={id} className="block text-sm font-medium">
        {label}
      </label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  )
}

type Labelled = Omit<FieldProps, 'children'>

interface TextFieldProps extends Labelled, Omit<ComponentProps<'input'>, 'onChange'> {
  onChange: (value: string) => void
}

export function TextField({ label, hint, onChange, ...input }: TextFieldProps) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input className="control" onChange={(event) => onChange(event.target.value)} {...control} {...input} />
      )}
    </Field>
  )
}

interface TextAreaFieldProps extends Labelled, Omit<ComponentProps<'textarea'>, 'onChange'> {
  onChange?: (value: string) => void
}

/** Grows with its text. */
export function TextAreaField({ label, hint, onChange, ...area }: TextAreaFieldProps) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <textarea
          rows={3}
          className="control block field-sizing-content h-auto! max-h-80 min-h-16 py-2"
          onChange={(event) => onChange?.(event.target.value)}
          {...control}
          {...area}
        />
      )}
    </Field>
  )
}

interface SelectFieldProps<Value> extends Labelled {
  value: Value
  values: readonly Value[]
  nameOf: (value: Value) => string
  onChange: (value: Value) => void
}

export function SelectField<Value extends string | number>({
  label,
  hint,
  value,
  values,
  nameOf,
  onChange,
}: SelectFieldProps<Value>) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div className="relative">
          <select
            className="control appearance-none truncate pr-8"
            value={value}
            onChange={(event) => onChange(values[event.target.selectedIndex] ?? value)}
            {...control}
          >
            {values.map((option) => (
              <option key={option} value={option}>
                {nameOf(option)}
              </option>
            ))}
          </select>
          <ChevronDown
            aria-hidden
            className="pointer-events-none absolute inset-y-0 right-2.5 my-auto size-4 text-muted"
          />
        </div>
      )}
    </Field>
  )
}
