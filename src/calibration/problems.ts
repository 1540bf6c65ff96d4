import { Problem } from '../problem.ts'

export const noSuchPacket = (): Problem =>
  new Problem(
    'no-such-packet',
    {
      en: 'There is no such packet. Check that the link is whole; the interview may also have been deleted.',
      zh: '没有这个盲评包。请确认链接完整；也可能是面试已被删除。',
    },
    'missing',
  )

export const packetClosed = (): Problem =>
  new Problem(
    'packet-closed',
    {
      en: "The machine's scores for this packet have been revealed, so it takes no more ratings. Ask for another packet.",
      zh: '这个盲评包的机器评分已经揭晓，不再接受评分。请索取其他盲评包。',
    },
    'conflict',
  )

export const nameTaken = (name: string): Problem =>
  new Problem(
    'name-taken',
    {
      en: `This interview already has other ratings by “${name}”. Replace them if they are the same person's, or else use another name.`,
      zh: `这场面试已有“${name}”的另一份评分。若是同一个人，请选择替换；否则请换一个名字。`,
    },
    'conflict',
  )

export const packetFull = (most: number): Problem =>
  new Problem(
    'packet-full',
    {
      en: `This packet already has ${most} raters, the most that it takes. Ask for another packet.`,
      zh: `这个盲评包已有 ${most} 位评分人，达到上限。请索取其他盲评包。`,
    },
    'conflict',
  )

export const stillScoring = (): Problem =>
  new Problem(
    'still-scoring',
    { en: 'This interview is still being scored. Wait for its report.', zh: '这场面试还在评分，请等报告生成后再试。' },
    'conflict',
  )

export const nothingScored = (): Problem =>
  new Problem('nothing-scored', {
    en: 'No answer in this interview was scored, so there is nothing to compare ratings with. Choose another.',
    zh: '这场面试没有已评分的回答，无从与人工评分比较。请换一场。',
  })

export const badDimension = (given: string, ids: string[]): Problem =>
  new Problem('bad-dimension', {
    en: `The dimension "${given}" is unknown or rated twice. Rate each of these at most once: ${ids.join(', ')}.`,
    zh: `维度“${given}”不存在或被重复评分。以下维度各评一次即可：${ids.join('、')}。`,
  })

export const noSuchScorer = (): Problem =>
  new Problem(
    'no-such-scorer',
    {
      en: 'No revealed packet has a scorer with this key. Leave it out to see the keys there are.',
      zh: '没有已揭晓的盲评包对应这个评分方编号。不填即可查看现有的编号。',
    },
    'missing',
  )
