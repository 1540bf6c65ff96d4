import { serveStatic } from '@hono/node-server/serve-static'
import type { OpenAPIHono } from '@hono/zod-openapi'
import { Hono, type Context } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { secureHeaders } from 'hono/secure-headers'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import manifest from '../../package.json' with { type: 'json' }
import { documentLimits } from '../documents/limits.ts'
import { tooManyBytes } from '../documents/problems.ts'
import { ConsentNeeded } from '../model/problems.ts'
import { packagePath } from '../package-root.ts'
import { Problem, type ProblemKind } from '../problem.ts'
import { asProblem } from '../store/storage-problem.ts'
import type { Viva } from '../viva.ts'
import { OwnerAccess, sameSiteOnly } from './access.ts'
import { calibrationRoutes } from './calibration-routes.ts'
import { candidateRoutes } from './candidate-routes.ts'
import { coachingRoutes } from './coaching-routes.ts'
import { doctorRoutes } from './doctor-routes.ts'
import { documentRoutes } from './document-routes.ts'
import { interviewRoutes } from './interview-routes.ts'
import { libraryRoutes } from './library-routes.ts'
import { limitBody } from './link-limits.ts'
import { openingRoutes } from './opening-routes.ts'
import { health, logRequests } from './operations.ts'
import { raterRoutes } from './rater-routes.ts'
import { newRouter } from './routing.ts'
import { rubricRoutes } from './rubric-routes.ts'
import { settingsRoutes } from './settings-routes.ts'

export interface AppOptions {
  token: string
  /** Host names, besides `localhost` and addresses, that the app is reached by. */
  allowedHosts?: readonly string[]
  /** Where a host mounts the app, such as `/viva`. */
  basePath?: string
  /** The address that people open, when a proxy stands in front. No `Forwarded` header is trusted in its place. */
  publicUrl?: URL | undefined
}

const statuses: Record<ProblemKind, ContentfulStatusCode> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  'too-large': 413,
  'too-many': 429,
  unavailable: 503,
}

function problemResponse(c: Context, problem: Problem): Response {
  const endpoint = problem instanceof ConsentNeeded ? problem.endpoint : undefined
  return c.json({ error: { ...problem.toRecord(), endpoint } }, statuses[problem.kind])
}

function api(viva: Viva, owner: OwnerAccess, basePath: string): OpenAPIHono {
  const router = newRouter()
  router.use(async (c, next) => {
    c.header('cache-control', 'no-store')
    await next()
  })
  router.openAPIRegistry.registerComponent('securitySchemes', 'owner', { type: 'http', scheme: 'bearer' })
  router.doc31('/openapi.json', {
    openapi: '3.1.0',
    info: { title: 'Viva', version: manifest.version },
    servers: [{ url: `${basePath}/api` }],
    security: [{ owner: [] }],
  })
  // A candidate whose time is up is erased before any route below could show them.
  router.use(async (_c, next) => {
    await viva.screening.retention.purge()
    await next()
  })
  router.route('/calibration', raterRoutes(viva))
  router.route('/invitations', candidateRoutes(viva))

  // Every route below this line is the owner's alone.
  router.use(owner.require, async (_c, next) => {
    // The owner's last request may have changed the settings through another server.
    await viva.storage.files.refresh?.()
    await next()
  })
  router.use(limitBody(documentLimits.bytes, tooManyBytes))
  router.route('/', documentRoutes(viva))
  router.route('/interviews', interviewRoutes(viva))
  router.route('/calibration', calibrationRoutes(viva))
  router.route('/coaching', coachingRoutes(viva))
  router.route('/doctor', doctorRoutes(viva))
  router.route('/rubrics', rubricRoutes(viva))
  router.route('/library', libraryRoutes(viva))
  router.route('/openings', openingRoutes(viva))
  router.route('/settings', settingsRoutes(viva))
  return router
}

export function createApp(viva: Viva, { token, allowedHosts = [], basePath = '', publicUrl }: AppOptions): Hono {
  const isSecure = publicUrl?.protocol === 'https:'
  const owner = new OwnerAccess(token, isSecure)
  const self = ["'self'"]
  const app = new Hono()
  app.use(
    logRequests,
    secureHeaders({
      strictTransportSecurity: isSecure && 'max-age=15552000',
      contentSecurityPolicy: {
        defaultSrc: self,
        imgSrc: [...self, 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: self,
        frameAncestors: self,
      },
    }),
  )
  // A load balancer asks under a name of its own.
  app.get(`${basePath}/health`, health(viva.storage))
  app.use(sameSiteOnly(allowedHosts, publicUrl))
  app.route(`${basePath}/api`, api(viva, owner, basePath))
  app.get(`${basePath}/`, owner.signIn)
  app.get(
    `${basePath}/*`,
    async (c, next) => {
      await next()
      // The build puts a hash of its content in each asset's name.
      const isAsset = c.res.ok && c.req.path.startsWith(`${basePath}/assets/`)
      c.header('cache-control', isAsset ? 'max-age=31536000, immutable' : 'no-cache')
    },
    serveStatic({ root: packagePath('dist/web'), rewriteRequestPath: (path) => path.slice(basePath.length) }),
  )

  app.notFound((c) => {
    const text = {
      en: 'There is nothing at this address. api/openapi.json lists the routes.',
      zh: '这个地址不存在。所有接口见 api/openapi.json。',
    }
    return problemResponse(c, new Problem('no-such-route', text, 'missing'))
  })
  app.onError((error, c) => {
    if (!(error instanceof HTTPException)) return problemResponse(c, asProblem(viva.home, error))
    const text = {
      en: `The request cannot be read: ${error.message}. Send JSON, as application/json.`,
      zh: `无法读取请求：${error.message}。请以 application/json 发送 JSON。`,
    }
    return problemResponse(c, new Problem('invalid-input', text))
  })
  return app
}
