import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findCue, findMentions } from './mentions.ts'

const judge = (point, sentences, question = 'Tell me more.') =>
  findMentions({ question, keyPoints: [typeof point === 'string' ? { text: point } : point], sentences })[0]
const absent = { verdict: 'absent', sentences: [], share: 0 }

describe('a point without cues', () => {
  test('is met, partly met or absent, and cites the sentences that show it', () => {
    const point = 'The server stores each response under a unique key'
    const full = judge(point, ['Let me think.', 'Our server saves each response under a unique key.'])
    expect(full).toMatchObject({ verdict: 'met', sentences: [1] })
    expect(judge(point, ['We send a unique key.'])).toMatchObject({ verdict: 'partly', sentences: [0] })
    expect(judge(point, ['I would ask my lead.'])).toEqual(absent)
  })

  test.each([
    ['An index speeds up reads', 'An index does not speed up reads.'],
    ['An index speeds up reads', 'An index doesn’t speed up reads.'],
    ['An index speeds up reads', 'No index speeds up reads.'],
    ['An index speeds up reads', 'An index never speeds up reads.'],
    ['An index speeds up reads, and slows writes', 'It is not true that an index speeds up reads, and slows writes.'],
    ['A buffer that holds pending writes', 'It is not a buffer that holds pending writes.'],
    ['Caching, sharding and replication', 'I would not use caching, sharding, or replication.'],
    ['The write is not idempotent', 'The write is idempotent.'],
    ['By reference', 'Not by reference.'],
    ['原子性、隔离性', '它不包括：原子性、隔离性。'],
    ['索引可以加快查询', '索引不能加快查询。'],
    ['索引可以加快查询', '我不认为索引可以加快查询。'],
    ['使用消息队列削峰', '我们没有使用消息队列削峰。'],
    ['链表不支持随机访问', '链表支持随机访问。'],
    ['Data members (attributes) and member functions', 'It is not data members (attributes) and member functions.'],
    ['It affects coding (phase 5) and testing', 'It does not affect coding (phase 5) and testing.'],
    ['Pick the smallest item, swap it forward', 'It is not pick the smallest item, swap it forward.'],
    ['A lookup avoids a full table scan', 'A lookup never avoids a full table scan.'],
    ['A list does not allow random access', 'It is not true that a list does not allow random access.'],
    ['An index speeds up reads', 'An index speeds up reads, which is wrong.'],
    ['事务的特性：原子性、隔离性', '并不是事务的特性：原子性、隔离性。'],
    ['索引加快查询，拖慢写入', '并非索引加快查询，拖慢写入。'],
    ['索引会加快查询', '索引不会加快查询。'],
    ['缓存功能可以降低延迟', '缓存功能不能降低延迟。'],
    ['加锁避免并发冲突', '加锁不能避免并发冲突。'],
    ['索引加快查询', '索引加快查询的说法是错误的。'],
    ['An index speeds up reads', "An index speeds up reads, but that's not true."],
    ['An index speeds up reads', 'It is a misconception that an index speeds up reads.'],
    ['An index speeds up reads', 'An index fails to speed up reads.'],
    ['索引加快查询', '很多人误以为索引加快查询。'],
    ['索引加快查询', '索引加快查询，但这个说法并不成立。'],
    ['原子性', '事务的特性：原子性；隔离性，这是错误的。'],
  ])('%s earns nothing from: %s', (point, sentence) => {
    expect(judge(point, [sentence])).toEqual(absent)
  })

  test.each([
    ['The write is not idempotent', "That write isn't idempotent."],
    ['A node that has no children', 'It is a node with no children.'],
    ['An index speeds up reads', 'An index not only speeds up reads but also sorts them.'],
    ['Migrate with dual writes', 'Without downtime we migrated with dual writes.'],
    ['An index speeds up reads', 'It is not free, but an index speeds up reads.'],
    ['An index speeds up reads', 'An index speeds up reads and does not cost much.'],
    ['It holds the address', 'It holds the address not the value.'],
    ['链表不支持随机访问', '链表不支持随机访问。'],
    ['索引加快查询', '索引不仅加快查询，还能排序。'],
    ['请求分到各个节点', '把不同请求分到各个节点。'],
    ['服务水平扩容', '无状态服务水平扩容很容易。'],
    ['消息队列削峰', '我们没有加机器，而是用消息队列削峰。'],
    ['An index speeds up reads', 'It is not free, an index speeds up reads at a price.'],
    ['An index speeds up reads', "I don't think so, an index speeds up reads."],
    ['An index speeds up reads', 'Not only does an index speed up reads, it sorts them.'],
    ['A lookup avoids a full table scan', 'A lookup never needs a full table scan.'],
    ['We added a covering index', 'I did not think it would scale, and we added a covering index.'],
    ['节点用指针相连', '并不是连续存储，节点用指针相连。'],
    ['节点用指针相连', '我不认为它是连续的，其实节点用指针相连。'],
    ['错误。', '不对。'],
    ['No.', 'False.'],
  ])('%s is met by: %s', (point, sentence) => {
    expect(judge(point, [sentence]).verdict).toBe('met')
  })

  test('a denial runs on through the parts of a long sentence, and ends with it', () => {
    const keyPoints = ['自营配送模式', '第三方物流', '共同分拣'].map((text) => ({ text }))
    const sentences = ['并不是自营配送模式；', '第三方物流。', '大家共同分拣。']
    const verdicts = findMentions({ question: '有哪些？', keyPoints, sentences }).map(({ verdict }) => verdict)
    expect(verdicts).toEqual(['absent', 'absent', 'met'])
  })

  test('a denial at the end of a long sentence reaches back over its parts, and no further', () => {
    const point = 'An index speeds up reads'
    expect(judge(point, ['An index speeds up reads,', 'as some say, which is wrong.'])).toEqual(absent)
    expect(judge(point, ['An index speeds up reads.', 'Some call it free, which is wrong.']).verdict).toBe('met')
  })

  test('"That is wrong" takes back the sentence before it, unless it is the reply that was asked for', () => {
    const point = 'An index speeds up reads'
    expect(judge(point, ['An index speeds up reads.', 'No, that’s wrong.'])).toEqual(absent)
    expect(judge('索引加快查询', ['索引加快查询。', '这是错误的。'])).toEqual(absent)
    expect(judge(point, ['An index speeds up reads.', 'It is free.', 'That is wrong.']).verdict).toBe('met')
    expect(judge('I skipped the review', ['I skipped the review.', 'That was wrong.']).verdict).toBe('met')
    expect(judge('错误，索引拖慢写入', ['索引拖慢写入。', '这是错误的。']).verdict).toBe('met')
  })

  test('tells one formula from another', () => {
    expect(judge('n/2', ['It is n / 2.']).share).toBeGreaterThan(judge('n/2', ['It is 2/n.']).share)
  })
})

describe('padding', () => {
  const question = 'How does a write-ahead log protect a database?'
  const point = 'A write-ahead log records every change on disk before the database applies it'
  const answer = ['Changes go to disk first.']

  test('an echo of the question earns nothing, even where it holds a cue', () => {
    expect(judge({ text: point, cues: ['write-ahead log'] }, [question], question)).toEqual(absent)
    expect(judge(point, ['Well, a write-ahead log does protect a database.'], question)).toEqual(absent)
  })

  test('choosing one of the options in the question is no echo', () => {
    expect(judge('A queue', ['A queue.'], 'Does breadth-first search need a stack or a queue?').verdict).toBe('met')
  })

  test('doubling any answer, or adding the question, changes no share', async () => {
    const word = fc.constantFrom(...point.split(' '), 'not', ',', 'but', '日志')
    const sentence = fc.array(word, { minLength: 1 }).map((words) => words.join(' '))
    await fc.assert(
      fc.property(fc.array(sentence), (sentences) => {
        const { share, verdict, sentences: cited } = judge(point, sentences, question)
        expect(judge(point, [question, ...sentences, ...sentences], question).share).toBe(share)
        expect(share).toBeLessThanOrEqual(1)
        expect(cited.length === 0).toBe(verdict === 'absent')
      }),
    )
  })

  test.each([
    [['records change disk applies']],
    [['records, change, disk, applies']],
    [['Records.', 'Change.', 'Disk.', 'Applies.']],
  ])('the list %j earns less than a short real answer', (list) => {
    const real = judge(point, answer, question).share
    expect(judge(point, list, question).share).toBeLessThan(real)
    expect(judge({ text: point, cues: ['disk'] }, list, question).share).toBeLessThan(real)
  })

  test('a Chinese keyword list earns less than a real answer', () => {
    const chinese = '修改数据之前先把变更写入磁盘上的日志'
    const listed = judge(chinese, ['修改 数据 变更 写入 磁盘 日志']).share
    expect(listed).toBeLessThan(judge(chinese, ['要先把变更记到日志里。']).share)
  })

  test.each([
    ['Atomicity, consistency, isolation and durability', 'atomicity, consistency, isolation, durability'],
    ['事务的特性：原子性、一致性、隔离性、持久性', '原子性、一致性、隔离性、持久性'],
  ])('a list is a full answer to %s', (listPoint, list) => {
    expect(judge(listPoint, [list]).verdict).toBe('met')
  })
})

describe('cues', () => {
  test('any one cue meets the point', () => {
    const point = { text: 'Spread the retries out', cues: ['jitter', 'random delay'] }
    expect(judge(point, ['We retry.', 'We add Random delays.'])).toEqual({ verdict: 'met', sentences: [1], share: 1 })
  })

  test.each([
    ['add an index', 'I added a covering index.', true],
    ['add an index', 'The index was added.', false],
    ['add index', 'I add rows all day and then index them.', false],
    ['log', 'The logic is simple.', false],
    ['i decided', 'We decided.', false],
    ['rate limit', 'It is **rate-limited**.', true],
    ['cache', 'We did not cache it.', false],
    ['cache', 'A cache will not help.', false],
    ['cache', 'We shard instead of caching.', false],
    ['lock', 'A lock means the writers do not collide.', true],
    ['downtime', 'We moved without downtime.', true],
    ['not idempotent', "It isn't idempotent.", true],
    ['not idempotent', 'It is idempotent.', false],
    ['布隆过滤器', '前面加一层布隆过滤器。', true],
    ['布隆过滤器', '没有用布隆过滤器。', false],
    ['加锁', '加锁就不会冲突。', true],
    ['加锁', '加上锁。', false],
    ['目标', '我们的目标是绝不能重复扣款。', true],
    ['goal', 'Our goal was never to charge twice.', true],
    ['不可变', '字符串是不可变的。', true],
    ['', 'Anything.', false],
  ])('%j in %j: %s', (cue, sentence, found) => {
    expect(findCue([cue], ['Hello.', sentence])).toEqual(found ? [1] : [])
  })
})
