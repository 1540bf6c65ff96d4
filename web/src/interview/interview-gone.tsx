import { SearchX } from 'lucide-react'
import { Link } from 'wouter'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { buttonClass } from '../ui/button.tsx'
import { EmptyState } from '../ui/page.tsx'
import { useStrings } from './strings.ts'

export function InterviewGone() {
  const t = useStrings()
  const common = useCommonStrings()
  return (
    <EmptyState icon={SearchX} title={t('goneTitle')}>
      <p>{t('goneBody')}</p>
      <Link href="/new" className={buttonClass('primary')}>
        {common('newInterview')}
      </Link>
    </EmptyState>
  )
}
