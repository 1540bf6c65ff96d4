import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'

export function runInstaller(command: string, ...args: string[]): void {
  execFileSync(command, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
}

export const canInstallDebs = (): boolean => process.getuid?.() === 0 && existsSync('/etc/debian_version')

export function installDebs(...packages: string[]): void {
  runInstaller('apt-get', 'update', '-qq')
  runInstaller('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages)
}
