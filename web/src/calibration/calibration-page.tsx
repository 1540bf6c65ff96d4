import { Page, Section } from '../ui/page.tsx'
import { AgreementView } from './agreement-view.tsx'
import { Packets } from './packets.tsx'
import { useStrings } from './strings.ts'

export default function CalibrationPage() {
  const t = useStrings()
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Section title={t('packets')}>
        <Packets />
      </Section>
      <Section title={t('agreement')}>
        <AgreementView />
      </Section>
    </Page>
  )
}
