import { Page } from '../ui/page.tsx'
import { useStrings } from './strings.ts'
import { TopicDrillForm } from './topic-drill.tsx'

export default function DrillPage() {
  const t = useStrings()
  return (
    <Page title={t('topicDrill')} lead={t('topicDrillLead')} isNarrow>
      <TopicDrillForm />
    </Page>
  )
}
