// Free of imports, so that the web app and `viva --help` can list these without loading a schema.
export const seniorities = ['junior', 'mid', 'senior'] as const
export const interviewKinds = ['mixed', 'technical', 'project', 'behavioural', 'system-design'] as const
export const personas = ['guiding', 'strict'] as const

export type Seniority = (typeof seniorities)[number]
export type InterviewKind = (typeof interviewKinds)[number]
export type Persona = (typeof personas)[number]

/** Texts are counted in characters. */
export const limits = { questions: 12, followUps: 2, resume: 1_000_000, job: 100_000, answer: 20_000 }
