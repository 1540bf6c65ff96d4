// Free of imports, so that the web app and `viva --help` can use these without loading a schema.
export const screeningLimits = {
  resumeQuestions: 3,
  keyPoints: 8,
  /** In characters. */
  question: 2000,
  keyPoint: 1000,
  name: 200,
  resume: 100_000,
  /** In one request. */
  invitations: 2000,
  days: 3650,
  sideBySide: 4,
  /** For `viva screen`. */
  files: 20_000,
  questionsInFile: 100,
}

export const screeningDefaults = { coreQuestions: 5, resumeQuestions: 1, retentionDays: 30, linkDays: 7 }

/** The kinds of interview whose questions need no résumé. */
export const openingKinds = ['mixed', 'technical', 'behavioural', 'system-design'] as const
