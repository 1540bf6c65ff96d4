import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { deriveVerify } from './derive-verify.ts'
import { runRoundtable } from './roundtable.ts'

const topic = 'Move the ledger to the new database'
const phaseOf = (turn) => /\n\[(\w+)\] /.exec(turn.prompt)[1]

function table({ seat = () => 'Fine. [STANCE:support]', moderator = () => 'Agreed.\n[VERDICT:proceed]' } = {}) {
  const turns = []
  const speak = async (turn) => {
    turns.push(turn)
    return turn.speaker === 'moderator' ? moderator(turn) : seat(turn)
  }
  const rulings = () => turns.filter((turn) => turn.speaker === 'moderator')
  return { turns, rulings, run: (options = {}) => runRoundtable(speak, { topic, ...options }) }
}

describe('a roundtable', () => {
  test('takes three default seats through five phases in ten turns in sequence', async () => {
    let running = 0
    let inSequence = 0
    const result = await runRoundtable(
      async () => {
        if (running++ === 0) inSequence++
        await new Promise(setImmediate)
        running--
        return 'Yes. [VERDICT:proceed]'
      },
      { topic },
    )
    expect(inSequence).toBe(10)
    expect(result.verdict).toBe('proceed')
    expect(result.transcript.map(({ phase, seat }) => `${phase} ${seat}`)).toEqual(
      ['discuss', 'propose', 'implement', 'review', 'report'].flatMap((phase) =>
        ['engineer', 'product', 'sceptic', 'moderator'].map((seat) => `${phase} ${seat}`),
      ),
    )
  })

  test('lets seats hear each other only after each has spoken alone', async () => {
    const { turns, run } = table({ seat: ({ speaker }) => `view-of-${speaker}` })
    await run({ roundsPerPhase: 2, phases: ['discuss'] })
    for (const turn of turns.slice(0, 3)) expect(turn.prompt).not.toContain('view-of')
    for (const turn of turns.slice(3))
      expect(turn.prompt).toMatch(/view-of-engineer.*view-of-product.*view-of-sceptic/s)
  })

  test('ends early when the moderator rejects on one objection, and names the dissenter', async () => {
    const { run, turns } = table({
      seat: ({ speaker }) => (speaker === 'sceptic' ? 'No backup exists.\n[STANCE:object]' : 'Go. [STANCE:support]'),
      moderator: ({ prompt }) => (prompt.includes('No backup') ? 'Too risky. [VERDICT:reject]' : '[VERDICT:proceed]'),
    })
    const result = await run()
    expect(turns).toHaveLength(4)
    expect(result.verdict).toBe('reject')
    expect(result.report).toContain('**sceptic** (discuss): No backup exists.')
  })

  test('keeps an objection that the moderator leaves out, and marks one that was withdrawn', async () => {
    const { run } = table({
      seat: (turn) => {
        if (phaseOf(turn) === 'discuss' && turn.speaker !== 'engineer') return 'Too early. [STANCE:object]'
        if (phaseOf(turn) !== 'report' && turn.speaker === 'sceptic') return 'Too costly. [STANCE:object]'
        return turn.speaker === 'sceptic' ? 'Hm.' : 'Fine. [STANCE:support]'
      },
    })
    const { dissent, report } = await run()
    expect(dissent.map(({ seat, text, standing }) => [seat, text, standing])).toEqual([
      ['product', 'Too early.', false],
      ['sceptic', 'Too early.', true],
      ['sceptic', 'Too costly.', true],
    ])
    expect(report).toContain('**product** (discuss, later withdrawn): Too early.')
  })

  test('goes back to the proposal a bounded number of times, with the reason', async () => {
    const { run, rulings, turns } = table({
      moderator: (turn) => (phaseOf(turn) === 'implement' ? 'Add a dry run. [VERDICT:revise]' : '[VERDICT:proceed]'),
    })
    expect(await run()).toMatchObject({ verdict: 'revise', revisions: 1 })
    expect(rulings().map(phaseOf)).toEqual(['discuss', 'propose', 'implement', 'propose', 'implement'])
    expect(turns[12].prompt).toContain('Add a dry run.')
  })

  test('asks again for a missing verdict and keeps the first reasons', async () => {
    const replies = ['It costs too much.', '[VERDICT:reject]']
    const result = await table({ moderator: () => replies.shift() }).run()
    expect(result).toMatchObject({ verdict: 'reject', summary: 'It costs too much.' })
  })

  test.each(['', 'Let us proceed.'])('is undecided when the moderator twice says %j', async (reply) => {
    const { run, rulings } = table({ moderator: () => reply })
    expect((await run()).verdict).toBe('undecided')
    expect(rulings()).toHaveLength(2)
  })

  test('reports a failed turn and never passes off the earlier reply for it', async () => {
    const { run, rulings } = table({
      seat: (turn) => {
        if (turn.speaker === 'product' && phaseOf(turn) === 'propose') throw new Error('rate limited')
        return `${turn.speaker}-on-${phaseOf(turn)}`
      },
    })
    const result = await run()
    expect(result.failures).toEqual([{ seat: 'product', phase: 'propose', round: 1, cause: 'rate limited' }])
    expect(result.transcript.filter(({ seat }) => seat === 'product')).toHaveLength(4)
    expect(result.report).toContain('**product** (propose): rate limited')
    expect(rulings()[1].prompt).toContain('Could not speak')
    expect(rulings()[1].prompt).not.toContain('product-on')
  })

  test('does not let the moderator rule on silence', async () => {
    const { run, rulings } = table({ seat: () => Promise.reject(new Error('down')) })
    expect((await run()).verdict).toBe('undecided')
    expect(rulings()).toEqual([])
  })

  test('stops at once when cancelled', async () => {
    const stop = new AbortController()
    const { run, turns } = table({ seat: () => (stop.abort(new Error('stopped')), 'Late.') })
    await expect(run({ signal: stop.signal })).rejects.toThrow('stopped')
    expect(turns).toHaveLength(3)
  })

  test("uses the caller's seats, phases and moderator, in Chinese for a Chinese topic", async () => {
    const { run, turns } = table({ moderator: () => '可以。\n【VERDICT：proceed】' })
    const { report } = await run({
      topic: '这位候选人的 Redis 经验是否可信',
      seats: [{ id: '面试官', persona: '你看重证据。' }],
      phases: [{ id: 'weigh', brief: '权衡证据。' }],
      moderatorPersona: '你是招聘经理。',
    })
    expect(turns.map(({ system }) => system)).toEqual([
      '你是圆桌会议的“面试官”席位。 你看重证据。',
      '你是圆桌会议的主持人。 你是招聘经理。',
    ])
    expect(turns[0].prompt).toContain('权衡证据。')
    expect(report).toContain('## 裁决: 通过')
  })

  test.each([
    [{ roundsPerPhase: 100 }, 'roundsPerPhase'],
    [{ seats: Array.from({ length: 9 }, (_, n) => ({ id: `s${n}`, persona: 'p' })) }, 'seats'],
    [{ seats: [{ id: 'Moderator', persona: 'p' }] }, 'id of its own'],
    [{ topic: ' ' }, 'topic'],
    [{ topic: 'x'.repeat(16_000) }, 'Shorten'],
  ])('refuses bad options before any turn (%#)', async (options, cause) => {
    const { run, turns } = table()
    await expect(run(options)).rejects.toThrow(cause)
    expect(turns).toEqual([])
  })

  test('keeps every turn within the context bound, and the moderator still hears every seat', async () => {
    const lengths = fc.array(fc.integer({ min: 0, max: 20_000 }), { minLength: 1, maxLength: 8 })
    const bound = fc.integer({ min: 4000, max: 9000 })
    await fc.assert(
      fc.asyncProperty(lengths, bound, fc.integer({ min: 1, max: 3 }), async (sizes, contextChars, roundsPerPhase) => {
        const seats = sizes.map((_, index) => ({ id: `${index}`, persona: 'p' }))
        const { run, turns, rulings } = table({ seat: ({ speaker }) => `<${speaker}>${'字'.repeat(sizes[speaker])}` })
        await run({ seats, contextChars, roundsPerPhase })
        const longest = Math.max(...turns.map(({ system, prompt }) => system.length + prompt.length))
        expect(longest).toBeLessThanOrEqual(contextChars)
        for (const { prompt } of rulings()) for (const { id } of seats) expect(prompt).toContain(`<${id}>`)
      }),
      { numRuns: 30 },
    )
  })
})

describe('deriving a check', () => {
  test("gives the sceptic's answer to the engineer's proposal, with defaults", async () => {
    const check = await deriveVerify(async ({ speaker, prompt }) => {
      if (speaker === 'engineer') return '{"kind":"command","command":"test -e out"}'
      expect(prompt).toContain('test -e out')
      return 'An empty ${file} passes.\n```json\n{"kind":"Command","command":"test -s out"}\n```\nSo {this} is better.'
    }, 'Is the file written?')
    expect(check).toEqual({ kind: 'command', command: 'test -s out', expect: 'ok' })
  })

  test.each(['Looks fine.', '{"kind":"vibes"}', '{"kind":'])('throws on %j', async (reply) => {
    await expect(deriveVerify(async () => reply, 'Is it done?')).rejects.toThrow('no valid check')
  })
})
