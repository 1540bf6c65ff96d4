// Who may ask what. The routes are read from the app, so one that is added later is the owner's or fails here.
import { EventSourceParserStream } from 'eventsource-parser/stream'
import { describe, expect, it, onTestFinished } from 'vitest'
import { readSample } from '../src/content.ts'
import { createApp } from '../src/server/app.ts'
import { linkLimits } from '../src/server/link-limits.ts'
import { listen } from '../src/server/listen.ts'
import { begin, openScriptedEngine } from './support/engine.ts'
import { coreQuestions, openOpening } from './support/screening.ts'
import { findings } from './support/scripted-examiner.ts'

const openToAll = [
  'GET /',
  'GET /*',
  'GET /health',
  'GET /api/openapi.json',
  'GET /api/calibration/form.js',
  'GET /api/calibration/form.css',
]
const forRaters = ['GET /api/calibration/form/:packet', 'POST /api/calibration/:packet/review']
/** In an order in which each succeeds. */
const forCandidates = [
  'GET /api/invitations/:token',
  'POST /api/invitations/:token/documents',
  'POST /api/invitations/:token/interview',
  'GET /api/invitations/:token/interview',
  'POST /api/invitations/:token/interview/actions',
  'GET /api/invitations/:token/interview/events',
  'DELETE /api/invitations/:token',
]
const bodies: Record<string, object> = {
  'POST /api/calibration/:packet/review': { reviewer_id: 'Rae', judgments: [{ dimension: 'depth', score: 3 }] },
  'POST /api/invitations/:token/interview/actions': { type: 'pause' },
}
const secrets = /Pointmarker|Reasonmarker|Ownermarker|"(?:score|overall|keyPoints|findings|verdict|band|coverage)"/

async function setUp() {
  const { viva, model } = await openScriptedEngine({
    'key-points': () => JSON.stringify({ points: ['Pointmarker three', 'Pointmarker four'] }),
    scorer: (request) => findings(request, () => ({ cite: [1], verdict: 'partly', reason: 'Reasonmarker' })),
  })
  const server = await listen(viva, { port: 0, host: '127.0.0.1' })
  onTestFinished(() => server.close())
  await (await begin(viva)).say('Ownermarker is what I built.')
  const keyPoints = [{ text: 'Pointmarker one' }, { text: 'Pointmarker two' }]
  const made = await openOpening(viva, {
    questions: coreQuestions.map((question) => ({ ...question, keyPoints })),
    followUpLimit: 1,
  })
  const rated = await made.interview(
    'Ratedname',
    Array.from({ length: 4 }, (_, index) => `Ratedanswer ${index}.`),
  )
  const packet = await viva.screening.reviews.packet(made.opening.id, rated.id)

  // A middleware takes `next`; a handler for every method does not.
  const listed = createApp(viva, { token: server.token }).routes.filter(
    ({ method, handler }) => method !== 'ALL' || handler.length < 2,
  )
  const routes = [...new Set(listed.map(({ method, path }) => `${method === 'ALL' ? 'GET' : method} ${path}`))]

  /** Fills the route's parameters from `values`, and gives the reply, or the first event of a stream. */
  async function ask(
    route: string,
    values: (name: string) => string,
    headers: Record<string, string> = {},
    query = '',
  ) {
    const [method, path] = route.split(' ') as [string, string]
    const address = path.replace(/:(\w+)(?:\{[^}]*\})?/g, (_, name: string) => values(name)).replace('*', 'icon.svg')
    const isUpload = route.endsWith('/documents')
    const response = await fetch(`${server.url}${address}?name=cv.txt${query}`, {
      method,
      redirect: 'manual',
      headers: { 'content-type': isUpload ? 'application/octet-stream' : 'application/json', ...headers },
      ...(method !== 'GET' && { body: isUpload ? 'A résumé.' : JSON.stringify(bodies[route] ?? {}) }),
    })
    if (!response.headers.get('content-type')?.includes('event-stream'))
      return { status: response.status, text: await response.text() }
    const reader = response.body!.getReader()
    const text = new TextDecoder().decode((await reader.read()).value)
    await reader.cancel()
    return { status: response.status, text }
  }

  const post = (path: string, body: unknown) =>
    fetch(`${server.url}/api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
  return { viva, model, server, ...made, rated, packet, routes, ask, post }
}

describe('every route', () => {
  it('opens to nobody, a candidate, another candidate, a rater and the owner only what is theirs', async () => {
    const { server, opening, rated, packet, routes, ask, invite } = await setUp()
    const [ada, bo] = [await invite('Adaname'), await invite('Boname')]
    const guestRoutes = [...openToAll, ...forRaters, ...forCandidates]
    const ownerRoutes = routes.filter((route) => !guestRoutes.includes(route))
    expect(routes).toEqual(expect.arrayContaining(guestRoutes))
    expect(ownerRoutes).toEqual(
      expect.arrayContaining(['GET /api/interviews/:id/report', 'GET /api/openings/:opening']),
    )

    const real = (name: string) => ({ opening: opening.id, packet, language: 'en' })[name] ?? rated.id
    const cookieName = (await fetch(server.link, { redirect: 'manual' })).headers.get('set-cookie')!.split('=')[0]
    const guests = { nobody: '', candidate: rated.token, 'another candidate': bo.token, rater: packet }
    for (const [who, secret] of Object.entries(guests)) {
      const ways: Record<string, string>[] = secret
        ? [{ authorization: `Bearer ${secret}` }, { cookie: `${cookieName}=${secret}` }]
        : [{}]
      for (const headers of ways) {
        for (const route of ownerRoutes) {
          for (const values of secret ? [real, () => secret] : [real])
            expect((await ask(route, values, headers, `&token=${secret}`)).status, `${route} as ${who}`).toBe(401)
        }
      }
    }

    for (const route of openToAll) {
      const { status, text } = await ask(route, real)
      expect([status, /marker|Ratedname/.test(text)], route).toEqual([200, false])
    }

    // An id is no secret, and one kind of link is not another. The owner's token does not stand in for a link.
    const asOwner = { authorization: `Bearer ${server.token}` }
    const strangers = ['made-up', rated.id, opening.id, server.token]
    for (const [linked, others] of [
      [forCandidates, [packet]],
      [forRaters, [rated.token, bo.token]],
    ]) {
      for (const route of linked!) {
        for (const wrong of [...strangers, ...others!])
          expect((await ask(route, () => wrong, asOwner)).status, `${route} with ${wrong}`).toBe(404)
      }
    }

    for (const route of forRaters) {
      const { status, text } = await ask(route, real)
      expect(status, route).toBe(200)
      expect(text).not.toMatch(/Pointmarker|Reasonmarker|Ownermarker|Ratedname|Adaname|Boname/)
    }
    for (const [{ token }, other] of [
      [ada, 'Boname'],
      [bo, 'Adaname'],
    ] as const) {
      for (const route of forCandidates) {
        const { status, text } = await ask(route, () => token)
        expect(status, route).toBeLessThan(300)
        expect(text).not.toMatch(secrets)
        expect(text).not.toMatch(new RegExp(`Rated|${other}|${opening.id}|${rated.id}`))
      }
    }

    const erasesLast = ownerRoutes.toSorted((a, b) => Number(a.startsWith('DELETE')) - Number(b.startsWith('DELETE')))
    for (const route of erasesLast) {
      const { status, text } = await ask(route, real, asOwner)
      expect([401, 403, 500], `${route}: ${text}`).not.toContain(status)
      expect(text, route).not.toMatch(/"code":"(?:no-such-route|unexpected)"/)
    }
  })
})

describe("a candidate's link", () => {
  it('carries no key point, score or other person, from the first event until after scoring', async () => {
    const { viva, server, invite, post } = await setUp()
    const { id, token } = await invite('Adaname')
    const path = `invitations/${token}/interview`
    const seen = [await (await post(path, { resume: readSample('en').resume })).text()]
    const stream = (await fetch(`${server.url}/api/${path}/events`)).body!
    const events = Array.fromAsync(
      stream.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()),
    )
    const act = async (type: string, text?: string) => {
      const { position } = await viva.interviews.turnOver(id)
      const response = await post(`${path}/actions`, { type, text, position })
      seen.push(await response.text())
      return response.status
    }

    expect([await act('hint'), await act('reference'), await act('rephrase')]).toEqual([409, 409, 200])
    while ((await viva.interviews.turnOver(id)).status !== 'ended') await act('answer', `Adaanswer ${seen.length}.`)
    await viva.interviews.settled(id)
    await act('retry')
    for (const address of [path, `invitations/${token}`])
      seen.push(await (await fetch(`${server.url}/api/${address}`)).text())
    const report = JSON.stringify(await viva.interviews.report(id))
    await viva.screening.invitations.withdraw(token)

    const heard = await events
    expect(new Set(heard.map(({ event }) => event))).toEqual(new Set(['view', 'text', 'deleted']))
    expect(report).toMatch(/Pointmarker one.*Reasonmarker.*Pointmarker three/)
    const everything = [...seen, ...heard.map(({ data }) => data)].join('\n')
    expect(everything).toContain('Adaanswer')
    expect(everything).not.toMatch(secrets)
    expect(everything).not.toMatch(/Rated|scripted|127\.0\.0\.1/)
  })

  it('stops hearing the interview once it has been replaced', async () => {
    const { viva, server, opening, interview } = await setUp()
    const { id, token } = await interview('Adaname', [])
    const response = await fetch(`${server.url}/api/invitations/${token}/interview/events`)
    const events = response.body!.pipeThrough(new TextDecoderStream()).values()
    expect((await events.next()).value).toContain('event: view')
    const link = await viva.screening.openings.renewLink(opening.id, id, 7)
    await viva.screening.invitations.act(link.token, { type: 'answer', text: 'Lateranswer.', position: 1 })
    const heard = (await Array.fromAsync(events)).join('')
    expect(heard).toContain('event: deleted')
    expect(heard).not.toContain('Lateranswer')
  })
})

describe('the limits on a link', () => {
  it('slow down one link, and no other', async () => {
    const { interview, packet, post } = await setUp()
    const [ada, bo] = [await interview('Ada', []), await interview('Bo', [])]
    const pause = (token: string) => post(`invitations/${token}/interview/actions`, { type: 'pause' })
    const review = () => post(`calibration/${packet}/review`, bodies['POST /api/calibration/:packet/review'])
    for (const send of [() => pause(ada.token), review]) {
      for (let sent = 0; sent < linkLimits.writes.points; sent++) expect((await send()).status).toBe(200)
      const refused = await send()
      expect(refused.status).toBe(429)
      expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0)
    }
    expect((await pause(bo.token)).status).toBe(200)
  })

  it('bound reads, uploads, open streams and requests to rephrase', async () => {
    const { server, interview, invite, ask, packet } = await setUp()
    const [ada, bo] = [await interview('Ada', []), await invite('Bo')]
    const allowed = async (most: number, send: () => Promise<{ status: number }>) => {
      const replies = await Promise.all(Array.from({ length: most + 1 }, send))
      expect(replies.map(({ status }) => status).filter((status) => status !== 200)).toEqual([429])
    }
    await allowed(linkLimits.reads.points, () => ask('GET /api/invitations/:token', () => bo.token))
    await allowed(linkLimits.reads.points, () => ask('GET /api/calibration/form/:packet', () => packet))
    await allowed(linkLimits.uploads.points, () => ask('POST /api/invitations/:token/documents', () => bo.token))

    const leave = new AbortController()
    const events = `${server.url}/api/invitations/${ada.token}/interview/events`
    const held: Response[] = []
    await allowed(linkLimits.openStreams, async () => held[held.push(await fetch(events, leave)) - 1]!)
    leave.abort()
    await expect
      .poll(async () => (await ask('GET /api/invitations/:token/interview/events', () => ada.token)).status)
      .toBe(200)

    for (let asked = 0; asked < 10; asked++) await ada.act('rephrase')
    await expect(ada.act('rephrase')).rejects.toMatchObject({ code: 'too-many-requests-in-question' })
    expect((await ada.act('answer', 'I take a lock.')).questions[0]?.turns.at(-2)?.kind).toBe('answer')
  })

  it('refuse an oversized body, stated or not, and take the longest answer', async () => {
    const { server, interview, invite, packet, post } = await setUp()
    const [ada, bo] = [await interview('Ada', []), await invite('Bo')]
    const sizes = {
      [`invitations/${ada.token}/interview/actions`]: linkLimits.bodyBytes,
      [`invitations/${bo.token}/interview`]: linkLimits.resumeBytes,
      [`invitations/${bo.token}/documents?name=cv.txt`]: linkLimits.uploadBytes,
      [`calibration/${packet}/review`]: linkLimits.bodyBytes,
    }
    for (const [path, size] of Object.entries(sizes)) {
      const bytes = new Blob([' '.repeat(size + 1)])
      for (const body of [bytes, bytes.stream()]) {
        const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body, duplex: 'half' }
        expect((await fetch(`${server.url}/api/${path}`, init)).status, path).toBe(413)
      }
    }
    const longest = { type: 'answer', text: '缓存'.repeat(10_000), position: 1 }
    expect((await post(`invitations/${ada.token}/interview/actions`, longest)).status).toBe(200)
  })
})
