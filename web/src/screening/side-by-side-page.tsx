import { useQueries } from '@tanstack/react-query'
import { Link, useParams } from 'wouter'
import { screeningLimits } from '../../../src/screening/limits.ts'
import type { CandidateDetail } from '../../../src/screening/views.ts'
import { CitationLegend, CitedText } from '../report/cited-text.tsx'
import { useStrings as useReportStrings } from '../report/strings.ts'
import { Transcript } from '../transcript/transcript.tsx'
import { Badge, type Tone } from '../ui/badge.tsx'
import { Page, Section } from '../ui/page.tsx'
import { candidatePath, candidateQuery } from './api.ts'
import { BackLink, LoadedUntilErased, StatusBadges, useBandName } from './parts.tsx'
import { useStrings } from './strings.ts'

const columns = 'grid gap-3 md:auto-cols-fr md:grid-flow-col'
const verdictTones: Record<string, Tone> = { met: 'good', partly: 'warn', wrong: 'danger' }

export default function SideBySidePage() {
  const { id, candidates } = useParams<{ id: string; candidates: string }>()
  const ids = [...new Set(candidates.split(','))].slice(0, screeningLimits.sideBySide)
  const results = useQueries({ queries: ids.map((candidate) => candidateQuery(id, candidate)) })
  const details = results.flatMap(({ data }) => data ?? [])
  const query = {
    data: details.length === ids.length ? details : undefined,
    error: results.find(({ error }) => error)?.error ?? null,
    refetch: () => Promise.all(results.map(({ refetch }) => refetch())),
  }
  return <LoadedUntilErased query={query}>{(loaded) => <SideBySide details={loaded} />}</LoadedUntilErased>
}

function SideBySide({ details }: { details: CandidateDetail[] }) {
  const t = useStrings()
  const bandName = useBandName()
  const opening = details[0]?.opening
  if (!opening) return null
  return (
    <Page title={t('sideBySide')} lead={<BackLink opening={opening} />} actions={<CitationLegend />}>
      <ul className={columns}>
        {details.map(({ candidate }) => (
          <li key={candidate.id} className="card min-w-0 space-y-1 p-4">
            <p className="flex flex-wrap items-center gap-x-2.5">
              <Link href={`/${candidatePath(opening.id, candidate.id)}`} className="link wrap-anywhere">
                {candidate.name}
              </Link>
              <StatusBadges row={candidate} />
            </p>
            <p className="text-sm text-muted">
              {candidate.isRevealed ? `${bandName(candidate.band)} · ${candidate.score ?? '–'}` : t('hiddenHere')}
            </p>
          </li>
        ))}
      </ul>
      {opening.questions.map(({ text }, index) => (
        <Section key={text} title={t('question', { number: index + 1 })}>
          <p className="verbatim max-w-3xl font-medium">{text}</p>
          <div className={columns}>
            {details.map((detail) => (
              <Evidence key={detail.candidate.id} detail={detail} index={index} />
            ))}
          </div>
        </Section>
      ))}
    </Page>
  )
}

/** One candidate's answer to one core question. The rows line up with the neighbours'. */
function Evidence({
  detail: { opening, candidate, questions, report },
  index,
}: {
  detail: CandidateDetail
  index: number
}) {
  const t = useStrings()
  const words = useReportStrings()
  const { number, status, score } = candidate.answers[index] ?? { number: null, status: 'unasked', score: null }
  const turns = questions.find((question) => question.number === number)?.turns ?? []
  const findings = report?.questions.find((question) => question.number === number)?.findings ?? []
  return (
    <article className="card flex min-w-0 flex-col gap-3 p-4">
      <h3 className="flex items-baseline justify-between gap-2 text-sm font-semibold">
        <span className="wrap-anywhere">{candidate.name}</span>
        {status === 'scored' && score !== null ? <span>{score}</span> : <Badge>{t(`answer.${status}`)}</Badge>}
      </h3>
      <div className="grow">
        <Transcript
          turns={turns.slice(1)}
          language={opening.language}
          renderText={({ text }, turn) => <CitedText text={text} turn={turn + 1} findings={findings} />}
        />
      </div>
      <ul className="divide-y border-t text-sm empty:hidden">
        {findings
          .filter(({ type }) => type === 'key-point')
          .map(({ criterion, name, verdict }) => (
            <li key={criterion} className="flex items-start justify-between gap-2 py-1.5">
              <span className="wrap-anywhere">{name}</span>
              <Badge tone={verdictTones[verdict]}>{words(`verdict.${verdict}`)}</Badge>
            </li>
          ))}
      </ul>
    </article>
  )
}
