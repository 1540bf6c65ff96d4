import { onThread } from '../documents/thread.ts'
import { readItems } from './read/read-items.ts'

export default onThread(readItems)
