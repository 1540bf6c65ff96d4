// Whether a story or a design is about what was asked, as far as words can tell.
import { readContent } from '../../content.ts'
import type { Judgement } from '../../scoring/citations.ts'
import type { Sentence } from '../../scoring/evidence.ts'
import type { QuestionKind } from '../../scoring/question-kind.ts'
import { rules } from '../../scoring/rubric.ts'
import { detectLanguage, type Language } from '../../text/language.ts'
import { termsOf } from '../../text/terms.ts'
import { keyTermsOf } from '../keywords.ts'
import { cueTest, type Word, wordsOf } from './cues.ts'
import { normalise } from './negation-markers.ts'
import { judgeByRule } from './rules.ts'

/** `names` put a question on the subject. They and the `signs` put an answer on it. Each is a list with commas. */
export type Subject = { id: string } & Record<Language, { names: string; signs: string }>

export const readSubjects = (): Subject[] => JSON.parse(readContent('subjects.json')) as Subject[]

type Test = (words: Word[]) => boolean
const testFor = (...lists: string[]): Test => cueTest(lists.flatMap((list) => list.split(', ')))

let subjects: { isNamed: Test; isShown: Test }[] | undefined
function subjectsIn(text: Word[]): Test[] {
  subjects ??= readSubjects().map(({ en, zh }) => ({
    isNamed: testFor(en.names, zh.names),
    isShown: testFor(en.names, zh.names, en.signs, zh.signs),
  }))
  return subjects.filter(({ isNamed }) => isNamed(text)).map(({ isShown }) => isShown)
}

/** To deny a thing is to speak of it. */
const wordsIn = (text: string): Word[] => wordsOf([[{ text: normalise(text), stance: 'affirmed' }]])

/** What any account of work, or any question about one, says whatever its subject. */
const commonplace = new RegExp(
  String.raw`\b(?:\d{1,2}|one|two|three|cut|reduc\w+|rais\w+|increas\w+|improv\w+|grew|buil\w+|led|lead|made|make|add(?:ed|ing)?` +
    String.raw`|design\w*|wrote|set|mov\w+|bring\w*|r[ua]n|use[ds]?|new|down|no|not|must|time|days?|weeks?|months?|hours?|team\w*` +
    String.raw`|end|tell|take|get|go|some\w+|people|problem|important|really|afterwards|before)\b` +
    '|主导|设计|实现|开发|引入|建立|加入|完善|通过|提[高升]|增[长加]|[降升]到|下降|降低|缩短|减少|优化|上线|没有|出现|团队|公司' +
    '|时间|小时|处理|一[个年次件]|经历|怎么|什么|最后|当时|后来|自己|发现|决定|重要|大家',
  'gi',
)

interface Asked {
  kind: QuestionKind
  question: string
  claim: string | null
}

/** An honest story may be told in quite other words, so none is marked down until this has been asked. */
export const askForLink = {
  en: 'I cannot yet tell how that answers my question. What is the link, in the question’s own terms?',
  zh: '我还没听出这和我的问题有什么关系。请扣住题目里的说法，讲讲两者的联系。',
}

/** An answer that meets fewer checks scores low whatever it is about. */
const FLUENT_FROM = 2

/** Whether a fluent answer has nothing that ties it to the question, where that has a subject that words can show. */
export function isOffSubject(
  { kind, question, claim }: Asked,
  prose: readonly Sentence[],
  keyPoints: readonly Judgement[],
): boolean {
  if (kind === 'knowledge') return false
  const made = keyPoints.filter(({ verdict }) => verdict !== 'absent').length
  const form = rules.filter((rule) => judgeByRule(rule, prose).verdict !== 'absent')
  if (made + form.length < FLUENT_FROM) return false
  // An honest design may share no word with the question. What gives a story away is that it has turned out somehow.
  if (kind === 'design' && !form.includes('outcome')) return false
  // A question about a quoted line has key points that fit any story. Of other questions' points, one may be luck.
  const quoted = claim ?? /[:：] ?“(.+)”/.exec(question)?.[1]
  if (quoted === undefined && made >= (keyPoints.length > 2 ? 2 : 1)) return false

  const subject = quoted ?? question
  const answer = prose.map(({ text }) => text).join('\n')
  const terms = keyTermsOf(subject.replace(commonplace, ','))
  if (!terms.isDisjointFrom(new Set(termsOf(answer)))) return false

  const known = subjectsIn(wordsIn(subject))
  const said = wordsIn(answer)
  if (known.length > 0) return !known.some((isShown) => isShown(said))
  // "Tell me about a project" may be answered with any, and "good communication" shown by any.
  const isParticular = claim !== null || kind === 'design'
  return isParticular && terms.size > 0 && detectLanguage(subject) === detectLanguage(answer)
}
