import { expect, test } from 'vitest'
import { hasFigure } from './figures.ts'

test.each(['Latency fell by 40%.', 'I led six people.', '耗时降到２２０毫秒', '转化率翻倍'])(
  '%j gives an amount',
  (text) => {
    expect(hasFigure(text)).toBe(true)
  },
)

test.each(['Made 2D and 3D films in 2021.', 'Moved p99 charts to S3 over HTTP/2.', '负责5G基站和3D建模'])(
  '%j has digits, but only in names and years',
  (text) => {
    expect(hasFigure(text)).toBe(false)
  },
)
