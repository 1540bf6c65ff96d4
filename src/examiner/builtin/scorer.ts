import { Problem } from '../../problem.ts'
import type { Check } from '../../scoring/checks.ts'
import type { Judgement } from '../../scoring/citations.ts'
import type { Sentence } from '../../scoring/evidence.ts'
import { creditOf, sum } from '../../scoring/score.ts'
import { termsOf } from '../../text/terms.ts'
import type { Judged, ScorerBrief } from '../examiner.ts'
import type { KeyPoint } from '../question.ts'
import { findMentions } from './mentions.ts'
import { judgeByRule } from './rules.ts'
import { askForLink, isOffSubject } from './subject.ts'

const RULES_VERSION = 'rules-1'

const offSubject = {
  en: 'Not credited: even after a follow-up, no word of the answer ties it to what was asked.',
  zh: '不计分：追问之后，回答中仍找不到与所问内容相关的说法。',
}

const subjectNotFound = (): Problem =>
  new Problem('subject-not-found', {
    en: 'No word of this answer ties it to the question, so the built-in examiner cannot tell whether it answers it. Name the subject in the answer, or use a model.',
    zh: '回答中找不到与题目相关的说法，内置考官无法判断它是否切题。请在回答中点明主题，或改用模型考官。',
  })

export const canCheck = ({ type, rule }: Check): boolean => type === 'key-point' || rule !== undefined

export const proseOf = (sentences: readonly Sentence[]): Sentence[] =>
  sentences.filter(({ isCode, supports }) => supports && !isCode)

/** The sentence that shares most with a subject; the first, where none shares anything. */
export function nearestTo(subject: string, sentences: readonly Sentence[]): Sentence | undefined {
  const terms = new Set(termsOf(subject))
  const nearness = sentences.map(({ text }) => new Set(termsOf(text)).intersection(terms).size)
  return sentences[nearness.indexOf(Math.max(...nearness))]
}

export function judgeKeyPoints(question: string, keyPoints: KeyPoint[], prose: readonly Sentence[]): Judgement[] {
  const mentions = findMentions({ question, keyPoints, sentences: prose.map(({ text }) => text) })
  return mentions.map(({ verdict, share, sentences }) => ({
    verdict,
    share,
    cites: sentences.flatMap((index) => prose[index]?.number ?? []),
  }))
}

const lengthOf = (sentences: readonly Sentence[]): number => sum(sentences.map(({ text }) => text.length))

export function score(brief: ScorerBrief): Judged {
  const { question, checks, sentences, followUps, language } = brief
  const prose = proseOf(sentences)
  // The key points may well be in the code, so their absence from the little prose around it shows nothing.
  if (lengthOf(sentences.filter(({ isCode }) => isCode)) > 2 * lengthOf(prose)) {
    throw new Problem('code-not-assessed', {
      en: 'This answer is mostly code, which the built-in examiner cannot assess. Explain it in words, or use a model.',
      zh: '这个回答以代码为主，内置考官无法评判代码。请用文字说明，或改用模型考官。',
    })
  }
  const keyPoints = checks.filter(({ type }) => type === 'key-point')
  const mentions = judgeKeyPoints(question, keyPoints, prose)
  const isAstray = isOffSubject(brief, prose, mentions)
  if (isAstray && !followUps.some(({ text }) => text.endsWith(askForLink[language]))) throw subjectNotFound()
  const judgements = new Map<string, Judgement>()
  for (const check of checks) {
    const within = prose.filter(({ inFirstAnswer }) => inFirstAnswer || !check.firstAnswerOnly)
    const judgement = check.rule ? judgeByRule(check.rule, within) : mentions[keyPoints.indexOf(check)]
    if (!judgement) continue
    // Right must beat fluent: the form of another story earns nothing.
    if (isAstray && creditOf(judgement) > 0) {
      judgements.set(check.id, { verdict: 'absent', cites: judgement.cites, reason: offSubject[language] })
      continue
    }
    // A missed point is shown beside the words that came closest to it.
    const owedBy = judgement.cites.length === 0 && nearestTo(`${check.text} ${question}`, within)
    judgements.set(check.id, owedBy ? { ...judgement, cites: [owedBy.number] } : judgement)
  }
  return { judgements, model: null, promptVersion: RULES_VERSION }
}
