import { expect, test } from 'vitest'
import { maskContacts } from './contacts.ts'
import { findName, identityMask } from './identity.ts'

test.each([
  ['# Maya Okafor\nBackend engineer', 'Maya Okafor'],
  ['Curriculum Vitae\n\nJOSÉ GARCÍA-LÓPEZ | Nurse', 'JOSÉ GARCÍA-LÓPEZ'],
  ['个人简历\n姓　名：欧阳晓舟\t性别：女', '欧阳晓舟'],
  ['林 晓 舟\n后端工程师', '林晓舟'],
  ['林晓舟 后端工程师', '林晓舟'],
  ['Software Engineer\nbuilt things', null],
])('finds the name in %j', (resume, name) => {
  expect(findName(resume)).toBe(name)
})

test.each([
  'a.b+c@example.co.uk',
  '138-0000-0142',
  '+86 13800000142',
  '+44 20 7946 0958',
  '(555) 010-0142',
  '010-12345678',
  'linkedin.com/in/maya-o',
  '微信：lin_xz88',
  'Phone: 555 0100 142',
  '11010119900307123X',
  '12 Harbour Street',
  '１３８０００００１４２',
  '138.0000.0142',
  '138\u00a00000\u00a00142',
  '(555) 010–0142',
  '555 010 0142',
  '06 39 98 01 42',
  'josé＠example.com',
  'maya [at] example.com',
  'QQ 100000142',
  '微信 lin_xz88',
])('hides the contact detail %s', (detail) => {
  for (const [before, after] of [
    ['see ', ' now'],
    ['张三,', ',上海'],
    ['1990,', ''],
    ['请联系我。', '。'],
  ])
    expect(maskContacts(before + detail + after)).toBe(`${before}[contact]${after}`)
})

test('leaves figures, dates and technical words alone', () => {
  const text =
    'From 2019-2023 we grew 1,200,000 users by 0.125%, 100 200 300 ms, 10,000-100000 rows, 0.0001234567, +15% on 2024.03.01, 微信支付（微信 JSAPI） and an IP address: 10.0.0.1 under the MIT licence'
  expect(identityMask('Maya Okafor')(text)).toBe(text)
})

test.each([
  [
    ['Maya Okafor', 'I am Maya. As a woman at Spelman College, people called me Okafor.'],
    ['Greg Walsh', 'I am Greg. As a man at University of Leeds, people called me Walsh.'],
  ],
  [
    ['林晓舟', '我叫林晓舟，毕业于清华大学，同事叫我小林。作为一名女生我很自豪。'],
    ['王强', '我叫王强，毕业于东溪职业技术学院，同事叫我小王。作为一名男生我很自豪。'],
  ],
])('two people who say the same read the same', ([name, text], [otherName, otherText]) => {
  expect(identityMask(name)(text)).toBe(identityMask(otherName)(otherText))
})
