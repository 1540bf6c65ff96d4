import { execFile } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'
import { packagePath } from '../../src/package-root.ts'
import { makePdf, text } from './make-pdf.ts'
import { fixture } from './reading.ts'

it.each([
  ['chinese.pdf', makePdf([[text(40, 100, '负责订单系统', { font: 'chinese' })]]), '负责订单系统', ''],
  ['boxes.docx', fixture('text-boxes.docx'), 'Harbor Analytics', ''],
  ['photo.jpg', fixture('photo.jpg'), '北辰物流', 'Reading scanned page 1 of 1 by OCR…\n'],
])('the built command reads %s, writes nothing and exits', async (name, bytes, words, progress) => {
  const cwd = mkdtempSync(join(tmpdir(), 'viva-read-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  writeFileSync(join(cwd, name), bytes)
  const env = { ...process.env, VIVA_HOME: cwd, TMPDIR: cwd }
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [packagePath('bin/viva.js'), 'read', name, '--json'],
    { cwd, env },
  )
  expect(JSON.parse(stdout)).toEqual({
    text: expect.stringContaining(words),
    sections: expect.any(Array),
    warnings: expect.any(Array),
  })
  expect(JSON.parse(stdout).warnings.join().includes('OCR')).toBe(progress !== '')
  expect(stderr.replace(/^Warning: .*\n/m, '')).toBe(progress)
  expect(readdirSync(cwd)).toEqual([name])
})
