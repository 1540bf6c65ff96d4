import { roles } from '../../../src/model/model.ts'
import { presets } from '../../../src/model/presets.ts'
import type { ModelSettings } from '../../../src/model/settings-schema.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { Disclosure } from '../ui/disclosure.tsx'
import { TextField } from '../ui/field.tsx'
import { useStrings } from './strings.ts'

export function AdvancedFields({
  form,
  onChange,
}: {
  form: ModelSettings
  onChange: (change: Partial<ModelSettings>) => void
}) {
  const t = useStrings()
  const common = useCommonStrings()
  return (
    <Disclosure summary={<span className="font-medium">{t('advanced')}</span>}>
      <div className="mt-2 grid gap-4 sm:grid-cols-3">
        {(['contextTokens', 'slots', 'timeoutSeconds'] as const).map((name) => (
          <TextField
            key={name}
            label={t(name)}
            inputMode="numeric"
            value={form[name] ?? ''}
            placeholder={name === 'timeoutSeconds' ? undefined : String(presets[form.preset][name])}
            onChange={(value) => onChange({ [name]: Number(value.replaceAll(/\D/g, '')) || undefined })}
          />
        ))}
      </div>
      <fieldset className="mt-4 grid gap-4 sm:grid-cols-2">
        <legend className="mb-2 text-sm text-muted">{t('roleModels')}</legend>
        {roles.map((role) => (
          <TextField
            key={role}
            label={common(`role.${role}`)}
            value={form.roleModels[role] ?? ''}
            placeholder={form.model}
            spellCheck={false}
            onChange={(model) => onChange({ roleModels: { ...form.roleModels, [role]: model || undefined } })}
          />
        ))}
      </fieldset>
    </Disclosure>
  )
}
