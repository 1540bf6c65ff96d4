#!/usr/bin/env node
// Plain JavaScript, so that a Node too old for Viva can still print the way out.
import { isSupportedNode } from './node-version.js'

if (isSupportedNode(process.versions.node)) {
  void import('../dist/cli.js')
} else {
  console.error(
    `Viva needs Node 22.19 or later, and this is Node ${process.versions.node}.\n` +
      'Install the current LTS from https://nodejs.org (or run `nvm install 24`), then run viva again.\n' +
      'Viva 需要 Node 22.19 或更新的版本。请从 https://nodejs.org 安装 LTS 版本（或运行 `nvm install 24`）后重试。',
  )
  process.exitCode = 1
}
