// The benchmark's interview. Only the sizes of these texts matter.
import { readSample } from '../../src/content.ts'
import { findings, roleOf } from '../../tests/support/scripted-examiner.ts'
import { promptOf, type ChatRequest } from '../../tests/support/scripted-model.ts'

export const QUESTIONS = 7
export const FOLLOWED_UP = [2, 4, 5]

const story =
  '当时大促期间下单接口经常超时，客服每天收到上百条投诉。我先用链路追踪把耗时拆开，发现七成时间花在两条库存查询上。' +
  '第一条缺少联合索引，第二条在循环里反复执行，于是我补了索引并改成批量读取。接着给商品信息加了一层缓存，过期时间带随机抖动，避免同时失效。' +
  '我考虑过直接分库，但改造周期要三个月，赶不上活动，所以放弃了。上线前在预发环境按三倍峰值压测，再按百分之五的流量灰度。' +
  '最终延迟从八百多毫秒降到两百毫秒左右，投诉基本消失。代价是价格可能滞后几秒，因此结算时仍然回源校验。' +
  '事后我整理了排查手册，并给慢查询配置了告警，新同事照着手册也能独立处理类似故障。支付回调那边用流水号做唯一约束，重复通知只会返回首次结果。' +
  '消息队列按订单号分区保证顺序，消费失败会进入重试主题，超过次数转人工核对。团队内部每周做一次代码评审，重点看边界条件和回滚方案。' +
  '容量规划依据去年同期曲线外推，再预留四成余量应对突发。跨部门协作时先对齐目标与验收口径，然后才讨论排期。'

/** `length` characters of the story, from a place that differs for each `index`. */
const passage = (index: number, length: number): string =>
  (story + story).slice((index * 53) % story.length).slice(0, length)
const question = (index: number, length: number): string => `${passage(index, length - 1)}？`
const topic = (index: number): string =>
  passage(index, 12)
    .replace(/[，。]/g, '')
    .slice(0, 6)

export const answer = (index: number): string => `${passage(index, 199)}。`

const sample = readSample('zh')
export const resume = sample.resume.replace(
  '## 项目经历\n\n',
  (heading) => `${heading}- ${passage(5, 600 - sample.resume.length - 3)}\n`,
)
export const job = sample.job.padEnd(240, '\n')

/** `wantsFollowUp` says whether the answer now being probed is one of the three that get one. */
export function replier(wantsFollowUp: () => boolean): (request: ChatRequest) => string {
  return (request) => {
    const prompt = promptOf(request)
    switch (roleOf(request)) {
      case 'first-question':
        return `Q: ${question(0, 60)}\nTopic: ${topic(0)}`
      case 'questions': {
        const kinds = /依次为：([a-z,]+)/.exec(prompt)?.[1]?.split(',') ?? []
        const first = QUESTIONS + 1 - kinds.length
        const questions = kinds.map((kind, offset) => {
          const index = first + offset
          return {
            kind,
            about: `${kind === 'experience' ? 'C' : 'R'}${(index % 5) + 1}`,
            topic: topic(index),
            text: question(index, 60),
          }
        })
        return JSON.stringify({ questions })
      }
      case 'key-points':
        return JSON.stringify({ points: [1, 2, 3, 4].map((index) => passage(index, 15)) })
      case 'prober':
        return wantsFollowUp() ? `ASK: ${question(11, 40)}` : 'NEXT'
      case 'scorer':
        return findings(request, (_check, index) =>
          index < 3
            ? { cite: [index + 1], verdict: 'partly', reason: passage(index, 45) }
            : { cite: index % 2 ? [2] : [3, 4], verdict: 'met' },
        )
      default:
        return '好'
    }
  }
}
