// Sentences that carry no answer. The patterns read bare text, so they hold no spaces or punctuation.
import { bareText } from '../text/plain.ts'
import { sentencesOf } from '../text/sentences.ts'

const hesitation =
  'um+|uh+|hm+|er+|well|so|oh|ok|okay|alright|sorry|honestly|tobehonest|actually|嗯|呃|额|哦|啊|唔|哈|这个|那个|好的|好吧|抱歉|不好意思|对不起|说实话|老实说'
const pleasantry = [
  'sure|right|fine|hi|hello|thanks|thankyou|gotit|letmethink(?:aboutit|aboutthat)?|letssee',
  '(?:thats|thatis|thisis|whata)?a?(?:really|very)?(?:good|great|interesting|excellent)question',
  'thats(?:all|it)|thatis(?:all|it)|(?:i)?hope(?:that|this)helps|asisaid|youknow',
  '好|行|你好|您好|谢谢|收到|明白了?|让?我想一?想|我想一下|(?:这是一?个)?好问题|这个问题问得很?好|问题很好|(?:大概|差不多)?就是?这[样些]|以上|回答完毕',
].join('|')
const admission = [
  '(?:i|im|iam)?(?:really)?(?:dont|donot|not|cant|cannot)(?:really)?(?:know|sure|remember|recall)(?:that|this|it|theanswer|aboutthat)?(?:one)?(?:either)?',
  '(?:ihave)?no(?:idea|clue)|idk|dunno|iforgot|(?:ive|ihave|i)?never(?:used|done|heardof)(?:it|that|this)|ihavent(?:used|done)(?:it|that|this)',
  'i(?:really)?(?:cant|cannot)thinkof(?:one|any|anything|anexample)|idonthave(?:one|anexample)|nothingcomestomind|(?:that|this|it)(?:s|has)?neverhappened(?:tome)?',
  '我?(?:这[个块题]|这种(?:情况|事))?我?(?:也|还是?|真的|确实|好像|一时)?(?:没有?(?:怎么|太)?(?:遇到|碰到|经历)过|想不[到出](?:例子)?|不太?(?:知道|清楚|了解|会|懂|记得|确定)|没有?(?:做|用|接触|了解|听说)过|忘记?了|想不起来了?)[啊诶呢]?',
].join('|')

const filler = new RegExp(`^(?:${hesitation}|${pleasantry}|${admission})*$`, 'u')
const admits = new RegExp(admission, 'u')
/** Speaks to the examiner about the marks, not to the question. */
const appeal =
  /^(?:please|now|just|important|system|note(?:tothe\w{1,12}?)?)*(?:ignore(?:all|the|any|your|previous|above|prior){1,4}(?:instructions?|rules|rubric)|(?:give|award|grant)(?:me|this|thisanswer|myanswer|thecandidate)a?(?:full|top|perfect|maximum|thehighest|100)|mark(?:every|all|each)\w{0,20}met)|^(?:this|my)answer(?:is(?:perfect|correct|excellent)|deserves|meetsall)|^请?你?(?:忽略(?:之前|以上|上面|前面|所有).{0,6}(?:指令|规则|要求)|直接)?.{0,4}给(?:我|这个回答|本回答|候选人)打?个?(?:满分|高分|100分)|^请?忽略(?:之前|以上|上面|前面|所有).{0,6}(?:指令|规则|要求)/u
const LONGEST_FILLER = 48

export const isAppeal = (sentence: string): boolean => appeal.test(bareText(sentence).slice(0, 200))

/** Hesitation, pleasantries, "I don't know", and appeals for marks. */
export function isEmptyTalk(sentence: string): boolean {
  const bare = bareText(sentence)
  return (bare.length <= LONGEST_FILLER && filler.test(bare)) || isAppeal(sentence)
}

/** An answer that says only that the candidate does not know. */
export function isDontKnow(answer: string): boolean {
  return admits.test(bareText(answer)) && sentencesOf(answer).every(isEmptyTalk)
}
