import { evidenceOf, type Sentence } from '../../scoring/evidence.ts'
import { isAboutThePast } from '../../scoring/question-kind.ts'
import type { Rule } from '../../scoring/rubric.ts'
import { openingOf } from '../../text/opening.ts'
import { termsOf } from '../../text/terms.ts'
import type { Move, ProbeNotes, ProberBrief } from '../examiner.ts'
import { judgeByRule } from './rules.ts'
import { judgeKeyPoints, nearestTo, proseOf } from './scorer.ts'
import { askForLink, isOffSubject } from './subject.ts'

const wording = {
  en: {
    strict: (quote: string, ask: string) => `You said “${quote}”. That is not enough yet. ${ask}`,
    guiding: (quote: string, ask: string) => `You said “${quote}”. Let's build on that. ${ask}`,
    again: (quote: string, ask: string) => `“${quote}”: I see. One more thing. ${ask}`,
    deeper: (quote: string, ask: string) => `You said “${quote}”. One step further: ${ask}`,
    easier: (ask: string) => `That's all right; here is a smaller piece of it. ${ask}`,
    restated: (topic: string, ask: string) =>
      `Put another way, the subject is: ${topic}. You could start from this: ${ask}`,
    narrowed: (ask: string) => `I am after just one thing, and a sentence or two will do. ${ask}`,
    assume: 'Take whichever reading is closest to your own work, tell me what you assumed, and go on from there.',
    anything: 'What do you know about it, or how would you start to find out?',
    nearest: 'That’s all right. It need not be a big one, or from a job. What is the nearest thing that you remember?',
    more: 'What else matters here, and why?',
    'own-action': 'Which part of that did you decide or do yourself?',
    outcome: 'How did it turn out in the end?',
    figures: 'Can you put numbers on that, even rough ones?',
  },
  zh: {
    strict: (quote: string, ask: string) => `你说“${quote}”，这还不够。${ask}`,
    guiding: (quote: string, ask: string) => `你提到“${quote}”，我们接着聊。${ask}`,
    again: (quote: string, ask: string) => `“${quote}”，了解。再问一点：${ask}`,
    deeper: (quote: string, ask: string) => `你提到“${quote}”。再深入一步：${ask}`,
    easier: (ask: string) => `没关系，我们先看其中一小部分。${ask}`,
    restated: (topic: string, ask: string) => `换个说法，这道题想了解的是“${topic}”。可以从这里说起：${ask}`,
    narrowed: (ask: string) => `我只想了解一点，一两句话就够。${ask}`,
    assume: '按最贴近你实际工作的情况来理解就好，说明你的假设，然后继续。',
    anything: '关于它你了解哪些，或者你会从哪里入手去弄清楚？',
    nearest: '没关系，不必是大事，也不一定发生在工作中。你记得的最接近的一件事是什么？',
    more: '这里还有什么是重要的？为什么？',
    'own-action': '其中哪些是你本人决定或动手做的？',
    outcome: '最后结果怎么样？',
    figures: '能给出具体数字吗？大致的也可以。',
  },
}

const QUOTE_TOKENS = 24

/** A question to ask, and the sentence that owed its answer. */
interface Gap {
  ask: string
  owedBy?: number | undefined
}

function gapsIn(brief: ProberBrief, { keyPoints }: ProbeNotes, prose: Sentence[]): Gap[] {
  const words = wording[brief.language]
  const question = brief.turns[0]?.text ?? ''
  const judged = judgeKeyPoints(question, keyPoints ?? [], prose)
  const missed = (keyPoints ?? [])
    .filter((_, index) => judged[index]?.verdict !== 'met')
    .map(({ probe }) => ({ ask: probe ?? words.more }))
  const failed = (rule: Exclude<Rule, 'order'>, applies: boolean): Gap[] => {
    const { verdict, cites } = judgeByRule(rule, prose)
    return applies && verdict === 'absent' ? [{ ask: words[rule], owedBy: cites[0] }] : []
  }
  const isStory = isAboutThePast(brief.kind)
  return [
    ...(isOffSubject({ ...brief, question }, prose, judged) ? [{ ask: askForLink[brief.language] }] : []),
    ...failed('own-action', isStory && prose.length > 0),
    ...missed,
    ...failed('outcome', isStory),
    ...failed('figures', brief.kind === 'experience' || brief.kind === 'design'),
  ]
}

/** From the last answer: the sentence that owed more, else the one nearest to what is about to be asked. */
function quoteFor({ ask, owedBy }: Gap, brief: ProberBrief, prose: Sentence[]): string | null {
  const latest = prose.filter(({ quote }) => quote.turn === brief.turns.length - 1)
  const sentence = latest.find(({ number }) => number === owedBy) ?? nearestTo(ask, latest)
  if (!sentence || termsOf(sentence.text).length < 2) return null
  return openingOf(sentence.text.replace(/[\s.,;:!。，；：！]+$/, ''), QUOTE_TOKENS)
}

/** Asks about what the answers so far have left out. */
export function probe(brief: ProberBrief, notes: ProbeNotes): Move {
  const words = wording[brief.language]
  const prose = proseOf(evidenceOf(brief.turns, brief.claim, (text) => text))
  const followUps = brief.turns.filter(({ kind }) => kind === 'follow-up').map(({ text }) => text)
  const allGaps = gapsIn(brief, notes, prose)
  const gaps = allGaps.filter(({ ask }) => followUps.every((text) => !text.endsWith(ask)))
  const starter = gaps.find(({ ask }) => notes.keyPoints?.some((point) => point.probe === ask))?.ask ?? words.anything

  if (brief.aim === 'rephrase') {
    const pending = [...allGaps.map(({ ask }) => ask), notes.deeper].find(
      (ask) => ask && followUps.at(-1)?.endsWith(ask),
    )
    return { type: 'clarification', text: pending ? words.narrowed(pending) : words.restated(notes.topic, starter) }
  }
  // A detail of a story is no easier for someone who has no story yet.
  const hasNoStory = isAboutThePast(brief.kind) && brief.claim === null && prose.length === 0
  if (brief.aim === 'easier' && hasNoStory) return { type: 'follow-up', text: words.nearest }
  if (brief.aim === 'easier') return { type: 'follow-up', text: words.easier(starter) }
  if (brief.aim === 'clarify') return { type: 'clarification', text: words.assume }

  const isSatisfied = followUps.length > 0 && gaps.length < (brief.persona === 'strict' ? 1 : 2)
  const gap = gaps[0] ?? (notes.deeper ? { ask: notes.deeper } : null)
  if (isSatisfied || !gap) return { type: 'next' }
  const quote = quoteFor(gap, brief, prose)
  const lead = followUps.length > 0 ? words.again : gaps.length > 0 ? words[brief.persona] : words.deeper
  return { type: 'follow-up', text: quote ? lead(quote, gap.ask) : gap.ask }
}
