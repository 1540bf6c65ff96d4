import { expect, test } from 'vitest'
import { readJob } from './job.ts'

test('a title alone has no requirements', () => {
  expect(readJob(' 后端工程师 \n')).toEqual({ title: '后端工程师', requirements: [] })
  expect(readJob('Skills Trainer')).toEqual({ title: 'Skills Trainer', requirements: [] })
})

test('must-haves come first, and the company blurb and benefits are left out', () => {
  const advert = `Job title: Ward Nurse
Location: Leeds
About us
We are a friendly hospital.
**What you'll do:**
* Plan care for eight patients.
Nice to have
* Spanish
REQUIREMENTS
Good communication skills
2) Experience with wound care;
Benefits
* Free parking`
  expect(readJob(advert)).toEqual({
    title: 'Ward Nurse',
    requirements: [
      'Good communication skills',
      'Experience with wound care',
      'Plan care for eight patients',
      'Spanish',
    ],
  })
})

test('an advert pasted as one paragraph is split into its items', () => {
  const { requirements } = readJob('Java 工程师\r\n【任职要求】1、熟悉 Java 并发；2、有支付经验者优先。\r\n薪资：面议')
  expect(requirements).toEqual(['熟悉 Java 并发', '有支付经验者优先'])
})

test('an advert without headings keeps every line', () => {
  expect(readJob('Barista\nMake coffee quickly.\nKeep the bar clean.').requirements).toEqual([
    'Make coffee quickly',
    'Keep the bar clean',
  ])
})
