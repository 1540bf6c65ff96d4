import { readContent } from '../content.ts'
import { rubricOf } from './rubric-file.ts'

export const defaultRubric = rubricOf(JSON.parse(readContent('rubrics/default.json')), 'default.json')
