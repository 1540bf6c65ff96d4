// Access to services that a profile or a version of DSH may lack, without ever stopping its boot.
import type { Context } from './context.ts'

/** The caller states the service's shape: the host's own types are never imported. */
export function optionalService<Service>(ctx: Context, name: string): Service | undefined {
  return ctx.get(name) as Service | undefined
}

/** For use inside a tool call or a request, where the error fails that call alone. */
export function requiredService<Service>(ctx: Context, name: string): Service {
  const service = optionalService<Service>(ctx, name)
  if (service) return service
  throw new Error(
    `This needs DSH's "${name}" service, which this profile lacks. Use a profile that has it, such as web.`,
  )
}

/** Runs `start` once all the services exist, which may be never, and undoes its effects when one goes. */
export function whenAvailable(ctx: Context, names: string[], start: (ctx: Context) => void): void {
  ctx.inject(names, start)
}

/** DSH's own logger prints nothing in the shipped profiles. */
export function warn(plugin: string, problem: unknown): void {
  console.error(`${plugin}: ${problem instanceof Error ? problem.message : String(problem)}`)
}
