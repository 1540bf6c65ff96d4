import { expect, test } from 'vitest'
import { asksAboutQuestion, requestIn } from './requests.ts'

test.each(
  Object.entries({
    skip: [
      '下一题',
      '跳过',
      '这题不会，跳过吧',
      '我们换一道题好吗？',
      'Skip',
      '/skip',
      'Can we skip this one, please?',
      'next question',
      "I don't know, let's move on",
    ],
    rephrase: [
      'can you rephrase?',
      'Could you repeat the question?',
      "Sorry, I don't understand the question.",
      '能换个说法吗？',
      '没听懂',
      '什么意思？',
    ],
    pause: ['pause', 'I need a break', '暂停一下', '稍等'],
    resume: ['continue', '继续'],
    end: ['End the interview', "Let's stop here.", '结束面试', '今天就到这里吧'],
  }).flatMap(([request, messages]) => messages.map((message) => [message, request])),
)('%j asks to %s', (message, request) => {
  expect(requestIn(message)).toBe(request)
})

test.each([
  'We skip the cache on writes.',
  'A skip list',
  'The next pointer',
  'At the end',
  '跳过空行再解析',
  '事务结束后释放锁',
  "I don't know",
  'ok',
])('%j is an answer', (message) => {
  expect(requestIn(message)).toBeNull()
})

test('a question about the question is told from a hesitant answer', () => {
  expect(
    ['Do you mean reads or writes?', 'Can I assume one region?', '你是指读多写少的场景吗'].every(asksAboutQuestion),
  ).toBe(true)
  expect(
    ['Maybe a mutex?', '用互斥锁？', 'I asked: do you mean it? Then I wrote the plan down.'].some(asksAboutQuestion),
  ).toBe(false)
})
