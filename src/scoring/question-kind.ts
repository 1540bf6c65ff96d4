/** `experience` digs into something that the candidate did; `knowledge` has a right answer. */
export const questionKinds = ['knowledge', 'experience', 'behavioural', 'design'] as const
export type QuestionKind = (typeof questionKinds)[number]

export const isAboutThePast = (kind: QuestionKind): boolean => kind === 'experience' || kind === 'behavioural'
