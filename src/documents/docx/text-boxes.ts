// A file lists its text boxes in the order in which they were drawn, so they are put in reading
// order by where they stand. Distances are in points.
import type { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { estimateTokens } from '../../text/tokens.ts'
import { splitColumns } from '../layout/columns.ts'
import { byLeft, byTop, type Fragment, groupRuns, onSameLine } from '../layout/fragment.ts'
import { tableRow } from '../table-row.ts'
import { ancestors, attribute, child, nameOf } from './xml.ts'

interface Frame {
  left: number
  top: number
  width: number
}

export interface TextBox extends Frame {
  text: string
}

/** Typical figures, which stand in for a layout that only a word processor could work out. */
export const LINE = 15
const SIZE = 10
const MARGIN = 72
const alignments: Record<string, number> = { center: 200, right: 400, bottom: 700 }
const EMU = 12_700

const numberAt = (element: Element | undefined, name: string): number => Number(attribute(element, name)) || 0

function originOf(relativeTo: string, anchorAt: number): number {
  if (/^(?:page|leftMargin|topMargin)$/.test(relativeTo)) return 0
  return /^(?:paragraph|line|text)$/.test(relativeTo) ? MARGIN + anchorAt : MARGIN
}

function offsetOf(position: Element | undefined, anchorAt: number): number {
  const value = position ? DomUtils.textContent(position).trim() : ''
  return (
    originOf(attribute(position, 'relativeFrom') ?? '', anchorAt) + (alignments[value] ?? (Number(value) / EMU || 0))
  )
}

/** A frame in the coordinates of a group's children, as one in those of the group's parent. */
function outOfGroup({ left, top, width }: Frame, transform: Element): Frame {
  const [offset, extent, inner, innerExtent] = ['off', 'ext', 'chOff', 'chExt'].map((name) => child(transform, name))
  const scale = (axis: string): number =>
    (numberAt(extent, axis) || 1) / (numberAt(innerExtent, axis) || numberAt(extent, axis) || 1)
  return {
    left: numberAt(offset, 'x') + (left - numberAt(inner, 'x')) * scale('cx'),
    top: numberAt(offset, 'y') + (top - numberAt(inner, 'y')) * scale('cy'),
    width: width * scale('cx'),
  }
}

/** Documents that began as .doc place their boxes with a style attribute. */
function vmlFrame(style: string, anchorAt: number): Frame {
  const setting = (name: string): string | undefined => new RegExp(`(?:^|;)${name}:([^;]*)`).exec(style)?.[1]
  const points = (name: string): number => Number.parseFloat(setting(name) ?? '') || 0
  return {
    left: points('margin-left') + originOf(setting('mso-position-horizontal-relative') ?? 'text', 0),
    top: points('margin-top') + originOf(setting('mso-position-vertical-relative') ?? 'text', anchorAt),
    width: points('width'),
  }
}

/** Where a text box stands, given how far down the text its paragraph is. */
export function frameOf(content: Element, anchorAt: number): Frame {
  const outer = ancestors(content)
  const anchor = outer.find((element) => nameOf(element) === 'anchor')
  if (!anchor) return vmlFrame(outer.findLast(({ attribs }) => attribs.style)?.attribs.style ?? '', anchorAt)

  const [left, top] = [offsetOf(child(anchor, 'positionH'), 0), offsetOf(child(anchor, 'positionV'), anchorAt)]
  const groups = outer.flatMap((element) => child(element, 'grpSpPr', 'xfrm') ?? [])
  if (groups.length === 0) return { left, top, width: numberAt(child(anchor, 'extent'), 'cx') / EMU }
  const own = child(outer[1], 'spPr', 'xfrm')
  const [offset, extent] = [child(own, 'off'), child(own, 'ext')]
  const inAnchor = groups.reduce(outOfGroup, {
    left: numberAt(offset, 'x'),
    top: numberAt(offset, 'y'),
    width: numberAt(extent, 'cx'),
  })
  return { left: left + inAnchor.left / EMU, top: top + inAnchor.top / EMU, width: inAnchor.width / EMU }
}

export function readTextBoxes(boxes: readonly TextBox[]): string {
  const firstLines = new Map<Fragment, string>()
  const fragments = boxes.flatMap(({ left, top: boxTop, width, text: whole }, order) =>
    whole.split('\n').map((text, index) => {
      // Boxes are often drawn far wider than their text. A token is about 1.6 em wide in both scripts.
      const right = left + Math.min(width || Infinity, estimateTokens(text) * 1.6 * SIZE)
      const top = boxTop + index * LINE
      const line = { text, left, right, top, bottom: top + LINE, size: SIZE, indent: left, order }
      if (index === 0) firstLines.set(line, whole)
      return line
    }),
  )
  const regions = splitColumns({ fragments, edge: Infinity }).map((region) => {
    const rows = groupRuns(region.fragments.filter((line) => firstLines.has(line)).sort(byTop), onSameLine)
    return rows.map((row) => tableRow(row.sort(byLeft).map((line) => firstLines.get(line) ?? ''))).join('\n')
  })
  return regions.join('\n\n')
}
