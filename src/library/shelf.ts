// What the questioner and the key-point writer may take from the library. No other role is handed it.
import { keyTermsOf } from '../examiner/keywords.ts'
import type { KeyPointBrief, QuestionerBrief } from '../examiner/examiner.ts'
import { isAboutThePast } from '../scoring/question-kind.ts'
import { languages } from '../text/language.ts'
import { bareText } from '../text/plain.ts'
import { shareIn, termsOf } from '../text/terms.ts'
import { poolOf, wholeText, type Item } from './item.ts'
import type { Hit, LibraryRepository } from './repository.ts'

/** Enough that those asked in earlier interviews leave others to ask. */
const CANDIDATES = { question: 150, note: 60, code: 60 }
const REFERENCES = 4
/** The share of a question's terms that a passage must have, to be about the same thing. */
const RELATED_SHARE = 0.4
/** Words of a job's title that say nothing of its field. */
const rankTerms = new Set(
  termsOf('senior junior staff lead principal engineer developer 高级 初级 中级 资深 工程师 开发'),
)

/** The same text in two files is one item. */
export function distinctItems(hits: Hit[]): Item[] {
  const byText = Map.groupBy(hits, wholeText)
  return [...byText.values()].flatMap((same) => same.slice(0, 1).map(({ fileId: _file, ...item }) => item))
}

export class Shelf {
  readonly #repository: LibraryRepository

  constructor(repository: LibraryRepository) {
    this.#repository = repository
  }

  /** What bears on the job, each kind best first. */
  async materialFor({ job, profile, language }: QuestionerBrief, isAnyLanguage: boolean): Promise<Item[]> {
    const repository = this.#repository
    const hits: Hit[] = []
    let terms: string[] | undefined
    for (const kind of ['question', 'note', 'code'] as const) {
      const pools = (isAnyLanguage ? languages : [language]).map((one) => poolOf(kind, one))
      if ((await repository.sample(pools, 1)).length === 0) continue
      // A bare title says little of the field, so the résumé's skills stand in for the requirements.
      const wanted = [job.title, ...(job.requirements.length > 0 ? job.requirements : [profile.skills])]
      terms ??= wanted.flatMap((line) => [...keyTermsOf(line)]).filter((term) => !rankTerms.has(term))
      const found = await repository.search(terms, CANDIDATES[kind], pools)
      hits.push(...found)
      // A bank that touches the job is on its subject, even where a question has none of the advert's words.
      const banks = [...new Set(found.map(({ fileId }) => fileId))]
      if (kind === 'question' && banks.length > 0)
        hits.push(...(await repository.sample(pools, CANDIDATES.question, banks)))
      if (kind === 'code') hits.push(...(await repository.sample(pools, CANDIDATES.code)))
    }
    return distinctItems(hits)
  }

  /** The question's own source first. Code needs none: the question shows it. */
  async referencesFor({ question, kind }: KeyPointBrief, source: string | null): Promise<Item[]> {
    const terms = new Set(termsOf(question))
    const nearness = (item: Item): number => shareIn(terms, new Set(termsOf(wholeText(item))))
    // Two sources may have a file of the same name.
    const own = (source ? await this.#repository.at(source) : [])
      .toSorted((a, b) => nearness(b) - nearness(a))
      .slice(0, 1)
    if (own[0]?.kind === 'code') return []
    const hits = await this.#repository.search([...terms], REFERENCES * 5)
    const same = hits.filter(({ text }) => bareText(text) === bareText(question))
    // Notes on a technique must not become what a story of the candidate's own past is expected to say.
    const related = isAboutThePast(kind) ? [] : hits.filter((hit) => nearness(hit) >= RELATED_SHARE)
    return distinctItems([...own, ...same, ...related])
      .filter((item) => item.kind === 'note' || item.reference)
      .slice(0, REFERENCES)
  }
}
