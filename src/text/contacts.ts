// Hides the ways of reaching someone. Every pattern has bounded repeats, so masking takes linear time.

const patterns = [
  /[\w.+À-ž-]{1,64}(?:@| ?[[(]at[\])] ?)[\w-]{1,63}(?:\.[\w-]{2,63}){1,4}/g,
  /(?:https?:\/\/)?(?:\w{2,3}\.)?\b(?:linkedin|github|gitee|gitlab|twitter|x|facebook|weibo|zhihu)\.com\/[\w./%-]{1,100}/gi,
  /(?<!\d)\d{17}[\dXx](?!\d)/g,
  /(?<!\d)(?:\(?\+?86\)?[ -]?)?1[3-9]\d[ .-]?\d{4}[ .-]?\d{4}(?!\d)/g,
  /\(?\+\d{1,3}\)?(?:[ .()-]{0,2}\d){8,12}(?!\d)/g,
  /(?<!\d)(?:\(\d{3}\) ?|\d{3}[.-]|[2-9]\d\d )\d{3}[ .-]\d{4}(?!\d)/g,
  // Zeros after a figure's comma or point are part of the figure.
  /(?<!\d|\b\d{1,3}[.,])(?:\(?0\d{2,4}\)?[ -]?\d{3,4}[ -]?\d{3,4}|0[1-9](?:[ .]\d\d){4})(?!\d)/g,
  /(?:\b(?:phone|tel|mobile|cell)\b|电话|手机)号?码?(?: number)?(?: is|是)?[:： .]{0,3}\+?\d[\d ().-]{5,18}\d/gi,
  /(?:\b(?:wechat|vx|wx|qq|skype|telegram|whatsapp)|微信)(?:号(?:是|[:：])?| ?id ?(?:is|[:：])| ?[:：]| (?=[a-z]{0,20}(?:_|\d{4}))) ?@?[\w.-]{4,40}/gi,
  /(?:^ {0,3}address|\bhome address|住址|(?:^|家庭|通讯|联系)地址) ?[:：][^\n|｜]{4,120}/gim,
  /\b\d{1,5} (?:[A-Z][a-z]{1,20} ){1,3}(?:Street|St|Avenue|Ave|Road|Rd|Lane|Boulevard|Blvd)\b/g,
]

/** What a word processor or a Chinese keyboard puts for ASCII, put back, with every character in its place. */
const inAscii = (text: string): string =>
  text
    .replace(/[‐-–−]/g, '-')
    .replace(/[（）＋－．０-９＠-Ｚａ-ｚ\u00a0\u2000-\u200a\u202f\u3000]/g, (wide) => wide.normalize('NFKC'))

export function maskContacts(text: string): string {
  const plain = inAscii(text)
  const found = patterns.flatMap((pattern) => [...plain.matchAll(pattern)]).sort((a, b) => a.index - b.index)
  let masked = ''
  let end = 0
  for (const { index, 0: detail } of found) {
    if (index >= end) masked += `${text.slice(end, index)}[contact]`
    end = Math.max(end, index + detail.length)
  }
  return masked + text.slice(end)
}
