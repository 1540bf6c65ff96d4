import type {
  Agreement,
  Band,
  DimensionAgreement,
  Figure,
  FigureName,
} from '../calibration/statistics/agreement-schema.ts'
import type { Bilingual, Language } from '../text/language.ts'

const lines: [FigureName, Bilingual][] = [
  ['ratio', { en: 'Ratio (1 = as good as a human rater)', zh: '比值（1 表示与一位评分人相当）' }],
  ['heldOutModelSpearman', { en: '  the model against the other raters', zh: '  模型对其余评分人' }],
  ['heldOutHumanSpearman', { en: '  a held-out rater against them', zh: '  留出的评分人对其余评分人' }],
  ['modelSpearman', { en: 'Model-human Spearman', zh: '模型与人工的 Spearman 相关' }],
  ['qwk', { en: 'Quadratic weighted kappa', zh: '二次加权 kappa' }],
  ['sameDirection', { en: 'Same direction', zh: '同向率' }],
  ['meanDifference', { en: 'Model minus humans', zh: '模型减人工的平均差' }],
  ['humanSpearman', { en: 'Human-human Spearman', zh: '人工之间的 Spearman 相关' }],
  ['icc', { en: 'Human ICC(2,1)', zh: '人工 ICC(2,1)' }],
  ['alpha', { en: 'Human ordinal alpha', zh: '人工定序 alpha' }],
]
const words: Record<Band['id'] | Band['tendency'] | 'note', Bilingual> = {
  low: { en: 'low band', zh: '低分段' },
  middle: { en: 'middle band', zh: '中间段' },
  high: { en: 'high band', zh: '高分段' },
  harsh: { en: 'harsh', zh: '偏严' },
  lenient: { en: 'lenient', zh: '偏宽' },
  even: { en: 'even', zh: '持平' },
  unclear: { en: 'unclear', zh: '尚不明确' },
  note: { en: 'note', zh: '注' },
}
const twoPlaces = new Intl.NumberFormat('en', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'negative',
})

/** Numbers come first, so that they line up whatever the width of a label's characters. */
function row(figure: Figure | null, label: string): string {
  const value = figure ? twoPlaces.format(figure.value) : '-'
  const interval = figure ? `[${twoPlaces.format(figure.low)}, ${twoPlaces.format(figure.high)}]` : ''
  return `${value.padStart(7)}  ${interval.padEnd(15)} ${label}`
}

function dimensionText(dimension: DimensionAgreement, language: Language): string {
  const { id, n, nWithModel, raters, reasons } = dimension
  const heading = {
    en: `${id} (items: ${n}, scored by the model: ${nWithModel}, human raters: ${raters})`,
    zh: `${id}（条目 ${n} 个，模型评过 ${nWithModel} 个，评分人 ${raters} 位）`,
  }
  const notes = [...new Set(Object.values(reasons).map(({ message }) => message[language]))]
  const mark = (note: string): string => `${words.note[language]} ${notes.indexOf(note) + 1}`
  const bands = dimension.bands.map((band) =>
    row(band.meanDifference, `  ${words[band.id][language]} (n = ${band.n}): ${words[band.tendency][language]}`),
  )
  const rows = lines.flatMap(([name, label]) => {
    const note = reasons[name]?.message[language]
    const own = row(dimension[name], note ? `${label[language]} [${mark(note)}]` : label[language])
    return name === 'meanDifference' ? [own, ...bands] : [own]
  })
  return [heading[language], ...rows, ...notes.map((note) => `  [${mark(note)}] ${note}`)].join('\n')
}

/** The agreement figures as text for a terminal. */
export function calibrationTable({ dimensions, scales, bootstrap }: Agreement, language: Language): string {
  const method = {
    en: `Intervals are 95%, from ${bootstrap.draws} resamples of the items (seed ${bootstrap.seed}).`,
    zh: `区间为 95% 置信区间，由条目重抽样 ${bootstrap.draws} 次得到（随机种子 ${bootstrap.seed}）。`,
  }
  const tables = dimensions.map((dimension) => dimensionText(dimension, language))
  return [...tables, `${scales.note[language]}\n${method[language]}`].join('\n\n')
}
