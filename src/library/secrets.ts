// What must never be stored. A key or token shuts out its whole file. A password is blanked, because
// notes and code are full of example ones.

const secretFolder = /(?:^|[\\/])\.(?:ssh|aws|gnupg|kube|docker)[\\/]/
const secretFile =
  /(?:^|[\\/])(?:\.env(?:\.[^\\/]*)?|\.(?:npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519)[^\\/]*|kubeconfig|wp-config\.php|(?:[^\\/]{0,80}[._-])?(?:secrets?|credentials?|passwords?|api[_-]?keys?|service[_-]?account|密码|密钥)(?:[._-][^\\/]{0,80})?\.(?:json|ya?ml|txt|csv|xlsx|toml|ini|properties)|(?:secrets?|credentials?|passwords?|密码|密钥)(?:\.\w+)?)$|\.(?:env|pem|key|p12|pfx|jks|keystore|ppk|kdbx|tfvars|tfstate)$/i

export const hasSecretName = (path: string): boolean => secretFolder.test(path) || secretFile.test(path)

const keyOrToken = new RegExp(
  [
    String.raw`PRIVATE KEY(?: BLOCK)?-----[^]{0,200}?[A-Za-z\d+/]{40}`,
    String.raw`\b(?:AKIA|ASIA)(?![A-Z\d]{9}EXAMPLE)[A-Z\d]{16}\b`,
    String.raw`\b(?:LTAI|AKID)[A-Za-z\d]{12,40}\b`,
    String.raw`\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|pypi-|xox[abeprs]-|[sr]k_live_|sk-|AIza)(?=[\w-]{0,80}\d)[\w-]{0,60}?[A-Za-z\d]{20}`,
    String.raw`\beyJ[\w-]{10,300}\.eyJ[\w-]{10,2000}\.[\w-]{20}`,
    String.raw`hooks\.slack\.com/services/T\w{6}`,
  ].join('|'),
)

export const hasKeyOrToken = (text: string): boolean => keyOrToken.test(text)

const secretName = String.raw`(?:pass(?:word|wd|phrase)|pwd|secret|token|(?:api|access|private|secret|signing|encryption)[_-]?key|密码|密钥|口令)`
const assigned = String.raw`["']?(?:: ?\w{3,8})?[ \t]{0,4}(?::=|=>|[:=：])[ \t]{0,4}`
const passwords = [
  String.raw`(${secretName}\w{0,12}${assigned}["'\x60])[^\s"'\x60$]\S{3,500}?(?=["'\x60])`,
  // Unquoted, only a digit tells a value from a variable or a type.
  String.raw`(${secretName}${assigned})(?=[!-~]{0,60}\d)[\w+/=@#$%^&*!.~-]{6,500}(?=\s|$|[，。；])`,
  String.raw`(://[^\s:/@]{0,80}:)[^\s/@$]{3,200}(?=@)`,
  String.raw`(\b(?:Bearer|Basic) )(?=[\w+/=.-]{0,60}\d)[\w+/=.-]{16,2000}`,
].map((pattern) => new RegExp(pattern, 'gi'))

export const withoutPasswords = (text: string): string =>
  passwords.reduce((rest, pattern) => rest.replace(pattern, '$1[secret]'), text)
