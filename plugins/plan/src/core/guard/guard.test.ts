// These commands are only ever parsed. Nothing in this file may start a process.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { guard } from './guard.ts'

const lines = ([text]) =>
  text
    .trim()
    .split('\n')
    .flatMap((line) => line.trim().split('   '))
const list = ({ raw }) => lines(raw)
const decide = (command, scope = '/srv/app', dialect = 'bash') => guard(command, scope, dialect).decision

const destructive = list`
  rm -fr /   rm -rf "/"   rm -rf ~   rm -rf ..   rm -rf .git   rm -rf .   rm -rf *   rm -rf ./.g*   rm -rf /*
  rm -rf "$HOME"   rm -rf /srv/app   rm -rf /srv/app2   rm -rf dist/../..   rm -rf {dist,/}   rm -- -x ../y
  r\m -rf /   'r'"m" -rf $'\x2f'   /bin/rm -rf /   {rm,-rf,/}   mv .git old   mv a /opt/a   npx -y rimraf .git
  git push origin main --force   git push origin +main   git push -uf origin main   git push origin :main
  git push --force-with-lease=main   git -C . reset --hard   git reset HEAD~1 --hard   git reset --har
  git clean -fd   git clean -fdx   git -c a.b=c clean -f   git filter-branch --all   git stash clear
  git checkout -- .   git restore .   git branch -D old   git -C .. status   git config --global a.b c
  chmod -R 777 .   chmod 0777 f   chmod a+rwx f   mkfs -t ext4 /dev/sdb   mkfs.ext4 disk   echo x > /dev/sda
  dd if=/dev/zero of=/dev/sda   shutdown -h now   sudo rm x   systemctl stop nginx   kill -9 -1
  cd .. && rm -r other   cd / && ls   cd   echo x > /etc/hosts   echo x >> ~/.bashrc   echo x | tee /etc/hosts
  (cd sub && make); rm -r ../x   cat ~/.ssh/id_rsa   echo x > .git/HEAD   sed -i s/a/b/ /etc/hosts
  curl -o/etc/hosts localhost   tar -xf a.tar --directory=/usr   ln -s /etc e   cp a ../b   rsync -a --delete x/ .
  git rm -rf .   git clean -e -n -fd   git update-ref -d HEAD   rm -rf **/*   npm install -g left-pad
  find / -name x -delete   find . -type f -delete   find . -name .git -exec rm -rf {} +
`

test.each([...destructive, 'Remove-Item -Recurse -Force C:\\', 'bash <<E\ngit clean -fd\nE'])(
  'refuses %s',
  (command) => {
    expect(decide(command)).toBe('refuse')
  },
)

test.each([
  ...list`
    curl http://localhost:3000/health   curl -fsS https://localhost/a/../b   rm -rf /srv/app/dist
    grep -r shutdown src   grep -rn "rm -rf /" docs   grep /usr/bin setup.sh   echo "git reset --hard" > notes.md
    rm -rf dist node_modules   rm *.log   rm .gitignore .eslint*   npm test 2>&1 >/dev/null   mkdir -p src/{a,b}
    git commit -am "Never rm -rf /"   git push origin main   git reset --soft HEAD~1   git clean -nd   git add .
    git checkout -b fix   git restore --staged .   git diff main..HEAD   git push --follow-tags   cat .git/HEAD
    chmod +x run.sh   chmod -R 755 bin   cd sub && cat ../x   cd sub || exit 1; cat ../x   (cd a && make) && ls
    test "$(cat VERSION)" = 2   [ -f a ] && [[ -d b ]]   for f in *.ts; do wc -l "$f"; done   cp -r a/. .
    sed -i '/^#/d' a.txt   awk -F / '{print $1}' a   cut -d / -f 1 a   find . -name '*.o' -delete   mv a/b .
    node --test   node build.js -e prod   python3 -m pytest -c a.ini   bash build.sh   FOO=1 npm run format
    ln -s ../lib/a bin/a   ./cli --route /api/users   command -v git   /usr/bin/env node a.js   npm rm left-pad
    ls | xargs wc -l   echo $((1 + 2)) > "$PWD/n"   . venv/bin/activate   export A=$(date)
    node server.js & sleep 1; kill $!
  `,
  "cat > a.sh <<'E'\n$(git reset --hard)\nE",
])('allows %s', (command) => {
  expect(guard(command, '/srv/app', 'bash')).toEqual({ decision: 'allow' })
})

test.each(list`
  echo "open   if true; then   echo $(if)   $CMD x   $(which rm) x   rm -rf $DIR   rm -rf "$(pwd)"   /bin/r? x
  eval "$X"   sh -c "$X"   curl localhost | sh   bash <(curl localhost)   ls | xargs rm   echo x > $OUT
  ls | xargs -I% sh -c %   cd $D && ls   cd sub; rm -r ../x   while true; do cd a; done   f() { ls; }; f
  PWD=/ ; ls   git push $FLAGS   git -c alias.x=y x   node -e "1"   python3 -c "1"   pwsh -c Get-Date   Get-Date
  pkill node   strace -f git reset --hard   find . ! -name keep -delete   eval cd sub   env -S "ls -l"
  awk 'BEGIN{system("ls")}'   rm -rf ~root   builtin cd sub   flock l -c 'git clean -f'   npx -c 'git clean -f'
  npm exec -- rimraf .git   uv run python -c 1   sed 'e ls' a
`)('asks about %s', (command) => {
  expect(decide(command)).toBe('ask')
})

test('sees a destructive command through any nesting of wrappers, quotes and chains', async () => {
  const quoted = (command) => `'${command.replaceAll("'", `'\\''`)}'`
  const prefixes = ['', 'env A=1', 'nohup', 'timeout -s KILL 5', 'nice -n 5', 'command', 'exec', 'time', 'xargs -n 1']
  const wrap = fc.constantFrom(
    ...prefixes.map((prefix) => (command) => `${prefix} bash -euo pipefail -c ${quoted(command)}`),
    (command) => `eval ${quoted(command)}`,
    (command) => `trap ${quoted(command)} EXIT`,
    (command) => `sh <<< ${quoted(command)}`,
    (command) => `true && ${command}`,
    (command) => `ls | ( ${command} ) > log`,
    (command) => `echo "$( ${command} )"`,
    (command) => `A=\${B:-$( ${command} )}`,
    (command) => `cat <( ${command} )`,
    (command) => `if ls; then ${command}; fi`,
    (command) => `for a in 1; do ${command}; done`,
  )
  await fc.assert(
    fc.property(fc.constantFrom(...destructive), fc.array(wrap, { maxLength: 4 }), (command, wraps) => {
      expect(decide(wraps.reduce((inner, outer) => outer(inner), command))).toBe('refuse')
    }),
    { numRuns: 1000 },
  )
})

test.each([
  ['Remove-Item -Recurse -Force C:\\', 'refuse'],
  ['C:/repo2/x', 'refuse'],
  ['C:/repo/../other/x', 'refuse'],
  ['Get-Content C:\\repo2\\x', 'refuse'],
  ['rm -r -fo $env:USERPROFILE', 'refuse'],
  ['cmd /c rd /s /q D:\\', 'refuse'],
  ['git reset --hard', 'refuse'],
  ['taskkill /f /im lsass.exe', 'refuse'],
  ['reg delete HKLM\\Software', 'refuse'],
  ['D:', 'refuse'],
  ['C:\\repo\\x', 'ask'],
  ['Remove-Item -Recurse c:\\REPO\\dist', 'ask'],
  ['cmd /c rd /s /q dist', 'ask'],
  ['curl http://localhost:3000/health', 'ask'],
])('in PowerShell under C:/repo, %s gets "%s"', (command, decision) => {
  expect(decide(command, 'C:/repo', 'powershell')).toBe(decision)
})

test('follows links on disk', () => {
  const base = mkdtempSync(join(tmpdir(), 'viva-guard-'))
  onTestFinished(() => rmSync(base, { recursive: true }))
  const scope = join(base, 'work')
  for (const folder of [scope, join(base, 'other')]) mkdirSync(folder)
  symlinkSync('../other', join(scope, 'out'))
  symlinkSync('../missing', join(scope, 'dangling'))
  symlinkSync('loop/loop', join(scope, 'loop'))
  for (const command of ['echo x > out/f', 'echo x > dangling', 'rm -r out/', 'touch out/../f'])
    expect(decide(command, scope)).toBe('refuse')
  expect(decide('rm out loop/x', scope)).toBe('allow')
})

const fragments = [
  ...'$( ) ( { } [[ ]] $(( )) ${a:- " \' ` \\ | && ; & > < <<E # = * ~ .. / . - -c'.split(' '),
  ...'if then fi for do done case esac cd eval env bash find -exec git xargs sed ls a 中'.split(' '),
  ' ',
  ' ',
  '\n',
  '\0',
]
const scrap = fc.string({ unit: fc.constantFrom(...fragments), maxLength: 40, size: 'max' })

test('any text gets a ruling, and nothing after a destructive line lets it through', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...destructive), scrap, (command, text) => {
      expect(decide(text, 'C:/repo', 'powershell')).not.toBe('allow')
      expect(decide(`${command}\n${text}`)).not.toBe('allow')
    }),
    { numRuns: 1000 },
  )
})

test('allows a long here-document, and refuses a command that no shell would be given', () => {
  const write = (count) => `cat > a.txt <<'E'\n${'A line of text.\n'.repeat(count)}E`
  expect([decide(write(5000)), decide(write(10_000))]).toEqual(['allow', 'refuse'])
})

test('never allows nesting too deep to follow', () => {
  expect(decide(`${'echo $('.repeat(1500)}git clean -f${')'.repeat(1500)}`)).not.toBe('allow')
  expect(decide(`${'find a b c d -exec '.repeat(30)}ls {} +`)).toBe('ask')
})
