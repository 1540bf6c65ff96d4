import { useSettings } from '../api/settings.ts'
import { Button } from '../ui/button.tsx'
import { ExaminerName } from '../ui/examiner-name.tsx'
import { Page, Section } from '../ui/page.tsx'
import { TestResult, useConnectionTest } from './connection-test.tsx'
import { HostRoles } from './host-roles.tsx'
import { Doctor } from './doctor.tsx'
import { ModelForm } from './model-form.tsx'
import { Privacy } from './privacy.tsx'
import { useStrings } from './strings.ts'

export default function SettingsPage() {
  const t = useStrings()
  const { examiner, setBy } = useSettings()
  const inUse = (
    <p className="flex flex-wrap gap-x-2">
      {t('inUse')}
      <span className="font-medium text-ink">
        <ExaminerName examiner={examiner ? 'model' : 'builtin'} model={examiner} />
      </span>
    </p>
  )
  return (
    <Page title={t('title')} lead={inUse} isNarrow>
      <Section title={t('model')}>
        {setBy !== 'host' && <p className="text-sm text-muted">{t('modelLead')}</p>}
        {setBy === 'settings' ? <ModelForm /> : <FixedModel setBy={setBy} />}
      </Section>
      <Doctor key={examiner} />
      <Section title={t('privacy')}>
        <Privacy />
      </Section>
    </Page>
  )
}

function FixedModel({ setBy }: { setBy: 'environment' | 'host' }) {
  const t = useStrings()
  const test = useConnectionTest()
  return (
    <div className="card space-y-4 p-4 text-sm sm:p-5">
      <p>{t(`setBy.${setBy}`)}</p>
      {setBy === 'host' && <HostRoles />}
      <TestResult test={test} />
      <Button isBusy={test.isPending} onClick={() => test.mutate(null)}>
        {t('test')}
      </Button>
    </div>
  )
}
