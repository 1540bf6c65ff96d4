import { useQuery } from '@tanstack/react-query'
import type { RequirementMatch } from '../../../src/interview/view.ts'
import { interviewPath } from '../api/interview.ts'
import { request } from '../api/request.ts'
import { Badge } from '../ui/badge.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { useStrings } from './strings.ts'

const groups = [
  { status: 'unsupported', tone: 'danger' },
  { status: 'partly', tone: 'warn' },
  { status: 'supported', tone: 'good' },
] as const

export function MatchView({ id }: { id: string }) {
  const query = useQuery({
    queryKey: ['interview', id, 'match'],
    queryFn: () => request<RequirementMatch[]>('GET', `${interviewPath(id)}/match`),
    staleTime: Infinity,
  })
  return <Loaded query={query}>{(matches) => <MatchList matches={matches} />}</Loaded>
}

function MatchList({ matches }: { matches: RequirementMatch[] }) {
  const t = useStrings()
  return (
    <div className="space-y-4">
      <p className="text-xs text-muted">{t(matches.length > 0 ? 'matchBasis' : 'matchEmpty')}</p>
      {groups.map(({ status, tone }) => {
        const members = matches.filter((match) => match.status === status)
        if (members.length === 0) return null
        return (
          <div key={status}>
            <h3 className="mb-1">
              <Badge tone={tone}>
                {t(`match.${status}`)} · {members.length}
              </Badge>
            </h3>
            {members.map(({ requirement, found, missing, evidence }, index) => (
              <Disclosure key={index} summary={requirement} className="wrap-anywhere">
                <div className="space-y-1.5 text-xs text-muted">
                  {found.length > 0 && <p>{t('found', { terms: found.join(', ') })}</p>}
                  {missing.length > 0 && <p>{t('missing', { terms: missing.join(', ') })}</p>}
                  {evidence.map((line) => (
                    <blockquote key={line} className="border-l-2 border-edge pl-2">
                      {line}
                    </blockquote>
                  ))}
                </div>
              </Disclosure>
            ))}
          </div>
        )
      })}
    </div>
  )
}
