import { imageSize } from 'image-size'
import type { Extract, ReadOptions } from './document.ts'
import { documentLimits } from './limits.ts'
import { recognisePages } from './ocr/recognise.ts'
import { damaged, noTextInPicture, ocrWarning, tooManyPixels } from './problems.ts'

function pixelsOf(image: Uint8Array): number {
  try {
    const { width, height } = imageSize(image)
    return width * height
  } catch {
    throw damaged('PNG/JPEG/WebP')
  }
}

export async function readImages(images: Uint8Array[], onProgress: ReadOptions['onProgress']): Promise<Extract> {
  if (images.some((image) => pixelsOf(image) > documentLimits.pixels)) throw tooManyPixels()
  const pages = await recognisePages(images, (image) => image, onProgress)
  if (!pages.some(Boolean)) throw noTextInPicture()
  return { text: pages.join('\n\n'), warnings: [ocrWarning()] }
}
