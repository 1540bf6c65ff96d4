import { expect, test } from 'vitest'
import { inviteesIn } from './invitees.ts'

test.each([
  [' Ada Lovelace \r\n\r\nLovelace, Ada\n=张三\n007', ['Ada Lovelace', 'Lovelace, Ada', '=张三', '007']],
  ['1. Ada Lovelace\n2、张三、李四\n王五，赵六', ['Ada Lovelace', '张三', '李四', '王五', '赵六']],
  ['"Ada Lovelace" <ada@example.com>; bo@example.com;\n张三,13800138000', ['Ada Lovelace', 'bo@example.com', '张三']],
  ['1\tAda Lovelace\tada@example.com\tWeak CV\n2\tBo\tChen\t', ['Ada Lovelace', 'Bo Chen']],
  ['序号\t岗位\t姓名\t备注\n1\t后端\t张三\t简历一般', ['张三']],
  ['First name\tLast name\nAda\tvan Dam', ['Ada van Dam']],
])('each person in %j gets a link under their name alone', (text, names) => {
  expect(inviteesIn(text).map(({ name }) => name)).toEqual(names)
})

test('a row keeps its columns, so that its link can be pasted beside them', () => {
  expect(inviteesIn('\tAda Lovelace\tada@example.com\t')).toEqual([
    { name: 'Ada Lovelace', row: '\tAda Lovelace\tada@example.com\t' },
  ])
})
