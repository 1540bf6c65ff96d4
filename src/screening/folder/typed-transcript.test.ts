import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { sharedQuestions } from './shared-questions.ts'
import { parseTyped } from './typed-transcript.ts'

const pairs = (text: string) => parseTyped(text).questions.map(({ question, answer }) => [question, answer])

const styles: ((number: number, question: string, answer: string) => string)[] = [
  (_, q, a) => `Q: ${q}\nA: ${a}`,
  (n, q, a) => `Q${n}. ${q}\nA${n}. ${a}`,
  (n, q, a) => `${n}. Q: ${q}\n   A: ${a}`,
  (n, q, a) => `**Question ${n}:** ${q}\n\n**Answer:** ${a}\n\n---`,
  (n, q, a) => `**Q${n}: ${q}**\n\n**A**: ${a}`,
  (n, q, a) => `## Question ${n}\n\n${q}\n\n### Answer\n\n${a}`,
  (_, q, a) => `Interviewer:\t${q}\nCandidate:\t${a}`,
  (n, q, a) => `[00:0${n}:10] Interviewer: ${q}\nCandidate (0${n}:20): ${a}`,
  (_, q, a) => `问：${q}\n答：${a}`,
  (n, q, a) => `问题${n}：${q}\n回答：${a}`,
  (n, q, a) => `第${n}题：${q}\n\u3000\u3000答：${a}`,
  (n, q, a) => `【问题${n}】${q}\n【回答】${a}`,
  (_, q, a) => `Ｑ：${q}\nＡ：${a}`,
  (n, q, a) => `${n}. ${q}\nA: ${a}`,
]

describe('typed transcripts', () => {
  it('read the same in every style of label and line ending', async () => {
    const question = fc.constantFrom('Why is it slow?', '如何防止缓存击穿？', 'Q3 revenue fell. Why?', 'A or B?')
    const line = fc.constantFrom(
      'A lock helps.',
      'A. is my choice',
      'Q4 was worse.',
      '问题在于索引。',
      '1. Profile it',
      'Answers vary',
      '答应了他',
    )
    const answer = fc.array(line, { minLength: 1, maxLength: 4 }).map((lines) => lines.join('\n'))
    const exchanges = fc.array(fc.tuple(question, answer), { minLength: 1, maxLength: 5 })
    await fc.assert(
      fc.property(fc.constantFrom(...styles), exchanges, fc.constantFrom('\n', '\r\n', '\r'), (style, wanted, end) => {
        const text = wanted.map(([q, a], index) => style(index + 1, q, a)).join('\n\n')
        expect(pairs(`Interview notes\n\n${text}\n`.replaceAll('\n', end))).toEqual(wanted)
      }),
    )
  })

  it('take a name, follow-ups, a reference and a skip', () => {
    const text =
      'Candidate: Ada Lovelace\nQ: Why?\nA: Load.\nFollow-up: Which?\nA: Reads.\nReference: Locks\nQ: How?\nA:'
    expect(parseTyped(text)).toEqual({
      name: 'Ada Lovelace',
      questions: [
        {
          question: 'Why?',
          answer: 'Load.',
          reference: 'Locks',
          followUps: [{ question: 'Which?', answer: 'Reads.' }],
        },
        { question: 'How?', answer: '', followUps: [] },
      ],
    })
  })

  it.each([
    ['Interviewer: Rae Smith\nCandidate: Ada Lovelace\nDate: 3 May\n\nQ1. Why?\nA1. Load.', 'Ada Lovelace'],
    ['**Candidate name:** Ada Lovelace | Role: SRE\nInterviewer: Rae, Bo (CTO)\n\n1. Why?\nA: Load.', 'Ada Lovelace'],
    ['姓\u3000名：张伟 性别：男  电话：13800138000\n面试官：李娜\n问：Why?答：Load.\n\n面试官评价：不建议录用', '张伟'],
    ['面试官：李娜  候选人：王芳\n李娜：Why?\n王芳(00:20)：Load.\n李娜：今天就到这里。', '王芳'],
    ['姓名\t孙七\nQ: Why? A: Load.\nInterviewer’s notes: strong hire', '孙七'],
    ['Interviewer: Why?\nCandidate: Load.', null],
  ])("keep the people at the top and the interviewer's remarks out of the exchange: %j", (text, name) => {
    expect([parseTyped(text).name, pairs(text)]).toEqual([name, [['Why?', 'Load.']]])
  })

  it("join a speaker's utterances, and take no greeting or short question for a name", () => {
    expect(
      pairs(
        '面试官：你好\n候选人：你好\n面试官：说到缓存。\n面试官：为什么？\n候选人：负载。\n面试官：嗯，好的。\n候选人：还有锁。',
      ),
    ).toEqual([
      ['你好', '你好'],
      ['说到缓存。\n为什么？', '负载。\n还有锁。'],
    ])
    expect(pairs('面试官：自我介绍\n候选人：我做支付。')).toEqual([['自我介绍', '我做支付。']])
  })

  it('keep a label that is part of an answer, or of its code', () => {
    expect(pairs('问：讲一次故障\n答：背景：大促\n问题：缓存击穿\n方案：加锁')).toEqual([
      ['讲一次故障', '背景：大促\n问题：缓存击穿\n方案：加锁'],
    ])
    expect(pairs('Q: Why?\nA: See:\n```\nq: 1\na: 2\n```')).toEqual([['Why?', 'See:\n```\nq: 1\na: 2\n```']])
  })

  it.each([
    ['Dear team, hello.', 'no-questions', '"Q:"'],
    ['Q: Why?\nBecause.\nQ: How?\nA: So.', 'question-without-answer', 'line 1'],
    ['Interviewer: Why?\nBecause.\nInterviewer: How?\nCandidate: So.', 'question-without-answer', 'line 1'],
    ['Q: Why?\nA: So.\nQ: How?', 'question-without-answer', 'line 3'],
    ['Q: Why?\nA: So.\nAnd how?\nA: Thus.', 'answer-without-question', 'Line 4'],
    ['Q: Why?\nA: So.\n```\ncode\nQ: How?\nA: Thus.', 'unclosed-code', '```'],
  ])('name the cause where they could be misread: %j', (text, code, cause) => {
    expect(() => parseTyped(text)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(cause) }))
  })
})

describe("a folder's core questions", () => {
  const core = (...transcripts: string[]) =>
    sharedQuestions(transcripts.map((own) => own.split(' ').map((question) => ({ question, answer: 'x' })))).map(
      ({ text }) => text,
    )

  it('are those that most transcripts share, however they are spelt', () => {
    expect(core('Why? How? Ada?', '1.why How? Bo?', 'Why?')).toEqual(['Why?', 'How?'])
    expect(core('Why? Ada?', 'Why? Bo?')).toEqual(['Why?'])
    expect(core('Ada?', 'Bo?', 'Cy?')).toEqual([])
  })

  it('include one that half of the transcripts stop short of', () => {
    expect(core('Why? How?', 'Why?')).toEqual(['Why?', 'How?'])
  })

  it('have the reference that most give, so that nobody brings their own', () => {
    const entry = (reference: string[]) => [{ question: 'Why?', answer: 'x', reference }]
    expect(sharedQuestions([entry(['x']), entry(['Load']), entry(['Load'])])[0]?.keyPoints).toEqual([{ text: 'Load' }])
  })
})
