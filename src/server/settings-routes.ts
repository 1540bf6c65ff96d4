import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import { z } from 'zod'
import {
  connectionSchema,
  connectionTestSchema,
  hostRolesSchema,
  hostViewSchema,
  modelSettingsSchema,
  settingsViewSchema,
  type SettingsView,
} from '../model/settings-schema.ts'
import type { Viva } from '../viva.ts'
import { jsonBody, newRouter, ok } from './routing.ts'

const responses = ok('The settings. A key is never sent back.', settingsViewSchema)
const consent = { path: '/consent/{name}', request: { params: z.object({ name: z.string().max(300) }) }, responses }

const routes = {
  view: createRoute({ method: 'get', path: '/', summary: 'Get the settings', responses }),
  choose: createRoute({
    method: 'put',
    path: '/model',
    summary: 'Choose the model',
    request: { body: jsonBody(modelSettingsSchema) },
    responses,
  }),
  forget: createRoute({ method: 'delete', path: '/model', summary: 'Forget the model and its key', responses }),
  agree: createRoute({ ...consent, method: 'put', summary: 'Agree to send to a remote endpoint' }),
  withdraw: createRoute({ ...consent, method: 'delete', summary: 'Withdraw that agreement' }),
  host: createRoute({
    method: 'get',
    path: '/host',
    summary: "Inside a host, list its models and each role's choice",
    responses: ok('The models and the choices', hostViewSchema),
  }),
  chooseHostRoles: createRoute({
    method: 'put',
    path: '/host/roles',
    summary: "Choose one of the host's models for each role",
    request: { body: jsonBody(hostRolesSchema) },
    responses,
  }),
  models: createRoute({
    method: 'post',
    path: '/models',
    summary: "List an endpoint's models",
    request: { body: jsonBody(connectionSchema) },
    responses: ok('Their ids', z.object({ models: z.array(z.string()) })),
  }),
  test: createRoute({
    method: 'post',
    path: '/test',
    summary: 'Ask a model for one word; with `{}`, the model in use',
    request: { body: jsonBody(z.union([modelSettingsSchema, z.strictObject({}).transform(() => null)])) },
    responses: ok('It replied', connectionTestSchema),
  }),
}

export function settingsRoutes({ models, home, storage }: Viva): OpenAPIHono {
  const after = async (change?: Promise<void>): Promise<SettingsView> => {
    await change
    return { ...models.view(), ephemeral: home.isEphemeral, home: storage.place }
  }
  const { settings } = models
  const router = newRouter()
  router.openapi(routes.view, async (c) => c.json(await after(), 200))
  router.openapi(routes.choose, async (c) => c.json(await after(models.choose(c.req.valid('json'))), 200))
  router.openapi(routes.forget, async (c) => c.json(await after(models.choose(null)), 200))
  router.openapi(routes.agree, async (c) =>
    c.json(await after(settings.setAgreed(c.req.valid('param').name, true)), 200),
  )
  router.openapi(routes.withdraw, async (c) =>
    c.json(await after(settings.setAgreed(c.req.valid('param').name, false)), 200),
  )
  router.openapi(routes.host, async (c) => c.json(await models.hostView(), 200))
  router.openapi(routes.chooseHostRoles, async (c) =>
    c.json(await after(settings.setHostRoles(c.req.valid('json'))), 200),
  )
  router.openapi(routes.models, async (c) => c.json({ models: await models.listModels(c.req.valid('json')) }, 200))
  router.openapi(routes.test, async (c) => c.json(await models.test(c.req.valid('json'), c.req.raw.signal), 200))
  return router
}
