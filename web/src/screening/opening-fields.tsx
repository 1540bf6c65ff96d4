import { limits, seniorities } from '../../../src/examiner/choices.ts'
import { openingKinds, screeningLimits } from '../../../src/screening/limits.ts'
import { languages } from '../../../src/text/language.ts'
import { useStrings as useStartStrings } from '../start/strings.ts'
import { SelectField, TextField } from '../ui/field.tsx'
import type { OpeningDraft } from './opening-draft.ts'
import { useNewStrings, useStrings } from './strings.ts'

interface FieldsProps {
  draft: OpeningDraft
  onChange: (change: Partial<OpeningDraft>) => void
}

const counts = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index)

export function OpeningOptions({ draft, onChange }: FieldsProps) {
  const t = useNewStrings()
  const screening = useStrings()
  const start = useStartStrings()
  const field = <Name extends keyof OpeningDraft>(name: Name) => ({
    value: draft[name],
    onChange: (value: OpeningDraft[Name]) => onChange({ [name]: value }),
  })
  return (
    <fieldset className="grid min-w-0 grid-cols-2 items-end gap-4 md:grid-cols-3">
      <legend className="sr-only">{start('options')}</legend>
      <SelectField
        label={start('kind')}
        values={openingKinds}
        nameOf={(kind) => start(`kind.${kind}`)}
        {...field('kind')}
      />
      <SelectField
        label={start('seniority')}
        values={seniorities}
        nameOf={(seniority) => start(`seniority.${seniority}`)}
        {...field('seniority')}
      />
      <SelectField
        label={start('language')}
        values={['auto', ...languages]}
        nameOf={(language) => (language === 'auto' ? t('language.auto') : start(`language.${language}`))}
        {...field('language')}
      />
      <SelectField
        label={t('questions')}
        values={counts(1, limits.questions)}
        nameOf={String}
        {...field('questionCount')}
      />
      <SelectField
        label={screening('resumeQuestions')}
        values={counts(0, screeningLimits.resumeQuestions)}
        nameOf={String}
        {...field('resumeQuestions')}
      />
      <SelectField
        label={screening('followUps')}
        values={counts(0, limits.followUps)}
        nameOf={String}
        {...field('followUpLimit')}
      />
    </fieldset>
  )
}

export function PrivacyFields({ draft, onChange }: FieldsProps) {
  const t = useNewStrings()
  const screening = useStrings()
  return (
    <div className="card grid gap-4 p-4 sm:p-5 md:grid-cols-2">
      <TextField
        label={screening('readers')}
        hint={t('readersExample')}
        value={draft.readers}
        required
        maxLength={500}
        onChange={(readers) => onChange({ readers })}
      />
      <TextField
        label={t('retention')}
        hint={t('retentionHint')}
        type="number"
        required
        min={1}
        max={screeningLimits.days}
        value={draft.retentionDays}
        onChange={(retentionDays) => onChange({ retentionDays })}
      />
    </div>
  )
}
