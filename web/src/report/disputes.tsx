import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import type { Objection } from '../../../src/interview/dispute.ts'
import type { Report, ReportDispute, ReportQuestion } from '../../../src/report/report.ts'
import { sentencesOf } from '../../../src/text/sentences.ts'
import { interviewPath } from '../api/interview.ts'
import { request } from '../api/request.ts'
import { useConsent } from '../api/use-consent.ts'
import { defineStrings } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { SelectField, TextField } from '../ui/field.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { FindingGroup } from './findings.tsx'
import { useStrings } from './strings.ts'

const useDisputeStrings = defineStrings('dispute', {
  open: { en: 'Dispute a finding', zh: '对评语提出申诉' },
  finding: { en: 'Finding', zh: '评语' },
  sentence: { en: 'Where you said it', zh: '你在哪句说过' },
  anywhere: { en: 'No one sentence', zh: '不指定句子' },
  note: { en: 'Your reason (kept in the report)', zh: '你的理由（记入报告）' },
  'hint.model': {
    en: 'The scorer reads your answer again with this finding and sentence in view. It never sees your reason. Each finding gets one second look, which counts even if it is lower.',
    zh: '评分模型会针对这条评语和这句话重读你的回答，但看不到你的理由。每条评语只能复核一次，即使分数变低也以复核为准。',
  },
  'hint.builtin': {
    en: 'The built-in examiner follows fixed rules, so expect the same result. Your objection will stand beside it in the report.',
    zh: '内置考官按固定规则评分，结果通常不会变。你的申诉会与它一并记入报告。',
  },
  send: { en: 'Score it again', zh: '重新评分' },
  disputed: { en: 'Disputed', zh: '已申诉' },
  before: { en: 'First result', zh: '首次结果' },
  after: { en: 'Second result', zh: '复核结果' },
})

export function PastDisputes({ disputes }: { disputes: ReportDispute[] }) {
  const t = useDisputeStrings()
  const report = useStrings()
  if (disputes.length === 0) return null
  return (
    <FindingGroup title={t('disputed')}>
      {disputes.map((dispute) => (
        <li key={dispute.criterion} className="verbatim space-y-1 py-2.5">
          <p className="font-medium">{dispute.before.finding.name}</p>
          {dispute.quote && <q className="block text-muted">{dispute.quote}</q>}
          {dispute.note && <p className="text-muted">{dispute.note}</p>}
          {(['before', 'after'] as const).map((when) => {
            const { finding, score } = dispute[when]
            const facts = [t(when), report(`verdict.${finding.verdict}`), `${score} / 100`, finding.reason]
            return <p key={when}>{facts.filter(Boolean).join(' · ')}</p>
          })}
        </li>
      ))}
    </FindingGroup>
  )
}

/** The page hears of the new result through the interview's events. */
export function DisputeForm({ report, question }: { report: Report; question: ReportQuestion }) {
  const t = useDisputeStrings()
  const { withConsent } = useConsent()
  const [chosen, setChosen] = useState('')
  const [quote, setQuote] = useState('')
  const [note, setNote] = useState('')
  const dispute = useMutation({
    mutationFn: (objection: Objection) =>
      withConsent(() => request<Report>('POST', `${interviewPath(report.id)}/disputes`, objection)),
    onSuccess: () => {
      setQuote('')
      setNote('')
    },
  })
  const disputable = question.findings.filter(
    ({ criterion, verdict }) =>
      verdict !== 'met' &&
      verdict !== 'not_assessed' &&
      question.disputes.every((past) => past.criterion !== criterion),
  )
  const criterion = (disputable.find((finding) => finding.criterion === chosen) ?? disputable[0])?.criterion
  if (criterion === undefined) return null
  const sentences = question.turns.flatMap(({ kind, text }) => (kind === 'answer' ? sentencesOf(text) : []))
  return (
    <Disclosure summary={t('open')} className="print:hidden">
      <div className="space-y-3">
        <SelectField
          label={t('finding')}
          value={criterion}
          values={disputable.map((finding) => finding.criterion)}
          nameOf={(id) => disputable.find((finding) => finding.criterion === id)?.name ?? id}
          onChange={setChosen}
        />
        <SelectField
          label={t('sentence')}
          value={quote}
          values={['', ...new Set(sentences)]}
          nameOf={(sentence) => sentence || t('anywhere')}
          onChange={setQuote}
        />
        <TextField
          label={t('note')}
          hint={t(`hint.${report.examiner}`)}
          maxLength={2000}
          value={note}
          onChange={setNote}
        />
        <ErrorNotice error={dispute.error} />
        <Button
          isBusy={dispute.isPending}
          onClick={() => dispute.mutate({ question: question.number, criterion, quote, note })}
        >
          {t('send')}
        </Button>
      </div>
    </Disclosure>
  )
}
