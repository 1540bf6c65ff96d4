// What words alone can show about an answer. None of it says whether the answer is right.
import type { Judgement } from '../../scoring/citations.ts'
import type { Sentence } from '../../scoring/evidence.ts'
import type { Rule } from '../../scoring/rubric.ts'
import { hasFigure } from '../figures.ts'

const ownAction =
  /\bI(?:['’](?:ve|d))? (?:(?:also|then|first|personally|had|have|later|myself|quickly) )?(?:(?!need\b|helped with|hoped|wished|liked|guessed)\w{2,}ed|built|brought|chose|cut|did(?! not)|drew|drove|found|gave|got|held|kept|led|made|met|put|ran|read|rewrote|sat|sent|set|sold|spent|split|spoke|taught|told|took|went|wrote|own|run|lead|manage|write|build|was (?:responsible|in charge|the one))\b|\b[Mm]y (?:own )?(?:part|role|job|task|decision|idea) was\b|(?:我(?![们国司方的]|觉得|认为|想|不|没|感觉|记得|猜|也不)|本人)[^，。们]{0,12}?(?:负责|主导|设计|实现|[写做改加查找测画定选用建]|提出|决定|分析|推动|带|组织|安排|沟通|整理|梳理|发现|引入|拆|调|制定|说服|约|拉|把|给|跟|和|请|让)/
const outcome =
  /\b(?:as a result|in the end|ended up|the (?:result|outcome)|result(?:ed|ing) in|since then|since (?:launch|the (?:launch|release|change|fix|rollout)|(?:we|it) (?:launched|shipped|went live))|(?:have|has)(?:n['’]t| not| never) (?:had|seen|happened)|(?:have|has) (?:had|been|seen) (?:no|zero)|afterwards|after \w+ (?:weeks|months)|(?:weeks|months) later|after (?:launch|the (?:launch|release|change|rollout))|(?:went|came) (?:down|up|from|live)|dropped|fell|rose|grew|reduced|increased|improved|saved|halved|doubled|shipped|launched|delivered|no longer|on time|cut \w+(?: \w+){0,4} (?:by|from|to))\b|最终|结果|最后.{0,20}了|上线(?:后|以来|至今)|上线.{0,10}没有?|没有?再(?:出|发生|犯)|此后|[周月年]之?后|现在已经|从那以后|之后.{0,12}(?:没有?再|再没|不再)|[降升涨减][到至低少了]|提[升高][了到至]|下降|缩短|节省|增长|按[时期]|顺利/i
const stages = [
  /\b(?:at the time|the (?:problem|issue|situation|goal|context|background|task) (?:was|is)|originally|initially|used to|we had|last year|when I)\b|当时|背景|起初|一开始|原来|原先|问题是|目标是|有一次|去年/i,
  /\b(?:first(?:ly)?|to (?:start|begin)|(?:started|began|start|begin) (?:by|with))\b|首先|第一|一是|先/i,
  /\b(?:then|next|second(?:ly)?|after that|later|so (?:I|we))\b|然后|接着|其次|第二|二是|随后|之后|于是|再/i,
  /\b(?:finally|third(?:ly)?|lastly|in the end|as a result|eventually|since then)\b|最后|最终|第三|三是|结果/i,
]
const teamwork = /\b[Ww]e\b|\b[Oo]ur team\b|我们|团队/
const MOST_CITED = 3

const numbersOf = (sentences: readonly Sentence[]): number[] =>
  sentences.slice(0, MOST_CITED).map(({ number }) => number)

function shownBy(found: readonly Sentence[], owedBy: Sentence | undefined): Judgement {
  return found.length > 0
    ? { verdict: 'met', cites: numbersOf(found) }
    : { verdict: 'absent', cites: owedBy ? [owedBy.number] : [] }
}

function judgeOrder(sentences: readonly Sentence[]): Judgement {
  const marked = stages.flatMap((stage) => sentences.find(({ text }) => stage.test(text)) ?? [])
  // A numbered list keeps its order without any signal words.
  const numbered = sentences.filter(({ quote }) => /^\(?\d{1,2}[.)、）]/.test(quote.text))
  if (marked.length + numbered.length === 0) return shownBy([], sentences[0])
  return {
    verdict: marked.length + numbered.length >= 2 ? 'met' : 'partly',
    cites: numbersOf([...marked, ...numbered]),
  }
}

/** Where a check fails, it cites the sentence that owed it. */
export function judgeByRule(rule: Rule, sentences: readonly Sentence[]): Judgement {
  const matching = (test: (text: string) => boolean): Sentence[] => sentences.filter(({ text }) => test(text))
  const results = matching((text) => outcome.test(text))
  switch (rule) {
    case 'order':
      return judgeOrder(sentences)
    case 'outcome':
      return shownBy(results.slice(-2), sentences.at(-1))
    case 'own-action':
      return shownBy(
        matching((text) => ownAction.test(text)),
        matching((text) => teamwork.test(text))[0] ?? sentences[0],
      )
    case 'figures':
      return shownBy(matching(hasFigure), results.at(-1) ?? sentences.at(-1))
  }
}
