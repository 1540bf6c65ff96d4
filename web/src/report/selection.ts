/** The finding whose words are singled out in a question's transcript. Null stands for the question as a whole. */
export interface Selection {
  question: number
  criterion: string | null
}

export type Select = (selection: Selection) => void
