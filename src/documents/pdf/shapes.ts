import type { Box } from '../layout/fragment.ts'
import { fillOf, float, integer, out, type Paint, pdfBox, pdfium } from './pdfium.ts'

/** Something on a page that is not text. */
export interface Shape extends Box {
  kind: 'picture' | 'fill' | 'outline'
  /** Undefined where it is not one colour. */
  paint: Paint | undefined
  /** Its place in the order of painting. */
  layer: number
}

export interface Drawing {
  shapes: Shape[]
  layerOfText: Map<number, number>
}

type Place = (x: number, y: number) => [x: number, y: number]

const objectTypes = { text: 1, path: 2, image: 3, form: 5 }

function shapeOf(object: number, type: number, place: Place, layer: number): Shape {
  pdfium.FPDFPageObj_GetBounds(object, out(0), out(1), out(2), out(3))
  const [x1, y1] = place(float(0), float(1))
  const [x2, y2] = place(float(2), float(3))
  const box = pdfBox(Math.min(x1, x2), Math.max(y1, y2), Math.max(x1, x2), Math.min(y1, y2))
  if (type !== objectTypes.path)
    return { ...box, layer, kind: type === objectTypes.image ? 'picture' : 'fill', paint: undefined }
  pdfium.FPDFPath_GetDrawMode(object, out(0), out(1))
  return { ...box, layer, kind: integer(0) === 0 ? 'outline' : 'fill', paint: fillOf(object) }
}

export function readDrawing(page: number): Drawing {
  const drawing: Drawing = { shapes: [], layerOfText: new Map() }
  let layer = 0
  const visit = (object: number, place: Place): void => {
    const type = pdfium.FPDFPageObj_GetType(object)
    if (type === objectTypes.text) {
      drawing.layerOfText.set(object, layer++)
    } else if (type === objectTypes.form) {
      pdfium.FPDFPageObj_GetMatrix(object, out(0))
      const [a, b, c, d, e, f] = [float(0), float(1), float(2), float(3), float(4), float(5)]
      const inForm: Place = (x, y) => place(a * x + c * y + e, b * x + d * y + f)
      const count = pdfium.FPDFFormObj_CountObjects(object)
      for (let index = 0; index < count; index++) visit(pdfium.FPDFFormObj_GetObject(object, index), inForm)
    } else {
      drawing.shapes.push(shapeOf(object, type, place, layer++))
    }
  }
  const count = pdfium.FPDFPage_CountObjects(page)
  for (let index = 0; index < count; index++) visit(pdfium.FPDFPage_GetObject(page, index), (x, y) => [x, y])
  return drawing
}

const areaOf = ({ left, right, top, bottom }: Box): number => (right - left) * (bottom - top)

/** The share of a page that pictures cover. A scanner may store one page as several strips. */
export function pictureShare({ shapes }: Drawing, page: Box): number {
  return shapes.reduce((sum, shape) => sum + (shape.kind === 'picture' ? areaOf(shape) : 0), 0) / areaOf(page)
}
