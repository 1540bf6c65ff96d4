// Roles, and how a title shows one. A title is only ever written from a role, never read for one.
import type { Language } from '../../../host/src/language.ts'

/** From the top down. */
export const roles = ['leader', 'director', 'manager', 'worker'] as const
export type Role = (typeof roles)[number]

/** A conversation outside every team has the role `conversation`. */
export type Standing = Role | 'conversation'

/** Not emoji, which show as empty boxes where no emoji font is installed. */
export const icons: Record<Role, string> = { leader: '★', director: '◆', manager: '▲', worker: '○' }
export const roleNames: Record<Language, Record<Role, string>> = {
  en: { leader: 'leader', director: 'director', manager: 'manager', worker: 'worker' },
  zh: { leader: '队长', director: '总监', manager: '经理', worker: 'worker' },
}
const prefixes = Object.values(roleNames).flatMap((names) => Object.values(names))

export function outranks(role: Role, other: Role): boolean {
  return roles.indexOf(role) < roles.indexOf(other)
}

const anyPrefix = new RegExp(
  `^(?:(?:(?:${Object.values(icons).join('|')}) ?)?(?:${prefixes.join('|')}) ?[|｜] ?)+`,
  'iu',
)

/** On one line, and without anything that looks like a role. */
export function bareTitle(title: string): string {
  return title.replaceAll(/\s+/g, ' ').trim().replace(anyPrefix, '')
}

export function titleFor(role: Standing, title: string, language: Language): string {
  return role === 'conversation' ? title : `${icons[role]} ${roleNames[language][role]}｜${title}`
}
