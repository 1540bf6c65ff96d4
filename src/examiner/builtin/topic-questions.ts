import { shareIn, termsOf } from '../../text/terms.ts'
import type { QuestionerBrief } from '../examiner.ts'
import type { WrittenQuestion } from '../question.ts'
import { readBank, written } from './bank.ts'
import { libraryOptions } from './library-questions.ts'

/** The share of a topic's terms that a question must have to be about it. */
const ABOUT_FROM = 0.5
/** Words that ask for practice and name no subject. */
const padding = /\b(?:interview|questions?|basics|fundamentals|practi[cs]e)\b|面试题?|相关|基础|知识|问题|题目/gi

const trackNames: Record<string, string> = {
  behaviour: 'behaviour behavioural behavioral 行为',
  'system-design': 'system design 系统设计',
}

/**
 * The questions of the library and the bank on the topic that stands as the job's title, best first: those never
 * asked, and then those asked longest ago. A topic in either language finds the bank's questions in both.
 */
export function questionsOnTopic(brief: QuestionerBrief): WrittenQuestion[] {
  const terms = new Set(termsOf(brief.job.title.replace(padding, ' ')))
  const share = (text: string): number => shareIn(terms, new Set(termsOf(text)))
  const own = libraryOptions(brief)
    .filter(({ question }) => question.keyPoints)
    .map(({ question }) => ({ question, label: question.topic, track: 'own', suits: 1 }))
  const shipped = readBank().map((entry) => ({
    question: written(entry.kind, `bank:${entry.id}`, entry[brief.language]),
    label: [trackNames[entry.track], entry.en.topic, entry.zh.topic, ...entry.tags].join(' '),
    track: entry.track,
    // A design takes more than five minutes.
    suits: (entry.seniority.includes(brief.seniority) ? 0 : -1) + (entry.kind === 'design' ? -1 : 0),
  }))
  const found = [...own, ...shipped]
    .map((option) => ({ ...option, about: share(`${option.label} ${option.question.text}`) }))
    .filter(({ about }) => about >= ABOUT_FROM)
  // Whole matches leave no room for half ones: "message queues" is not about error messages.
  const closest = Math.max(...found.map(({ about }) => about))
  const matches = found.filter(({ about }) => about === closest)
  // A word such as "cache" belongs mostly to one field, and a drill should stay in it.
  const byTrack = Map.groupBy(matches, ({ track }) => track)
  const freshness = ({ text }: WrittenQuestion): number => {
    const age = brief.askedBefore.findIndex((asked) => asked.text === text)
    return age === -1 ? brief.askedBefore.length : age
  }
  return matches
    .map(({ question, label, track, suits }) => ({
      question,
      fresh: freshness(question),
      fit:
        suits +
        share(label) +
        share(question.topic) +
        share(question.text) +
        (3 * (byTrack.get(track)?.length ?? 0)) / matches.length,
    }))
    .toSorted((a, b) => b.fresh - a.fresh || b.fit - a.fit)
    .map(({ question }) => question)
}
