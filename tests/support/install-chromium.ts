import { findChromium } from './chromium.ts'
import { canInstallDebs, installDebs, runInstaller } from './install.ts'

/** Installs a browser if there is none: Debian's where we may install packages, else Playwright's. */
export function setup() {
  if (findChromium()) return
  if (canInstallDebs()) installDebs('chromium', 'fonts-noto-cjk')
  else runInstaller(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium')
}
