import { useQuery } from '@tanstack/react-query'
import { Printer } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, Redirect, useParams } from 'wouter'
import type { Sheet } from '../../../src/coaching/views.ts'
import { hasStatus } from '../api/request.ts'
import { languageTag } from '../i18n/i18n.ts'
import { Button, buttonClass } from '../ui/button.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Page, Section } from '../ui/page.tsx'
import { coachingQuery, questionPath, targetPath } from './api.ts'
import { useStrings } from './strings.ts'
import { useCountdown } from './target-controls.tsx'

export default function SheetPage() {
  const { targetId } = useParams<{ targetId: string }>()
  const query = useQuery(coachingQuery<Sheet>(`${targetPath(targetId)}/sheet`))
  if (hasStatus(query.error, 404)) return <Redirect href="/progress" replace />
  return <Loaded query={query}>{(sheet) => <SheetView sheet={sheet} />}</Loaded>
}

const LIST = 'space-y-1 pl-5 marker:text-muted'

function SheetView({ sheet }: { sheet: Sheet }) {
  const t = useStrings()
  const { target, stories, weakSpots, habits, likelyQuestions } = sheet
  const lang = languageTag(sheet.language)
  const actions = (
    <>
      <Link href={`/progress/${target.id}`} className={buttonClass()}>
        {t('map')}
      </Link>
      <Button look="primary" icon={Printer} onClick={() => print()}>
        {t('print')}
      </Button>
    </>
  )
  const lead = [target.title, useCountdown(target)].filter(Boolean).join(' · ')
  return (
    <div className="print:[&_h1]:text-xl print:[&_header_div]:mt-0 print:[&_header_div]:max-w-none print:[&_header_div]:text-sm">
      <Page title={t('sheet')} lead={lead} actions={actions} isNarrow>
        <div className="card space-y-7 p-4 text-sm wrap-anywhere sm:p-8 print:-mt-5 print:space-y-3 print:border-0 print:p-0 print:text-[11px] print:leading-tight">
          <Part title={t('stories')} empty={stories.length === 0 && t('noStories')}>
            {stories.map((story) => (
              <div key={questionPath(story)} lang={lang} className="border-l-2 border-accent pl-3">
                <h3 className="font-semibold">
                  <Link href={`/${questionPath(story)}`} className="hover:underline">
                    {story.about}
                  </Link>
                </h3>
                <p>{story.sentences.join(sheet.language === 'zh' ? '' : ' ')}</p>
              </div>
            ))}
          </Part>
          <Part title={t('weakSpots')} empty={weakSpots.length + habits.length === 0 && t('noWeakSpots')}>
            <div lang={lang} className="grid gap-x-6 gap-y-3 sm:grid-cols-2 print:grid-cols-2">
              {weakSpots.map((spot) => (
                <div key={questionPath(spot)} className="border-l-2 border-warn pl-3">
                  <h3 className="font-semibold">
                    <Link href={`/${questionPath(spot)}`} className="hover:underline">
                      {spot.about}
                    </Link>
                  </h3>
                  <ul className={`list-disc print:space-y-0 ${LIST}`}>
                    {spot.remember.map((point) => (
                      <li key={point}>{point}</li>
                    ))}
                  </ul>
                </div>
              ))}
            </div>
            {habits.length > 0 && (
              <p>
                <strong className="font-semibold">{t('habits')}</strong> <span lang={lang}>{habits.join(' ')}</span>
              </p>
            )}
          </Part>
          <Part title={t('likely')} empty={false}>
            <ol lang={lang} className={`list-decimal ${LIST}`}>
              {likelyQuestions.map((question, index) => (
                <li key={index}>{question}</li>
              ))}
            </ol>
          </Part>
          {sheet.isUnchecked && <p className="text-xs text-muted">{t('unchecked')}</p>}
        </div>
      </Page>
    </div>
  )
}

function Part({ title, empty, children }: { title: string; empty: string | false; children: ReactNode }) {
  return (
    <Section title={title} className="print:space-y-1.5 print:[&_h2]:text-base">
      {empty ? <p className="text-muted">{empty}</p> : children}
    </Section>
  )
}
