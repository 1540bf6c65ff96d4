import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { filesHolding, temporaryFolder } from '../../tests/support/app.ts'
import { begin, openEngine, openScriptedEngine } from '../../tests/support/engine.ts'
import { openOpening } from '../../tests/support/screening.ts'
import { readSample } from '../content.ts'
import { defaultRubric } from '../scoring/default-rubric.ts'
import { createApp } from '../server/app.ts'
import type { Viva } from '../viva.ts'
import { readFolder } from './folder/read-folder.ts'
import { screenFolder } from './folder/screen-folder.ts'

const HOUR = 3_600_000
const DAY = 24 * HOUR
const passes = (milliseconds: number) => vi.setSystemTime(Date.now() + milliseconds)
const markers = ['Namemarker', 'Resumemarker', 'Answermarker', 'Notemarker', 'Reasonmarker']
const traces = ({ home }: Viva, wanted = markers) =>
  wanted.filter((marker) => filesHolding(home.path, marker).length > 0)

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] }))
afterEach(() => void vi.useRealTimers())

/** A candidate with a résumé, call records, a report, a packet, a review and an override. */
async function reviewedCandidate(viva: Viva, input: object = {}) {
  const { opening, interview } = await openOpening(viva, input)
  const resume = `${readSample('en').resume}\n- Built Resumemarker, which cut costs by 30% in 2023.`
  const candidate = await interview('Namemarker', ['Answermarker takes a lock.', 'I read the plan.', 'I did.'], resume)
  const { reviews } = viva.screening
  const judgments = [{ dimension: 'depth', score: 3, note: 'Notemarker' }]
  await reviews.rate(opening.id, candidate.id, { reviewer_id: 'Rae', judgments })
  await reviews.decide(opening.id, candidate.id, { reviewer: 'Rae', band: 'mixed', reason: 'Reasonmarker' })
  expect(traces(viva)).toEqual(markers)
  return { opening, ...candidate }
}

async function screenedFolder(viva: Viva, others: Record<string, string> = {}) {
  const folder = temporaryFolder()
  const files = { 'Namemarker.txt': 'Q: What is Questionmarker?\nA: It is Answermarker.', ...others }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  const terms = { ...(await readFolder(folder, [])), job: 'Engineer', rubric: defaultRubric, retentionDays: 2 }
  return screenFolder(viva.screening.parts, terms, new AbortController().signal, () => {})
}

describe('retention', () => {
  it('erases every trace after 30 days by itself, and nothing of anyone else', async () => {
    const { viva } = await openScriptedEngine()
    const practice = await begin(viva)
    const { opening } = await reviewedCandidate(viva)
    const longer = await (await openOpening(viva, { retentionDays: 90 })).interview('Bo', ['Keptmarker.'])
    expect(opening.retentionDays).toBe(30)

    passes(30 * DAY - HOUR)
    await viva.screening.retention.purge()
    expect(traces(viva)).toEqual(markers)
    passes(HOUR)
    vi.advanceTimersByTime(60_000)
    await expect.poll(() => traces(viva), { timeout: 20_000 }).toEqual([])
    expect(await viva.calibration.packets()).toEqual([])
    expect(traces(viva, ['Keptmarker'])).toHaveLength(1)
    expect((await longer.row()).name).toBe('Bo')
    expect((await viva.interviews.view(practice.id)).status).toBe('active')
  })

  it('serves nothing that has expired, even before the sweep comes round', async () => {
    const { viva } = await openScriptedEngine()
    const { opening, interview } = await openOpening(viva, { retentionDays: 1 })
    const app = createApp(viva, { token: 'owner' })
    const status = async (path: string) =>
      (await app.request(`/api/${path}`, { headers: { authorization: 'Bearer owner' } })).status
    const paths = [
      ({ id }: { id: string }) => `interviews/${id}/report`,
      ({ id }: { id: string }) => `interviews/${id}/calls`,
      ({ id }: { id: string }) => `openings/${opening.id}/candidates/${id}`,
      ({ token }: { token: string }) => `invitations/${token}/interview`,
      ({ packet }: { packet: string }) => `calibration/form/${packet}`,
    ]
    for (const pathOf of paths) {
      const candidate = await interview('Ada', ['A lock.', 'The plan.'])
      const path = pathOf({ ...candidate, packet: await viva.screening.reviews.packet(opening.id, candidate.id) })
      expect(await status(path), path).toBe(200)
      passes(DAY)
      expect(await status(path), path).toBe(404)
    }
  })

  it.each(['withdraw', 'erase', 'delete'])('leaves no trace when asked to %s', async (way) => {
    const { viva } = await openScriptedEngine()
    const { openings, invitations } = viva.screening
    const { opening, id, token } = await reviewedCandidate(viva)
    if (way === 'withdraw') await invitations.withdraw(token)
    else await (way === 'erase' ? openings.eraseCandidate(opening.id, id) : openings.delete(opening.id))
    expect(traces(viva)).toEqual([])
    await expect(invitations.start(token, '')).rejects.toMatchObject({ code: 'no-such-link' })
  })

  it.each(['deleted', 'purged'])("erases a folder's questions when its last interview is %s", async (way) => {
    const { viva } = await openScriptedEngine()
    const opening = await screenedFolder(viva)
    const [{ id }] = (await viva.screening.comparisons.get(opening)).candidates
    passes(DAY + HOUR)
    await (way === 'deleted' ? viva.interviews.delete(id) : viva.interviews.purge(1))
    expect(traces(viva, ['Namemarker', 'Questionmarker', 'Answermarker'])).toEqual([])
  })

  it("erases a screened folder's results and questions when Viva is next opened", async () => {
    const { viva } = await openScriptedEngine()
    await screenedFolder(viva, { 'broken.json': 'Notemarker' })
    const own = ['Namemarker', 'Questionmarker', 'Answermarker', 'Notemarker']
    expect(traces(viva, own)).toEqual(own)
    passes(2 * DAY)
    expect(await (await openEngine({ VIVA_HOME: viva.home.path })).screening.openings.list()).toEqual([])
    expect(traces(viva, own)).toEqual([])
  })
})

describe('a link', () => {
  it('expires, can be replaced, and leaves a day to finish for whoever starts late', async () => {
    const viva = await openEngine()
    const { invitations, openings } = viva.screening
    const { opening, invite } = await openOpening(viva)
    const [late, absent] = [await invite('Ada', 1), await invite('Bo', 1)]
    passes(DAY - 60_000)
    await invitations.start(late.token, '')
    passes(HOUR)
    await late.act('answer', 'One request rebuilds the entry.')
    await expect(invitations.get(absent.token)).rejects.toMatchObject({ code: 'link-expired' })
    expect((await absent.row()).status).toBe('expired')

    const { token } = await openings.renewLink(opening.id, absent.id, 7)
    await expect(invitations.get(absent.token)).rejects.toMatchObject({ code: 'no-such-link' })
    expect((await invitations.get(token)).name).toBe('Bo')

    passes(DAY)
    await expect(invitations.view(late.token)).rejects.toMatchObject({ code: 'link-expired' })
    await late.row()
    expect(await late.result()).toMatchObject({
      status: 'incomplete',
      answers: [{ status: 'scored' }, { status: 'unasked' }],
    })
  })

  it('is not renewed past the erasure date that the candidate was told', async () => {
    const viva = await openEngine()
    const { opening, interview } = await openOpening(viva, { retentionDays: 2 })
    const ada = await interview('Ada', [])
    const { eraseAt } = await ada.row()
    expect((await viva.screening.openings.renewLink(opening.id, ada.id, 30)).expiresAt).toBe(eraseAt)
    expect((await ada.row()).eraseAt).toBe(eraseAt)
  })
})
