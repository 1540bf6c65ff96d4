import { CircleCheck, Plus } from 'lucide-react'
import { Link } from 'wouter'
import type { Drill, Target, Today } from '../../../src/coaching/views.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { buttonClass } from '../ui/button.tsx'
import { Notice } from '../ui/notice.tsx'
import { Page, Section } from '../ui/page.tsx'
import { questionPath } from './api.ts'
import { dayName } from './day.ts'
import { RetryButton } from './retry-button.tsx'
import { AttemptBadges, StatusBar } from './status.tsx'
import { useStrings } from './strings.ts'
import { TargetControls, useCountdown } from './target-controls.tsx'
import { TopicDrillForm } from './topic-drill.tsx'

const SHOWN_OTHERS = 5

/** The one thing that the page puts forward. */
function nextStepOf({ unfinished, due, targets: [target], counts, hasPractisedToday }: Today) {
  if (target && target.daysLeft !== null && target.daysLeft <= 1) return 'sheet'
  if (unfinished.length > 0) return 'unfinished'
  if (due.length > 0) return 'drill'
  if (!target) return 'first'
  if (hasPractisedToday) return 'rest'
  return counts.untested + counts.weak > 0 ? 'interview' : 'keep'
}

export default function TodayPage({ today }: { today: Today }) {
  const t = useStrings()
  const common = useCommonStrings()
  const [target, ...others] = today.targets
  const countdown = useCountdown(target)
  const step = nextStepOf(today)
  const newInterview = (
    <Link href="/new" className={buttonClass(step === 'first' ? 'primary' : 'plain')}>
      <Plus aria-hidden className="size-4" />
      {common('newInterview')}
    </Link>
  )
  return (
    <Page title={t('today')} lead={[countdown, t(`step.${step}`)].filter(Boolean).join(' ')} actions={newInterview}>
      {today.unfinished.map(({ id, title, practice, answered, questionCount }, index) => (
        <Notice
          key={id}
          action={
            <Link
              href={`/interviews/${id}`}
              className={buttonClass(step === 'unfinished' && index === 0 ? 'primary' : 'plain', 'small')}
            >
              {t('continue')}
            </Link>
          }
        >
          {t(practice === 'retry' ? 'unfinishedRetry' : 'unfinished', { title, answered, total: questionCount })}
        </Notice>
      ))}
      <div className="grid items-start gap-8 lg:grid-cols-[3fr_2fr]">
        <DueDrills today={today} isNextStep={step === 'drill'} />
        {target && (
          <Section
            title={t('target')}
            className={step === 'sheet' ? 'max-lg:order-first lg:row-span-2' : 'lg:row-span-2'}
          >
            <div className="card space-y-4 p-4 sm:p-5">
              <h3 className="font-semibold wrap-anywhere">{target.title}</h3>
              <StatusBar counts={today.counts} />
              <div className="flex flex-wrap gap-2 border-b pb-4">
                <Link href={`/progress/${target.id}`} className={buttonClass('plain', 'small')}>
                  {t('openMap')}
                </Link>
                <Link
                  href={`/progress/${target.id}/sheet`}
                  className={buttonClass(step === 'sheet' ? 'primary' : 'plain', 'small')}
                >
                  {t('sheet')}
                </Link>
              </div>
              <TargetControls key={target.id} target={target} isNextStep={step === 'interview' || step === 'keep'} />
            </div>
            {others.length > 0 && (
              <ul aria-label={t('otherTargets')} className="card divide-y text-sm">
                {others.slice(0, SHOWN_OTHERS).map((other) => (
                  <OtherTarget key={other.id} target={other} />
                ))}
              </ul>
            )}
          </Section>
        )}
        <Section title={t('topicDrill')} aside={<p className="text-sm text-muted">{t('topicDrillAside')}</p>}>
          <TopicDrillForm isOutsideBank={today.isOutsideBank} />
        </Section>
      </div>
    </Page>
  )
}

function OtherTarget({ target }: { target: Target }) {
  const t = useStrings()
  return (
    <li className="px-4 py-2.5 sm:px-5">
      <Link href={`/progress/${target.id}`} className="link wrap-anywhere">
        {target.title}
      </Link>
      <p className="text-xs text-muted">{useCountdown(target) ?? t('interviews', { count: target.interviews })}</p>
    </li>
  )
}

function DueDrills({ today: { due, dueCount, next }, isNextStep }: { today: Today; isNextStep: boolean }) {
  const t = useStrings()
  const language = useLanguage()
  const later = next && { count: next.count, date: dayName(next.dueOn, language) }
  const count =
    due.length < dueCount ? t('firstOf', { shown: due.length, total: dueCount }) : later && t('moreDrills', later)
  return (
    <Section title={t('due')} aside={due.length > 0 && <p className="text-sm text-muted">{count}</p>}>
      {due.length === 0 ? (
        <p className="card flex gap-2.5 p-4 text-sm sm:p-5">
          <CircleCheck aria-hidden className="mt-[0.2rem] size-4 shrink-0 text-accent" />
          {t('nothingDue')} {later ? t('comingDrills', later) : t('nothingScheduled')}
        </p>
      ) : (
        <ul className="card divide-y">
          {due.map((drill, index) => (
            <DueDrill key={questionPath(drill.last)} drill={drill} isNextStep={isNextStep && index === 0} />
          ))}
        </ul>
      )}
    </Section>
  )
}

function DueDrill({ drill: { last, attempts }, isNextStep }: { drill: Drill; isNextStep: boolean }) {
  const t = useStrings()
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 p-4 sm:px-5">
      <div className="min-w-0 grow basis-64 space-y-0.5">
        <h3 className="text-sm font-semibold wrap-anywhere">{last.topic}</h3>
        <p className="line-clamp-2 text-sm wrap-anywhere text-muted">{last.question}</p>
        <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
          <Link href={`/${questionPath(last)}`} className="link">
            {t('lastScore', { score: last.score })}
          </Link>
          {attempts > 1 && t('attemptCount', { count: attempts })}
          <AttemptBadges attempt={last} />
        </p>
      </div>
      <RetryButton place={last} look={isNextStep ? 'primary' : 'plain'}>
        {t('drill')}
      </RetryButton>
    </li>
  )
}
