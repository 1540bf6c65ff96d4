import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { pointsOfReference } from './reference-points.ts'

test.each([
  ['Idempotence', ['Idempotence']],
  ['No.', ['No.']],
  ['  ', []],
  ['Cache it, e.g. in Redis 7.2. Expire old keys.', ['Cache it, e.g. in Redis 7.2.', 'Expire old keys.']],
  ['1. Lock the row\n2. Check the version', ['Lock the row', 'Check the version']],
  ['（1）先写数据库；（2）再删除缓存。', ['先写数据库', '再删除缓存。']],
  ['读请求先查询缓存，未命中时回源数据库。', ['读请求先查询缓存', '未命中时回源数据库。']],
])('splits %j', (reference, points) => {
  expect(pointsOfReference(reference)).toEqual(points)
})

test('any reference gives at most eight points and keeps every word in order', async () => {
  const piece = fc.constantFrom('cache ', 'the ', 'row lock', '缓存', '索引失效', '. ', '。', ', ', '，', '; ', '\n')
  const letters = (text) => text.replace(/\P{L}/gu, '')
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 200, size: 'max' }), (pieces) => {
      const points = pointsOfReference(pieces.join(''))
      expect(points.length).toBeLessThanOrEqual(8)
      expect(letters(points.join(''))).toBe(letters(pieces.join('')))
    }),
  )
})
