import { readContent } from '../content.ts'
import { rubricSchema } from './rubric.ts'

export const defaultRubric = rubricSchema.parse(JSON.parse(readContent('rubrics/default.json')))
