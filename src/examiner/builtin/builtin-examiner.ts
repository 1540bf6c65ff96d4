import { bareText } from '../../text/plain.ts'
import type { Examiner } from '../examiner.ts'
import { readBank } from './bank.ts'
import { keyPointsOf } from './library-questions.ts'
import { probe } from './prober.ts'
import { chooseQuestions } from './questioner.ts'
import { canCheck, score } from './scorer.ts'

export const builtinExaminer: Examiner = {
  writeQuestions: async (brief, add) => chooseQuestions(brief).forEach((question) => add(question)),
  // Its own questions come with key points. Of anyone else's, it knows only those that are in a bank.
  async writeKeyPoints({ question, language, references = [] }) {
    const bare = bareText(question)
    const own = references.find(({ text }) => bareText(text) === bare)?.reference
    if (own) return keyPointsOf(own)
    return readBank().find((entry) => bareText(entry[language].question) === bare)?.[language].keyPoints ?? []
  },
  probe: async (brief, notes) => probe(brief, notes),
  canCheck,
  score: async (brief) => score(brief),
}
