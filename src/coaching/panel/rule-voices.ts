// The panel without a model. Each seat reads out the findings that its concern picks, and no seat repeats another's.
import { WEAK_BELOW } from '../../report/advice.ts'
import type { Language } from '../../text/language.ts'
import type { Speaker } from '../views.ts'
import type { Exhibit } from './exhibits.ts'
import { wording } from './wording.ts'

const isCredit = ({ finding }: Exhibit): boolean => finding.verdict === 'met'
const isLoss = (exhibit: Exhibit): boolean => !isCredit(exhibit)
const isPoint = ({ finding }: Exhibit): boolean => finding.type === 'key-point'
const isStrong = ({ question }: Exhibit): boolean => (question.score ?? 0) >= WEAK_BELOW
const isTechnical = ({ question }: Exhibit): boolean => question.kind === 'knowledge' || question.kind === 'design'

type Line = (exhibit: Exhibit) => string

/** Empty for a seat that has nothing left to say. */
export function ruleVoices(exhibits: readonly Exhibit[], language: Language): Record<Speaker, string> {
  const { manager, peer, sceptic, ...words } = wording[language].rules
  const cited = (line: Line, exhibit: Exhibit): string =>
    `${line(exhibit).replace(/[.。]$/, '')} [${exhibit.label}]${words.stop}`
  // Losses of the weakest answers and credits of the strongest come first.
  const worth = (exhibit: Exhibit): number =>
    isCredit(exhibit) ? 100 - (exhibit.question.score ?? 0) : (exhibit.question.score ?? 0)
  const ranked = exhibits.toSorted((a, b) => worth(a) - worth(b))
  const used = new Set<Exhibit>()
  const say = (line: Line, ...tests: ((exhibit: Exhibit) => boolean)[]): string => {
    const fitting = ranked.filter((exhibit) => !used.has(exhibit) && tests.every((test) => test(exhibit)))
    const isFresh = ({ question }: Exhibit): boolean => [...used].every((other) => other.question !== question)
    const exhibit = fitting.find(isFresh) ?? fitting[0]
    if (exhibit) used.add(exhibit)
    return exhibit ? cited(line, exhibit) : ''
  }
  const byTopic =
    (line: (topic: string, name: string) => string): Line =>
    ({ question, finding }) =>
      line(question.topic, finding.name)
  const byNeed =
    (line: (about: string, name: string) => string): Line =>
    ({ question, finding }) =>
      line(question.requirement ?? question.topic, finding.name)
  const lacks = (wanted: Exhibit['rule']) => (exhibit: Exhibit) => exhibit.rule === wanted && isLoss(exhibit)

  const ofPeer =
    (say(byTopic(peer.credit), isCredit, isPoint, isTechnical) || say(byTopic(peer.credit), isCredit, isPoint)) +
    (say(byTopic(peer.loss), isLoss, isPoint, isTechnical) || say(byTopic(peer.loss), isLoss, isPoint))
  const ofManager =
    say(byNeed(manager.credit), isCredit, isStrong) +
    say(byNeed(manager.loss), isLoss, isPoint, ({ question }) => question.requirement !== null) +
    say(byTopic(manager.outcome), lacks('outcome'))
  const doubts =
    say(byTopic(sceptic.claim), ({ finding }) => finding.type === 'claim') +
    say(byTopic(sceptic['own-action']), lacks('own-action')) +
    say(byTopic(sceptic.figures), lacks('figures')) +
    say(byTopic(sceptic.prompted), isCredit, ({ finding }) => finding.afterPrompting)

  const losses = ranked.filter(isLoss)
  const [worst] = losses
  const next = losses.find(({ question }) => question !== worst?.question)
  const advised = (line: (topic: string, advice: string) => string, exhibit: Exhibit | undefined): string =>
    exhibit ? cited(({ question, finding }) => line(question.topic, finding.advice ?? finding.name), exhibit) : ''
  return {
    manager: ofManager,
    peer: ofPeer,
    sceptic: doubts || say(byTopic(sceptic.loss), isLoss, isPoint) || say(byTopic(sceptic.credit), isCredit),
    moderator: worst
      ? advised(words.first, worst) + advised(words.second, next)
      : advised(words.nothingLost, ranked[0]),
  }
}
