/** Which scales the scores are on. One that was not stated is inferred only where the scores leave little doubt. */
import { Problem } from '../../problem.ts'
import type { Bilingual } from '../../text/language.ts'
import type { Agreement, Scale } from './agreement-schema.ts'
import { modelRater, type Rating, roundOff } from './rated-items.ts'
import { reasonFor } from './reasons.ts'

/** In each, `min` is below `max`. */
export interface StatedScales {
  humanScale?: Scale
  modelScale?: Scale
}

/** The scales of Viva's rating form and of its reports. */
const formScale = { min: 1, max: 5 }
const reportScale = { min: 0, max: 100 }
const otherScales = [{ min: 0, max: 1 }, { min: 0, max: 5 }, { min: 1, max: 10 }, { min: 0, max: 10 }, reportScale]

const written = ({ min, max }: Scale): string => `${min}-${max}`
const holds = ({ min, max }: Scale, score: number): boolean => score >= min && score <= max
const holdsAll = (scale: Scale, ratings: Rating[]): boolean => ratings.every(({ score }) => holds(scale, score))

/** A stray 44 or 99 among scores of 1-5 must not pass for a scale of 0-100. */
function mostlyAboveTenth(scale: Scale, ratings: Rating[]): boolean {
  return ratings.filter(({ score }) => score > scale.max / 10).length > ratings.length / 2
}

/** Whether the scores reach the top fifth of the scale, as those of a shorter scale would not. */
function fill(scale: Scale, ratings: Rating[]): boolean {
  const reachTop = ratings.some(({ score }) => score > scale.max * 0.8)
  return holdsAll(scale, ratings) && reachTop && mostlyAboveTenth(scale, ratings)
}

function inferHumanScale(ratings: Rating[]): Scale | undefined {
  return holdsAll(formScale, ratings) ? formScale : otherScales.find((scale) => fill(scale, ratings))
}

function inferModelScale(ratings: Rating[], human: Scale | undefined): Scale | undefined {
  if (!human || ratings.length === 0) return undefined
  if (holdsAll(human, ratings)) {
    const couldBeShorter = [1, 5, 10].some((max) => max < human.max && holdsAll({ min: 0, max }, ratings))
    return couldBeShorter ? undefined : human
  }
  return holdsAll(reportScale, ratings) && mostlyAboveTenth(reportScale, ratings) ? reportScale : undefined
}

function checked(scale: Scale | undefined, ratings: Rating[]): Scale | undefined {
  if (!scale) return undefined
  const stray = ratings.find(({ score }) => !holds(scale, score))
  if (!stray) return scale
  const { item, rater, dimension, score } = stray
  throw new Problem('score-off-scale', {
    en: `${rater} gave item "${item}" ${score} for ${dimension}, outside the scale ${written(scale)}. Correct the score or the scale.`,
    zh: `${rater} 给条目“${item}”的 ${dimension} 打了 ${score} 分，超出量表 ${written(scale)}。请更正分数或量表。`,
  })
}

function noteOn(human: Scale, model: Scale, stated: StatedScales): Bilingual {
  const source = (scale: Scale | undefined): Bilingual =>
    scale ? { en: 'as stated', zh: '已指定' } : { en: 'inferred from the scores', zh: '根据分数推断' }
  const [ofHuman, ofModel] = [source(stated.humanScale), source(stated.modelScale)]
  const mapping =
    written(human) === written(model)
      ? { en: 'Scores are compared as they are.', zh: '分数直接比较。' }
      : {
          en: `The model is mapped linearly: ${model.min} to ${human.min} and ${model.max} to ${human.max}.`,
          zh: `模型分数按线性换算：${model.min} 对应 ${human.min}，${model.max} 对应 ${human.max}。`,
        }
  return {
    en: `Humans rate ${written(human)} (${ofHuman.en}) and the model ${written(model)} (${ofModel.en}). ${mapping.en}`,
    zh: `人工量表为 ${written(human)}（${ofHuman.zh}），模型量表为 ${written(model)}（${ofModel.zh}）。${mapping.zh}`,
  }
}

export function scalesOf(ratings: Rating[], stated: StatedScales): Agreement['scales'] {
  const byHumans = ratings.filter(({ rater }) => rater !== modelRater)
  const byModel = ratings.filter(({ rater }) => rater === modelRater)
  const human = checked(stated.humanScale, byHumans) ?? inferHumanScale(byHumans)
  const model = checked(stated.modelScale, byModel) ?? inferModelScale(byModel, human)
  if (human && model) return { human, model, note: noteOn(human, model, stated) }
  const { message } = reasonFor(byModel.length === 0 ? 'no-model' : 'unknown-scale')
  return { human: human ?? null, model: model ?? null, note: message }
}

/** A model's score on the human scale, rounded so that its midpoint lands exactly on theirs. */
export function mappedScore(score: number, { human, model }: Agreement['scales']): number | null {
  if (!human || !model) return null
  return roundOff(human.min + ((score - model.min) * (human.max - human.min)) / (model.max - model.min))
}
