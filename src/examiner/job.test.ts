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

test.each([
  [
    `Skip to main content
Sign in
Riverside Trust
Ward Manager (Band 7)
3.8 out of 5 stars
Apply now
Job type
Permanent
About the job
We are a friendly trust of 9,000 staff.
In this role you will
Manage the ward budget
Essential
Experience of leading an audit
Riverside is an equal opportunities employer, and welcomes everyone.
Report job
People also viewed
Deputy Ward Manager`,
    { title: 'Ward Manager (Band 7)', requirements: ['Experience of leading an audit', 'Manage the ward budget'] },
  ],
  [
    `首页 职位 公司 校园 APP
招聘中
社群运营 12-18K·13薪
杭州 3-5年 本科
感兴趣 立即沟通
岗位职责：
提升用户活跃
任职要求：
1.文字功底扎实。
王女士 刚刚活跃
某某食品 · 人事经理
看过该职位的人还看了
内容运营 15-25K`,
    { title: '社群运营', requirements: ['文字功底扎实', '提升用户活跃'] },
  ],
])("a job board's buttons and panels are left out (%#)", (page, job) => {
  expect(readJob(page)).toEqual(job)
})

test('a duty that begins as a button does is kept', () => {
  const { requirements } = readJob('Fundraiser\nFind new donors\nApply for grants\nApply for this job')
  expect(requirements).toEqual(['Find new donors', 'Apply for grants'])
})
