import { expect, it } from 'vitest'
import { decodeText } from './decode-text.ts'

const text = 'name,张三\r\n'

it.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['GBK', Buffer.from('name,\xd5\xc5\xc8\xfd\r\n', 'latin1')],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(text)
})

it('decodes Windows-1252', () => {
  expect(decodeText(Buffer.from('Jos\xe9 Garc\xeda \x96 engineer', 'latin1'))).toBe('José García – engineer')
})
