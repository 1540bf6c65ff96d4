// What comes along when an advert is copied from a job board's page.

const buttons = [
  'skip to .{1,30}|home|menu|jobs|careers|search|back(?: to .{1,20})?|(?:sign|log) ?(?:in|up)|join now|company reviews|find (?:jobs|salaries)',
  '(?:easy |quick )?apply(?: now| for this (?:job|role|position)| on company (?:web)?site)?|(?:save|share|report)(?: this)?(?: job)?|(?:show|see|read) (?:more|less).{0,10}',
  '首页|职位|公司|校园|海归|搜索|消息|简历|app|登录(?:/注册)?|注册|招聘中|急聘|感兴趣|收藏|分享|举报|微信扫码分享|查看(?:全部|更多)',
  '立即(?:沟通|申请|投递)|继续沟通|申请职位|投递?个?简历|聊一聊',
].join('|')
const rowOfButtons = new RegExp(`^(?:(?:${buttons})(?:[ |·>/]{1,3}|$)){1,12}$`, 'i')
const LONGEST_ROW = 80

export const isButtons = (line: string): boolean => line.length <= LONGEST_ROW && rowOfButtons.test(line)

/** Opens a panel about the recruiter, the site or other jobs. */
export const panelHeading =
  /people also|(?:similar|related|more|recommended) jobs|job alert|^(?:seniority level|employment type|job (?:type|function)|pay$|©)|(?:刚刚|今日|本[周月]|内)活跃$|(?:女士|先生) ?在线$|竞争力分析|安全提示|温馨提示|工商信息|职位(?:发布者|诱惑|亮点)|看过该|(?:相似|推荐|更多|精选)职位|猜你喜欢/i

/** As in "财务主管 12-18K·13薪". */
export const withoutPay = (title: string): string =>
  title.replace(/ ?[\d.]{1,6}[k千万]? ?[-–~] ?[\d.]{1,6} ?[k千万元](?![a-z]).{0,8}$| 面议$/i, '')

/** A line that names an occupation as a title does: with a capital, or in Chinese at its end. */
export const occupation =
  /\b(?:Engineer|Developer|Manager|Analyst|Designer|Scientist|Nurse|Teacher|Accountant|Director|Specialist|Consultant|Architect|Assistant|Associate|Coordinator|Officer|Administrator|Representative|Technician|Executive|Advis[eo]r|Lead|Intern)\b|(?:[师员]|经理|主管|总监|助理|顾问|专家|会计|护士长?|运营|开发|实习生|负责人)(?: ?[(（].{1,30})?$/
