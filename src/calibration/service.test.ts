import { describe, expect, test } from 'vitest'
import { modelEnv } from '../../tests/support/app.ts'
import { begin, goodAnswer, openEngine, openScriptedEngine } from '../../tests/support/engine.ts'
import { findings } from '../../tests/support/scripted-examiner.ts'
import { answerIn } from '../../tests/support/scripted-judge.ts'
import { defaultRubric } from '../scoring/default-rubric.ts'
import { echoFigures } from './echo-figures.ts'
import { ratingForm } from './form.ts'

const verdicts = ['absent', 'partly', 'met']
/** An answer says which of three scores it gets: 0, 50 or 100. */
const scorer = (request) =>
  findings(request, () => ({ cite: [1], verdict: verdicts[/grade (\d)/.exec(answerIn(request))[1]], reason: 'More.' }))
const open = (env = {}) => openScriptedEngine({ scorer, prober: () => 'NEXT' }, env)

async function finished(viva, grade, input = {}) {
  const candidate = await begin(viva, { questionCount: 1, ...input })
  await candidate.say(`${goodAnswer} It earns grade ${grade}.`)
  return candidate.report()
}
const packetFor = async (viva, grade, input = {}) =>
  (await viva.calibration.exportPacket((await finished(viva, grade, input)).id)).packet_id
const review = (reviewer_id, scores) => ({
  reviewer_id,
  judgments: Object.entries(scores).map(([dimension, score]) => ({ dimension, score })),
})

/** One revealed packet for each grade, with each rater's rating of its depth. */
async function rate(viva, grades, raters, input = {}) {
  for (const [index, grade] of grades.entries()) {
    const packet = await packetFor(viva, grade, input)
    for (const [name, scores] of Object.entries(raters)) {
      if (scores[index]) await viva.calibration.review(packet, review(name, { depth: scores[index] }))
    }
    await viva.calibration.reveal(packet)
  }
  return (await viva.calibration.stats()).dimensions.find(({ id }) => id === 'depth')
}

describe('a packet', () => {
  test('shows the job, the exchange and every level, and no identity, score or key point', async () => {
    const { viva } = await open()
    const resume = 'Emily Walsh\n\nExperience\n- Cut checkout latency from 850 ms to 220 ms.'
    const candidate = await begin(viva, { questionCount: 1, resume, job: 'Staff Plumber\n- Fixes <b>pipes</b>' })
    await candidate.say('Emily, from Stanford University, e@walsh.dev. I wrote <script>x</script> for grade 1.')
    const { packet_id: id } = await viva.calibration.exportPacket((await candidate.report()).id)
    const form = await ratingForm(id, await viva.calibration.blindContent(id), { isOffline: false })

    expect(form).toContain('Staff Plumber')
    expect(form).toContain('Fixes &lt;b&gt;pipes')
    expect(form).toContain('[name], from [school], [contact]. I wrote &lt;script&gt;')
    expect(form.match(/type="radio"/g)).toHaveLength(6 * defaultRubric.dimensions.length)
    expect(form.match(/<textarea/g)).toHaveLength(defaultRubric.dimensions.length)
    expect(form).not.toMatch(/checked|Emily|Walsh|Stanford|scripted|partly|The starting point|\b50\b/)
  })

  test('needs an interview that has ended with a score', async () => {
    const viva = await openEngine()
    const candidate = await begin(viva)
    await expect(viva.calibration.exportPacket(candidate.id)).rejects.toMatchObject({ code: 'not-ended' })
    await candidate.report()
    await expect(viva.calibration.exportPacket(candidate.id)).rejects.toMatchObject({ code: 'nothing-scored' })
  })

  test('counts once, however often it is exported or a rater sends ratings', async () => {
    const { viva } = await open()
    const { id } = await finished(viva, 1)
    const [first, second] = await Promise.all([viva.calibration.exportPacket(id), viva.calibration.exportPacket(id)])
    expect(second.packet_id).toBe(first.packet_id)
    await viva.calibration.review(first.packet_id, review('Ann', { depth: 1 }))
    expect(await viva.calibration.review(first.packet_id, review('Ann', { depth: 1 }))).toBe(1)
    const again = review('ann ', { depth: 4 })
    await expect(viva.calibration.review(first.packet_id, again)).rejects.toMatchObject({ code: 'name-taken' })
    expect(await viva.calibration.review(first.packet_id, { ...again, replace: true })).toBe(1)
    expect((await viva.calibration.reveal(first.packet_id)).reviews).toMatchObject([{ judgments: [{ score: 4 }] }])
    expect(await viva.calibration.exportPacket(id)).toMatchObject({ packet_id: first.packet_id, revealed: true })
    expect((await viva.calibration.stats()).packets).toBe(1)
  })

  test('gives no figure before its reveal, and takes no rating after it', async () => {
    const { viva } = await open()
    const packet = await packetFor(viva, 1)
    await viva.calibration.review(packet, review('Ann', { depth: 3 }))
    expect(await viva.calibration.stats()).toMatchObject({ scorer: null, packets: 0, dimensions: [] })
    const revelation = await viva.calibration.reveal(packet)
    expect(revelation.ai_scores.depth).toBe(50)
    for (const name of ['Ann', 'Bo']) {
      const late = viva.calibration.review(packet, review(name, { depth: 5 }))
      await expect(late).rejects.toMatchObject({ code: 'packet-closed' })
    }
    await expect(viva.calibration.blindContent(packet)).rejects.toMatchObject({ code: 'packet-closed' })
    expect(await viva.calibration.reveal(packet)).toEqual(revelation)
  })

  test("takes Echo's names for dimensions, and refuses an unknown or repeated one", async () => {
    const { viva } = await open()
    const packet = await packetFor(viva, 1)
    for (const scores of [{ charm: 3 }, { jobMatch: 3, job_match: 4 }]) {
      const refused = viva.calibration.review(packet, review('Ann', scores))
      await expect(refused).rejects.toMatchObject({ code: 'bad-dimension' })
    }
    await viva.calibration.review(packet, review('Ann', { job_match: 4 }))
    expect((await viva.calibration.reveal(packet)).reviews[0].judgments).toEqual([{ dimension: 'jobMatch', score: 4 }])
  })

  test('goes with its interview, and leaves the figures', async () => {
    const { viva } = await open()
    expect((await rate(viva, [0, 1, 2], { Ann: [1, 3, 5] })).n).toBe(3)
    const [{ interview_id, packet_id }] = await viva.calibration.packets()
    await viva.interviews.delete(interview_id)
    await expect(viva.calibration.reveal(packet_id)).rejects.toMatchObject({ code: 'no-such-packet' })
    expect((await viva.calibration.stats()).dimensions.find(({ id }) => id === 'depth').n).toBe(2)
  })
})

describe('the figures of revealed packets', () => {
  const _ = null

  test('pair raters by packet, though each rated other ones, and other numbers of them', async () => {
    const raters = { Ann: [1, 5, 2, 4, _], Bo: [_, 5, 2, 4, 1], Cy: [_, 5, 2, 4] }
    expect((await rate((await open()).viva, [0, 2, 1, 1, 0], raters)).humanSpearman.value).toBe(1)
  })

  test('announce no ratio where the raters disagree with each other', async () => {
    const { viva } = await open()
    const depth = await rate(viva, [0, 1, 1, 2], { Ann: [1, 2, 3, 4], Bo: [2, 4, 1, 3] })
    expect(depth).toMatchObject({ humanSpearman: { value: 0 }, ratio: null, reasons: { ratio: {} } })
    expect(echoFigures(await viva.calibration.stats()).overall.headline).toBe('No ratio yet.')
  })

  test('count agreement at the midpoint, and do not take three packets for certainty', async () => {
    const depth = await rate((await open()).viva, [0, 1, 2], { Ann: [1, 3, 5], model: [1, 3, 5] })
    expect(depth).toMatchObject({ raters: 2, sameDirection: { value: 1 }, modelSpearman: { value: 1 } })
    expect(Math.max(depth.modelSpearman.low, depth.humanSpearman.low)).toBeLessThan(0)
  })

  test('survive a rater who leaves a dimension out', async () => {
    const { viva } = await open()
    for (const grade of [0, 1, 2]) {
      const packet = await packetFor(viva, grade)
      await viva.calibration.review(packet, review('Ann', { depth: grade + 1, structure: grade + 2 }))
      await viva.calibration.review(packet, review('Bo', { depth: grade + 1 }))
      await viva.calibration.reveal(packet)
    }
    expect((await viva.calibration.stats()).dimensions.slice(0, 2)).toMatchObject([
      { id: 'structure', n: 3, humanSpearman: null, modelSpearman: { value: 1 } },
      { id: 'depth', n: 3, humanSpearman: { value: 1 }, modelSpearman: { value: 1 } },
    ])
  })
})

describe('a report', () => {
  const uncalibrated = { measured: null, statement: expect.stringContaining('not calibrated against human raters') }

  test('claims no calibration until there is a figure', async () => {
    const { viva } = await open()
    await rate(viva, [0, 2], { Ann: [1, 5] })
    expect((await finished(viva, 1)).calibration).toEqual(uncalibrated)
  })

  test('shows the agreement of its own model and rubric version, and of no other', async () => {
    const { viva, model } = await open()
    const rubric = { ...defaultRubric, id: 'mine', version: '1' }
    await rate(viva, [0, 1, 2], { Ann: [1, 3, 5], Bo: [2, 3, 4] }, { rubric })

    const { calibration } = await finished(viva, 1, { rubric })
    expect(calibration.measured).toMatchObject({ interviews: 3, raters: 2 })
    expect(calibration.statement).toMatch(/Structure not calibrated; Depth 1\.00 \[-0\.42, 1\.00\]/)

    const edited = structuredClone(rubric)
    edited.dimensions[0].criteria[0].check.en = 'Sounds confident'
    const otherModel = await openEngine({ ...modelEnv(model), VIVA_MODEL: 'other', VIVA_HOME: viva.home.path })
    expect((await otherModel.calibration.stats()).packets).toBe(3)
    expect((await finished(viva, 1)).calibration).toEqual(uncalibrated)
    expect((await finished(viva, 1, { rubric: edited })).calibration).toEqual(uncalibrated)
    expect((await finished(viva, 1, { rubric, examiner: 'builtin' })).calibration).toEqual(uncalibrated)
    expect((await finished(otherModel, 1, { rubric })).calibration).toEqual(uncalibrated)
  })

  test('keeps its rubric, model and prompt versions when those change', async () => {
    const { viva, model } = await open()
    const mine = (version) => viva.rubrics.get({ ...defaultRubric, id: 'mine', version })
    await viva.rubrics.save(await mine('1'))
    const report = await finished(viva, 1, { rubric: 'mine' })
    expect(report).toMatchObject({ models: ['scripted'], promptVersions: [expect.stringMatching(/^scorer-/)] })
    expect(report.rubric.version).toMatch(/^1\+[\da-f]{12}$/)

    const later = await openEngine({ ...modelEnv(model), VIVA_MODEL: 'other', VIVA_HOME: viva.home.path })
    await later.rubrics.save(await mine('2'))
    expect(await finished(later, 1, { rubric: 'mine' })).toMatchObject({
      models: ['other'],
      rubric: { version: expect.stringMatching(/^2\+/) },
    })
    await later.rubrics.delete('mine')
    expect(await later.interviews.report(report.id)).toEqual(report)
  })
})
