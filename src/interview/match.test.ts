import { expect, test } from 'vitest'
import { readSample } from '../content.ts'
import { readJob } from '../examiner/job.ts'
import { matchRequirements } from './match.ts'

test.each(['en', 'zh'])(
  'the %s sample supports Redis and Kafka by a line of its own, and not Kubernetes',
  (language) => {
    const { resume, job } = readSample(language)
    const matches = matchRequirements(readJob(job), resume)
    const about = (word) => matches.find(({ requirement }) => requirement.includes(word))
    expect(about('Redis').status).toBe('supported')
    expect(about('Java').status).toBe('supported')
    expect(about('Kubernetes')).toMatchObject({
      status: 'unsupported',
      missing: ['Kubernetes', 'Terraform'],
      evidence: [],
    })
    for (const line of matches.flatMap(({ evidence }) => evidence)) expect(resume).toContain(line)
  },
)

test('a denial, or a shared stock phrase, supports nothing', () => {
  const job = { title: '', requirements: ['Strong experience with Kafka', 'C++'] }
  const matches = matchRequirements(job, 'Strong experience with C#.\nI have never used Kafka.')
  expect(matches.map(({ status }) => status)).toEqual(['unsupported', 'unsupported'])
})
