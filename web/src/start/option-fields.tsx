import { Link } from 'wouter'
import { interviewKinds, limits, personas, seniorities } from '../../../src/examiner/choices.ts'
import type { ExaminerKind } from '../../../src/examiner/question.ts'
import { languages } from '../../../src/text/language.ts'
import { useSettings } from '../api/settings.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { Choice } from '../ui/choice.tsx'
import { SelectField } from '../ui/field.tsx'
import type { StartDraft } from './start-draft.ts'
import { useStrings } from './strings.ts'

const questionCounts = Array.from({ length: limits.questions }, (_, index) => index + 1)

export function OptionFields({
  draft,
  onChange,
}: {
  draft: StartDraft
  onChange: (change: Partial<StartDraft>) => void
}) {
  const t = useStrings()
  return (
    <fieldset className="grid min-w-0 grid-cols-2 gap-4 md:grid-cols-5">
      <legend className="sr-only">{t('options')}</legend>
      <SelectField
        label={t('kind')}
        value={draft.kind}
        values={interviewKinds}
        nameOf={(kind) => t(`kind.${kind}`)}
        onChange={(kind) => onChange({ kind })}
      />
      <SelectField
        label={t('seniority')}
        value={draft.seniority}
        values={seniorities}
        nameOf={(seniority) => t(`seniority.${seniority}`)}
        onChange={(seniority) => onChange({ seniority })}
      />
      <SelectField
        label={t('persona')}
        value={draft.persona}
        values={personas}
        nameOf={(persona) => t(`persona.${persona}`)}
        onChange={(persona) => onChange({ persona })}
      />
      <SelectField
        label={t('questionCount')}
        value={draft.questionCount}
        values={questionCounts}
        nameOf={String}
        onChange={(questionCount) => onChange({ questionCount })}
      />
      <div className="max-md:col-span-2">
        <SelectField
          label={t('language')}
          value={draft.language}
          values={['auto', ...languages]}
          nameOf={(language) => t(`language.${language}`)}
          onChange={(language) => onChange({ language })}
        />
      </div>
      <label className="col-span-full flex w-fit cursor-pointer items-center gap-2.5 text-sm">
        <input
          type="checkbox"
          className="size-4 shrink-0"
          checked={draft.warmUp}
          onChange={(event) => onChange({ warmUp: event.target.checked })}
        />
        {t('warmUp')}
      </label>
    </fieldset>
  )
}

export function ExaminerField({ value, onChange }: { value: ExaminerKind; onChange: (value: ExaminerKind) => void }) {
  const t = useStrings()
  const common = useCommonStrings()
  const model = useSettings().examiner
  return (
    <fieldset className="grid min-w-0 gap-3 md:grid-cols-2">
      <legend className="mb-1 text-sm font-medium">{t('examiner')}</legend>
      <Choice
        name="examiner"
        title={common('examiner.builtin')}
        checked={value === 'builtin'}
        onChange={() => onChange('builtin')}
      >
        {t('builtinHint')}
      </Choice>
      <Choice
        name="examiner"
        title={model ? `${common('examiner.model')} · ${model}` : common('examiner.model')}
        checked={value === 'model'}
        disabled={!model}
        onChange={() => onChange('model')}
      >
        {t('modelHint')}{' '}
        {!model && (
          <Link href="/settings" className="link whitespace-nowrap">
            {t('setUpModel')}
          </Link>
        )}
      </Choice>
    </fieldset>
  )
}
