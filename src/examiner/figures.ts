const figure = new RegExp(
  [
    // Not a year, and not part of a name such as p99, S3, HTTP/2, 3D or Python 3.11.
    String.raw`(?<![A-Za-z\d./-]|\b[A-Z][a-z]{1,12} (?=\d{1,2}\.\d))(?![23]D\b|[345]G\b|2FA|3rd.party)(?!(?:19|20)\d\d(?!\d| ?(?:ms|qps|rps|[%个条人次万元毫])))\d`,
    String.raw`\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty|fifty|sixty|eighty|ninety|hundreds?|thousands?|millions?|billions?|dozens?)\b(?! (?:things|options|ways|reasons|steps|parts))`,
    String.raw`\b(?:halved|doubled|tripled|by (?:half|a third|a quarter))\b`,
    '[两二三四五六七八九十百千几][十百千万亿]*(?:[倍成万亿人名天周秒年]|个月|分钟|小时|毫秒)|百分之|一半|一倍|翻倍',
  ].join('|'),
)

/** Whether a text gives an amount. */
export const hasFigure = (text: string): boolean => figure.test(text.normalize('NFKC'))
