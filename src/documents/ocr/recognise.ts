import { readFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'
import Tesseract from 'tesseract.js'
import type { ReadOptions } from '../document.ts'
import { documentLimits } from '../limits.ts'
import { damaged, tooManyScans } from '../problems.ts'
import { missedBy, ocrText, sureShare } from './ocr-text.ts'

const dataFolder = (language: string): URL =>
  new URL('4.0.0_best_int/', import.meta.resolve(`@tesseract.js-data/${language}/package.json`))

/** Sauvola's threshold copes with the uneven light of a photo, but only Otsu's keeps light text on a dark ground. */
const thresholds = { sauvola: '2', otsu: '0' }
/** A reading with a smaller share of sure letters is not text. */
const NOISE = 0.25
const QUARTER_TURN = Math.PI / 2

async function startEngine(): Promise<Tesseract.Worker> {
  const loaded = ['eng']
  const engine = await Tesseract.createWorker(loaded, Tesseract.OEM.LSTM_ONLY, {
    workerPath: fileURLToPath(new URL(`./ocr-worker${extname(import.meta.filename)}`, import.meta.url)),
    // Left to its defaults it downloads its data, caches that on disk, and throws outside any promise.
    langPath: fileURLToPath(dataFolder('eng')),
    cacheMethod: 'none',
    errorHandler: () => {},
  })
  // tesseract.js 7.0.0 loads from one folder only, and fails on data given as bytes. So Chinese goes straight
  // into its in-memory file system, and onto the list that it keeps of what is loaded. The version is pinned for this.
  const chinese = gunzipSync(await readFile(new URL('chi_sim.traineddata.gz', dataFolder('chi_sim'))))
  await engine.FS('writeFile', ['chi_sim.traineddata', chinese])
  loaded.push('chi_sim')
  await engine.reinitialize('eng+chi_sim')
  await engine.setParameters({
    tessedit_pageseg_mode: Tesseract.PSM.AUTO,

    debug_file: '/dev/null',
  })
  return engine
}

interface Reading {
  lines: Tesseract.Line[]
  radians: number
}

/** Without an angle, Tesseract straightens the picture itself. */
async function readAt(
  engine: Tesseract.Worker,
  image: Uint8Array,
  threshold: string,
  radians?: number,
): Promise<Reading> {
  await engine.setParameters({ thresholding_method: threshold })
  const options = radians === undefined ? { rotateAuto: true } : { rotateRadians: radians }
  const { data } = await engine.recognize(Buffer.from(image), options, { blocks: true, text: false }).catch(() => {
    throw damaged('PNG/JPEG/WebP')
  })
  const lines = (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs.flatMap((paragraph) => paragraph.lines))
  return { lines, radians: data.rotateRadians ?? 0 }
}

async function recognise(engine: Tesseract.Worker, image: Uint8Array): Promise<string> {
  // The small language data cannot tell which way up a page is, so a poor reading is tried at each other turn.
  let best: Reading = { lines: [], radians: 0 }
  for (const radians of [undefined, QUARTER_TURN, 3 * QUARTER_TURN, 2 * QUARTER_TURN]) {
    const reading = await readAt(engine, image, thresholds.sauvola, radians)
    if (sureShare(reading.lines) > Math.max(NOISE, sureShare(best.lines))) best = reading
    if (sureShare(reading.lines) > 0.55 || reading.lines.length === 0) break
  }
  const missed = missedBy(best.lines, (await readAt(engine, image, thresholds.otsu, best.radians)).lines)
  return `${ocrText(best.lines)}\n\n${ocrText(missed)}`.trim()
}

/** Offline OCR in Chinese and English. Pictures are asked for one at a time, to bound memory. */
export async function recognisePages<Page>(
  pages: readonly Page[],
  pictureOf: (page: Page) => Uint8Array,
  onProgress: ReadOptions['onProgress'],
): Promise<string[]> {
  if (pages.length > documentLimits.scannedPages) throw tooManyScans(pages.length)
  const engine = await startEngine()
  try {
    const texts = []
    for (const [index, page] of pages.entries()) {
      onProgress?.({ page: index + 1, pages: pages.length })
      texts.push(await recognise(engine, pictureOf(page)))
    }
    return texts
  } finally {
    await engine.terminate()
  }
}
