import { each, operandsOf, type Rule } from './call.ts'

function refused(reason: string): Rule {
  return (call) => call.refuse(`${call.program} ${reason}`)
}

const LOOKS_ONLY = /^(?:status|show|list[\w-]*|is-\w+|query\w*)$/i
const SYSTEM_PROCESS = /^(?:1|csrss|lsass|smss|winlogon|wininit|services|svchost|explorer|systemd|launchd)(?:\.exe)?$/i

const service: Rule = (call) => {
  if (!call.args.some((arg) => LOOKS_ONLY.test(arg ?? ''))) call.refuse(`${call.program} changes the system's settings`)
}

const kill: Rule = (call) => {
  const targets = operandsOf(call.args)
  if (call.args.at(-1) === '-1' || targets.some((target) => SYSTEM_PROCESS.test(target ?? ''))) {
    call.refuse(`${call.program} would end a system process`)
  } else if (!targets.every((target) => target?.startsWith('%'))) {
    call.ask({
      en: `${call.program} may end a process that the plan did not start`,
      zh: `${call.program} 可能结束并非本计划启动的进程`,
    })
  }
}

export const systemRules: [string, Rule][] = [
  ...each('sudo doas su pkexec runas chroot', refused("leaves the session's permissions")),
  ...each('mkfs mke2fs mkswap wipefs blkdiscard fdisk sfdisk parted mount umount diskutil', refused('changes disks')),
  ...each('format diskpart format-volume clear-disk', refused('changes disks')),
  ...each('shutdown reboot halt poweroff init telinit stop-computer restart-computer', refused('stops the machine')),
  ...each('systemctl service launchctl crontab sc reg regedit bcdedit schtasks', service),
  ...each('set-service stop-service remove-service new-service set-itemproperty remove-itemproperty', service),
  ...each('kill pkill killall taskkill stop-process', kill),
  ...each('ssh scp sftp', (call) =>
    call.ask({ en: `${call.program} acts on another machine`, zh: `${call.program} 会操作另一台机器` }),
  ),
]
