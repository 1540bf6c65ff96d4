import type { Document } from '../../../src/documents/document.ts'
import { requestWithProgress } from './request-with-progress.ts'

export type OcrProgress = { page: number; pages: number }

export const readDocument = (
  file: File,
  signal: AbortSignal,
  onProgress: (progress: OcrProgress) => void,
  path = 'documents',
): Promise<Document> => requestWithProgress(path, file, signal, onProgress)
