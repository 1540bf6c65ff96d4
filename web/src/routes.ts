// Every page, and the navigation. A page's code and strings are fetched when it is first opened.
import type { ComponentType } from 'react'
import type { Bilingual } from '../../src/text/language.ts'
import { lazyPage } from './app/lazy-page.tsx'
import { HomePage } from './coaching/home-page.tsx'
import { StartPage } from './start/start-page.tsx'

export interface AppRoute {
  path: string
  Page: ComponentType
  /** Its name in the navigation, if it is listed there. */
  label?: Bilingual
  /** For people who hold a link and no owner's cookie. They see no navigation, and `useSettings` is not for them. */
  isForGuests?: boolean
}

const ProgressPage = lazyPage(() => import('./coaching/progress-page.tsx'))

export const routes: AppRoute[] = [
  { path: '/', Page: HomePage, label: { en: 'Practise', zh: '练习' } },
  { path: '/new', Page: StartPage },
  { path: '/drill', Page: lazyPage(() => import('./coaching/drill-page.tsx')) },
  { path: '/progress', Page: ProgressPage, label: { en: 'Progress', zh: '进步' } },
  { path: '/progress/:targetId', Page: ProgressPage },
  { path: '/progress/:targetId/sheet', Page: lazyPage(() => import('./coaching/sheet-page.tsx')) },
  { path: '/interviews/:id/questions/:number', Page: lazyPage(() => import('./coaching/question-page.tsx')) },
  { path: '/interviews/:id', Page: lazyPage(() => import('./interview/interview-page.tsx')) },
  { path: '/interviews/:id/report', Page: lazyPage(() => import('./report/report-page.tsx')) },
  {
    path: '/history',
    Page: lazyPage(() => import('./history/history-page.tsx')),
    label: { en: 'History', zh: '记录' },
  },
  {
    path: '/openings',
    Page: lazyPage(() => import('./screening/openings-page.tsx')),
    label: { en: 'Screening', zh: '筛选' },
  },
  { path: '/openings/new', Page: lazyPage(() => import('./screening/new-opening-page.tsx')) },
  { path: '/openings/:id', Page: lazyPage(() => import('./screening/comparison-page.tsx')) },
  { path: '/openings/:id/candidates/:candidate', Page: lazyPage(() => import('./screening/candidate-page.tsx')) },
  { path: '/openings/:id/compare/:candidates', Page: lazyPage(() => import('./screening/side-by-side-page.tsx')) },
  {
    path: '/invitation/:token',
    Page: lazyPage(() => import('./screening/guest/invitation-page.tsx')),
    isForGuests: true,
  },
  {
    path: '/calibration',
    Page: lazyPage(() => import('./calibration/calibration-page.tsx')),
    label: { en: 'Calibration', zh: '校准' },
  },
  {
    path: '/library',
    Page: lazyPage(() => import('./library/library-page.tsx')),
    label: { en: 'Library', zh: '资料库' },
  },
  {
    path: '/settings',
    Page: lazyPage(() => import('./settings/settings-page.tsx')),
    label: { en: 'Settings', zh: '设置' },
  },
]
