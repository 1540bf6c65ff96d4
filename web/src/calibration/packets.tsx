import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useState } from 'react'
import type { PacketSummary } from '../../../src/calibration/views.ts'
import type { InterviewSummary } from '../../../src/interview/view.ts'
import type { ProblemRecord } from '../../../src/problem.ts'
import { fetchApi, problemOf, request } from '../api/request.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { SelectField } from '../ui/field.tsx'
import { FileButton } from '../ui/file-button.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { formatTime } from '../ui/timestamp.tsx'
import { PacketRow } from './packet-row.tsx'
import { useStrings } from './strings.ts'

const POLL_MILLISECONDS = 3000

/** One bad file stops none of the others, and is named. */
async function importRatings(files: File[], mayReplace: (problem: ProblemRecord) => Promise<boolean>) {
  const results: { name: string; problem: ProblemRecord | null }[] = []
  for (const file of files) {
    const upload = { method: 'POST', headers: { 'content-type': 'application/json' }, body: file }
    let problem = await fetchApi('calibration/import', upload).then(() => null, problemOf)
    if (problem?.code === 'name-taken' && (await mayReplace(problem))) {
      const saved = JSON.parse(await file.text()) as object
      problem = await request('POST', 'calibration/import', { ...saved, replace: true }).then(() => null, problemOf)
    }
    results.push({ name: file.name, problem })
  }
  return results
}

function ImportResults({ results }: { results: Awaited<ReturnType<typeof importRatings>> }) {
  const t = useStrings()
  const language = useLanguage()
  const names = results.flatMap(({ name, problem }) => (problem ? [] : name)).join(', ')
  const failures = results.flatMap(({ name, problem }) =>
    problem ? `${name}: ${problem.code === 'invalid-input' ? t('notRatings') : problem.message[language]}` : [],
  )
  return (
    <>
      {failures.length > 0 && (
        <Notice tone="danger" announce="alert">
          <p className="verbatim">{failures.join('\n')}</p>
        </Notice>
      )}
      {names && (
        <Notice tone="good" announce="status">
          {t('imported', { names })}
        </Notice>
      )}
    </>
  )
}

export function Packets() {
  const t = useStrings()
  const queryClient = useQueryClient()
  const refresh = () => queryClient.invalidateQueries({ queryKey: ['calibration'] })
  const query = useQuery({
    queryKey: ['calibration', 'packets'],
    queryFn: () => request<PacketSummary[]>('GET', 'calibration/packets'),
    // Raters send from their own browsers, and the owner must see who is in before closing a packet.
    refetchInterval: ({ state }) => state.data?.some(({ revealed }) => !revealed) === true && POLL_MILLISECONDS,
  })
  const confirm = useConfirm()
  const language = useLanguage()
  const mayReplace = ({ message }: ProblemRecord) =>
    confirm({ title: t('replaceTitle'), body: message[language], action: t('replace'), isDestructive: true })
  const upload = useMutation({ mutationFn: (files: File[]) => importRatings(files, mayReplace), onSettled: refresh })
  return (
    <Loaded query={query}>
      {(packets) => (
        <div className="card divide-y">
          <div className="space-y-3 p-4">
            <div className="flex flex-wrap items-end gap-2">
              <NewPacket packets={packets} onMade={refresh} />
              <FileButton accept=".json" multiple isBusy={upload.isPending} onFiles={upload.mutate}>
                {t('import')}
              </FileButton>
            </div>
            <p className="text-xs text-muted">{t('linkHint')}</p>
            {upload.data && <ImportResults results={upload.data} />}
          </div>
          {packets.length > 0 && (
            <ul className="max-h-[36rem] divide-y overflow-y-auto">
              {packets.map((packet) => (
                <PacketRow key={packet.packet_id} packet={packet} onRevealed={refresh} />
              ))}
            </ul>
          )}
        </div>
      )}
    </Loaded>
  )
}

/** Names the interviews without their scores, as the owner may be one of the raters. */
function NewPacket({ packets, onMade }: { packets: PacketSummary[]; onMade: () => Promise<void> }) {
  const t = useStrings()
  const language = useLanguage()
  const [chosen, setChosen] = useState<string>()
  const query = useQuery({
    queryKey: ['calibration', 'interviews'],
    queryFn: () => request<InterviewSummary[]>('GET', 'interviews?limit=1000'),
  })
  const make = useMutation({
    mutationFn: (id: string) => request('POST', `calibration/export/${id}`),
    onSuccess: onMade,
  })
  const exported = new Set(packets.map(({ interview_id }) => interview_id))
  const names = new Map(
    query.data
      ?.filter(({ id, overall }) => overall !== null && !exported.has(id))
      .map(({ id, title, createdAt }) => [id, `${title} · ${formatTime(createdAt, language)}`]),
  )
  const ids = [...names.keys()]
  const id = ids.find((candidate) => candidate === chosen) ?? ids[0]
  if (id === undefined) {
    return (
      <div className="grow self-center text-sm">
        <Loaded query={query}>{() => t('nothingToExport')}</Loaded>
      </div>
    )
  }
  return (
    <>
      <div className="min-w-0 grow basis-72">
        <SelectField
          label={t('interview')}
          value={id}
          values={ids}
          nameOf={(key) => names.get(key) ?? key}
          onChange={setChosen}
        />
      </div>
      <Button look="primary" isBusy={make.isPending} onClick={() => make.mutate(id)}>
        {t('export')}
      </Button>
      <div className="order-last basis-full empty:hidden">
        <ErrorNotice error={make.error} />
      </div>
    </>
  )
}
