// Messages that steer the interview and are not answers. Each pattern must match the whole message,
// so that "we skip the cache" stays an answer. They read bare text, with no spaces or punctuation.
import { bareText } from '../text/plain.ts'
import { estimateTokens } from '../text/tokens.ts'

export type Request = 'skip' | 'rephrase' | 'pause' | 'resume' | 'end'

const opening =
  '(?:sorry|ok|okay|um|please|just|idontknow|notsure|(?:can|could|may|shall|would)(?:we|i|you)|lets|letme|i(?:dlike|wouldlike|want|need)to|ill|idrather|抱歉|不好意思|对不起|好的?|嗯|这[道个]?题?我?不会|不知道|不会|麻烦你?|请|能不能|能否|可不可以|可以|能|我们|咱们|我想要?|我要|我|你|您|那|就|先|还是){0,5}'
const closing = '(?:please|now|fornow|here|thanks|thankyou|一下|一会儿?|吧|吗|好吗|可以吗|行吗|了|谢谢){0,3}'
const thisOne = '(?:(?:on)?(?:this|that|it|the|your)(?:one|question)?)?'

const hint =
  '(?:(?:have|get|giveme|ineed|any)(?:a|some|another)?)?(?:hint|clue)s?|(?:给我?|来|有没有)?(?:一?点儿?|一?个|些)?提示'

const patterns: Record<Request, string> = {
  skip: `(?:skip|pass)${thisOne}|(?:(?:move|go)(?:on)?to)?(?:the)?next(?:one|question)?|moveon|(?:try)?(?:another|adifferent)question|(?:这[道一个]{0,2}题?先?)?(?:跳过|略过)(?:这[道一个]{0,2}问?题?)?|(?:进入|问|看)?下一[道个]?问?题|下一[道个]|换一?[道个]?问?题|换一[道个]|过`,
  rephrase: `${hint}|(?:rephrase|repeat|clarify|reword)${thisOne}|explainthequestion|(?:say|put|ask)${thisOne}(?:again|anotherway|differently|moresimply)|whatdoyoumean(?:bythat)?|i?(?:dont|didnt|donot)(?:quite)?(?:understand|get|follow|catch)${thisOne}(?:(?:can|could)you(?:please)?(?:rephrase|repeat|clarify)${thisOne})?|pardon|comeagain|换一?[个种]?(?:说法|问法|方式问)|再(?:说|问|讲|解释)一?[遍次下]|重复(?:一[遍下])?(?:问题|题目)?|解释一下(?:题目|问题)|(?:没太?|不太?)(?:听懂|听清|看懂|明白|理解)(?:题目|问题|题意|你的意思)?(?:能|可以)?(?:再说一遍|换个说法)?|(?:这题?|这个问题)?是?(?:什么|啥)意思`,
  pause:
    '(?:pause|stop|wait|holdon|brb|(?:take|ineed)a(?:short|quick)?break|giveme(?:a|one)(?:minute|moment|second))|pausetheinterview|暂停(?:面试)?|休息|等一?等|等我?一下|稍等|停一下',
  resume: 'resume|continue|goon|carryon|imback|imready|ready|继续(?:面试)?|回来|准备好|开始',
  end: '(?:end|finish|stop|quit|exit)(?:the|this)?interview(?:early)?|end|quit|exit|finish|stophere|(?:im|iam)done|(?:提前)?(?:结束|退出|终止)(?:这场|本次)?(?:面试)?|停止面试|面试结束|不面|(?:今天)?就到这里?',
}
// `end` goes before `pause`, which would read "stop here" as a break.
const matchers = (['skip', 'rephrase', 'end', 'pause', 'resume'] as const).map(
  (request) => [request, new RegExp(`^${opening}(?:${patterns[request]})${closing}$`, 'u')] as const,
)
const LONGEST_REQUEST = 120

export function requestIn(message: string): Request | null {
  if (message.length > LONGEST_REQUEST) return null
  const bare = bareText(message).replace(/^\//, '')
  return matchers.find(([, matcher]) => matcher.test(bare))?.[0] ?? null
}

/** Of a message that `requestIn` has read as `rephrase`. */
export const asksForHint = (message: string): boolean => /hint|clue|提示/i.test(message)

const LONGEST_QUESTION_TOKENS = 60

/** Whether a message could be only a question. A longer one, or a statement, is an answer whatever a model says. */
export function mayBeQuestion(message: string): boolean {
  return estimateTokens(message) <= LONGEST_QUESTION_TOKENS && /[?？]\W*$|[吗呢么][。\s]*$/.test(message)
}

const clarifying =
  /\b(?:do you (?:mean|want)|are you asking|what do you mean|(?:can|may|should) I (?:assume|use|talk|pick|choose|focus)|(?:can|should) we assume|are we (?:talking|assuming)|does it (?:have|need) to)\b|^(?:how (?:many|much|big|large)|which)\b[^.]*\?$|是指|指的是|[你您](?:是想?问|问的是|的意思是)|(?:可以|能|要)(?:假设|讲|说|用|考虑).*吗|请问|(?:多大|多少)[^，。]*[?？]$/i

/** A question about the question, as far as wording shows it. "Maybe a mutex?" is an answer. */
export const asksAboutQuestion = (message: string): boolean => mayBeQuestion(message) && clarifying.test(message.trim())
