// A script for the scripted model that plays all four roles in the form that each asks for. Its
// questions and verdicts are canned, so they test the plumbing and nothing about quality.
import { promptOf, type ChatRequest, type Script, type ScriptedReply } from './scripted-model.ts'

export type ScriptedRole = 'first-question' | 'questions' | 'key-points' | 'prober' | 'warm-up' | 'scorer' | 'other'

export function roleOf(request: ChatRequest): ScriptedRole {
  const prompt = promptOf(request)
  if (request.max_tokens === 1) return 'warm-up'
  if (prompt.includes('"verdict"')) return 'scorer'
  if (prompt.includes('{"points"')) return 'key-points'
  if (prompt.includes('{"questions"')) return 'questions'
  if (prompt.includes('\nQ: <')) return 'first-question'
  return prompt.includes('\nCLARIFY: <') ? 'prober' : 'other'
}

const isChinese = (request: ChatRequest): boolean => /^\p{Script=Han}/u.test(promptOf(request))

/** The keys that the scorer is asked for, such as `K1` and `outcome`. */
export function checksOf(request: ChatRequest): string[] {
  const list = /\n(?:Checks:|检查项：)\n([^]*?)\n(?:Answer:|回答：)/.exec(promptOf(request))?.[1] ?? ''
  return list.match(/^(?:K\d+|[a-z][\w-]*)(?=: )/gm) ?? []
}

/** A scorer's reply with one finding for each check. */
export function findings(request: ChatRequest, findingFor: (check: string, index: number) => unknown): string {
  return JSON.stringify(Object.fromEntries(checksOf(request).map((check, index) => [check, findingFor(check, index)])))
}

const subjects = {
  en: 'caching,index design,message queues,rollbacks,sharding,mentoring,alerting,rate limits,schema changes,retries,capacity,code review,incident reviews,backups,feature flags,load balancing'.split(
    ',',
  ),
  zh: '缓存穿透,索引设计,消息积压,发布回滚,分库分表,新人培养,告警降噪,接口限流,表结构变更,失败重试,容量规划,代码评审,故障复盘,数据备份,功能开关,负载均衡'.split(
    ',',
  ),
}

type Override = (
  request: ChatRequest,
  closed: AbortSignal,
) => ReturnType<Script> | undefined | Promise<string | ScriptedReply | undefined>

/** Each override replaces one role's reply, unless it returns undefined. By default every first answer gets one follow-up. */
export function scriptedExaminer(overrides: Partial<Record<ScriptedRole, Override>> = {}): Script {
  let written = 0
  const nextQuestion = (request: ChatRequest): { topic: string; text: string } => {
    const list = subjects[isChinese(request) ? 'zh' : 'en']
    const topic = list[written % list.length] ?? ''
    const tag = `${written++}a ${written}b`
    return { topic, text: isChinese(request) ? `谈谈${topic}（${tag}）？` : `How do you handle ${topic} (${tag})?` }
  }

  const replies: Record<ScriptedRole, (request: ChatRequest) => string | ScriptedReply> = {
    'first-question'(request) {
      const { topic, text } = nextQuestion(request)
      return { text: ['Q: ', text.slice(0, 5), text.slice(5), `\nTopic: ${topic}`] }
    },
    questions(request) {
      const kinds = /(?:in order: |依次为：)([a-z, ]+)/.exec(promptOf(request))?.[1]?.split(/, ?/) ?? []
      const hasClaims = promptOf(request).includes('\nC2 ')
      const questions = kinds.map((kind) => ({
        kind,
        about: kind === 'experience' && hasClaims ? 'C2' : 'R1',
        ...nextQuestion(request),
      }))
      return JSON.stringify({ questions })
    },
    'key-points': (request) =>
      JSON.stringify({
        points: isChinese(request) ? ['改进前的状况', '效果如何度量'] : ['The starting point', 'How it was measured'],
      }),
    prober(request) {
      const prompt = promptOf(request)
      const zh = isChinese(request)
      if (/(?:with |用)CLARIFY:/.test(prompt))
        return zh ? 'CLARIFY: 换句话说，你会先做什么？' : 'CLARIFY: In plain words, what would you do first?'
      if (/measure the effect\?|衡量效果的？/.test(prompt) && !/(?:with |用)ASK:/.test(prompt)) return 'NEXT'
      return { text: zh ? ['ASK: 你是怎么', '衡量效果的？'] : ['ASK: How did you ', 'measure the effect?'] }
    },
    scorer: (request) =>
      findings(request, (check) =>
        check === 'K2'
          ? {
              cite: [1],
              verdict: 'partly',
              reason: isChinese(request) ? '请说明数字的来源。' : 'Say where the figure came from.',
            }
          : { cite: [1], verdict: 'met' },
      ),
    'warm-up': () => ({ text: 'A', finish: 'length' }),
    other: () => 'OK',
  }

  return async (request, closed) => {
    const role = roleOf(request)
    return (await overrides[role]?.(request, closed)) ?? replies[role](request)
  }
}
