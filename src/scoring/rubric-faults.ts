// What can be wrong with a rubric whose fields all have the right form.
import type { Bilingual } from '../text/language.ts'
import { criteriaOf } from './checks.ts'
import { CLAIM_CRITERION, isKeyPoint } from './finding.ts'
import { questionKinds } from './question-kind.ts'
import type { Dimension, Rubric } from './rubric.ts'
import { sum } from './score.ts'

/** The scorer's reply has a finding for each, and must fit its token budget. */
const MOST_CRITERIA_FOR_A_KIND = 12
/** Three weights of 33.3 are meant as 100. */
const WEIGHT_SLACK = 0.11

/** Ids are keys in a model's reply, which is read without regard to case and calls the key points K1, K2... */
function idFaults(ids: string[]): Bilingual[] {
  const lowered = ids.map((id) => id.toLowerCase())
  return ids.flatMap((id, index) => {
    const key = id.toLowerCase()
    if (key === CLAIM_CRITERION || isKeyPoint(key) || /^k\d+$/.test(key) || id in Object.prototype) {
      return { en: `The id "${id}" is reserved. Choose another.`, zh: `id“${id}”是保留字，请换一个。` }
    }
    if (lowered.indexOf(key) === index) return []
    return { en: `The id "${id}" is used twice. Give each its own.`, zh: `id“${id}”重复了，请各用各的 id。` }
  })
}

function dimensionFaults({ id, levels, criteria, keyPointShare }: Dimension): (Bilingual | false)[] {
  return [
    levels.length !== 5 && {
      en: `"${id}" has ${levels.length} levels. Describe exactly 5, from worst to best.`,
      zh: `“${id}”有 ${levels.length} 个等级。请从差到好描述 5 个等级。`,
    },
    new Set(levels.map(({ en }) => en)).size < levels.length && {
      en: `Two levels of "${id}" read the same, so a rater cannot tell them apart. Reword one.`,
      zh: `“${id}”有两个等级的描述相同，评分人无法区分。请改写其中一个。`,
    },
    criteria.length + keyPointShare === 0 && {
      en: `Nothing scores "${id}". Give it criteria or a keyPointShare.`,
      zh: `“${id}”没有评分依据。请为它添加 criteria 或 keyPointShare。`,
    },
    criteria.length > 0 &&
      keyPointShare === 1 && {
        en: `The criteria of "${id}" would count for nothing. Lower its keyPointShare.`,
        zh: `“${id}”的 criteria 将不起作用。请调低它的 keyPointShare。`,
      },
  ]
}

function kindFaults(rubric: Rubric): (Bilingual | false)[] {
  return questionKinds.flatMap((kind) => {
    const count = criteriaOf(rubric).filter(({ kinds }) => kinds.includes(kind)).length
    return [
      count === 0 && {
        en: `No criterion applies to ${kind} questions. Add "${kind}" to the kinds of at least one.`,
        zh: `没有任何检查项适用于 ${kind} 类问题。请至少在一项的 kinds 中加入“${kind}”。`,
      },
      count > MOST_CRITERIA_FOR_A_KIND && {
        en: `${count} criteria apply to ${kind} questions. Keep ${MOST_CRITERIA_FOR_A_KIND} at most.`,
        zh: `适用于 ${kind} 类问题的检查项有 ${count} 个，最多只能有 ${MOST_CRITERIA_FOR_A_KIND} 个。`,
      },
    ]
  })
}

export function faultsOf(rubric: Rubric): Bilingual[] {
  const { dimensions } = rubric
  const total = Number(sum(dimensions.map(({ weight }) => weight)).toFixed(2))
  return [
    ...idFaults(dimensions.map(({ id }) => id)),
    ...idFaults(criteriaOf(rubric).map(({ id }) => id)),
    Math.abs(total - 100) > WEIGHT_SLACK && {
      en: `The weights add up to ${total}. Make them add up to 100.`,
      zh: `权重之和为 ${total}，应为 100。`,
    },
    ...dimensions.flatMap(dimensionFaults),
    dimensions.every(({ keyPointShare }) => keyPointShare === 0) && {
      en: "No dimension counts the question's key points, so a right answer would earn nothing for being right. Give one a keyPointShare, such as 0.6.",
      zh: '没有任何维度计入题目要点，答对也得不到相应的分数。请为某个维度设置 keyPointShare，例如 0.6。',
    },
    ...kindFaults(rubric),
  ].filter((fault) => fault !== false)
}
