// A few points between two candidates mean nothing, so scores are grouped and never ranked.
import type { Bilingual } from '../text/language.ts'

export const bands = ['strong', 'mixed', 'limited'] as const
export type Band = (typeof bands)[number]

/** The lowest score in each. */
export const bandFloors: Record<Band, number> = { strong: 75, mixed: 50, limited: 0 }

/** They describe the answers, and not the person. */
export const bandNames: Record<Band, Bilingual> = {
  strong: { en: 'Strong evidence', zh: '证据充分' },
  mixed: { en: 'Mixed evidence', zh: '证据一般' },
  limited: { en: 'Limited evidence', zh: '证据较少' },
}

/** About what one verdict in one answer moves a total by. */
const BORDERLINE_POINTS = 3

export const bandOf = (score: number): Band => bands.find((band) => score >= bandFloors[band]) ?? 'limited'

export const isBorderline = (score: number): boolean =>
  bandOf(score - BORDERLINE_POINTS) !== bandOf(score + BORDERLINE_POINTS)
