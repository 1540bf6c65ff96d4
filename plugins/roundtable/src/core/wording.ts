import type { Language } from './types.ts'

const en = {
  /** How the built-in phases and seats are shown. Any other goes by its id. */
  nameOf: (id: string) => id,
  roundtable: 'Roundtable',
  revision: (count: number) => `revision ${count}`,
  failed: 'failed',
  phases: {
    discuss: 'Give your view of the topic and the assumptions that it rests on.',
    propose: 'Propose one concrete option.',
    implement: 'Judge whether the option can be carried out, and name the steps.',
    review: 'Name the risks that remain, and what would show them early.',
    report: 'Give your final position and its main reason.',
  },
  seats: {
    engineer: 'An engineer. You care about what can be built, run and maintained, and at what cost.',
    product: 'A product lead. You care about who benefits, how much, and what can be left out.',
    sceptic: 'A sceptic. You look for the untested assumption and the way this fails.',
  },
  moderator: 'You are impartial. You weigh arguments by their evidence, not by how many seats make them.',
  seatRole: (id: string) => `You hold the seat "${id}" at a roundtable.`,
  moderatorRole: 'You moderate a roundtable.',
  topic: 'Topic',
  soFar: 'Said so far',
  seatTask:
    'Speak for yourself in under 150 words, in the language of the topic. End with one line: [STANCE:support] ' +
    'if you would go ahead, [STANCE:object] if you would not.',
  interimTask: 'Sum up where the table stands in under 150 words, and name who objects to what.',
  finalTask: 'Write the final report: the decision, its reasons, the next steps, and who still objects to what.',
  verdictTask:
    'Use the language of the topic. End with exactly one line: [VERDICT:proceed] to go on, [VERDICT:revise] ' +
    'to send the proposal back, or [VERDICT:reject] to drop it.',
  askAgain: 'Your last reply had no clear verdict. The last line must be one verdict tag and nothing else.',
  stances: { support: 'supports', object: 'objects', unstated: 'no stance' },
  silent: '(Could not speak. Do not count this as agreement.)',
  verdict: 'Verdict',
  verdicts: { proceed: 'proceed', revise: 'revise', reject: 'reject', undecided: 'undecided' },
  endings: {
    proceed: () => '',
    revise: (phase: string) => `The moderator asked for changes in the ${phase} phase, with no revision left.`,
    reject: (phase: string) => `Rejected in the ${phase} phase.`,
    undecided: (phase: string) => `The ${phase} phase gave no clear verdict.`,
  },
  dissent: 'Dissent',
  withdrawn: 'later withdrawn',
  positions: 'Last word of the other seats',
  failures: 'Failed turns',
}

const zhNames = new Map(
  Object.entries({
    discuss: '讨论',
    propose: '提案',
    implement: '落地',
    review: '评审',
    report: '总结',
    engineer: '工程师',
    product: '产品',
    sceptic: '质疑者',
    moderator: '主持人',
  }),
)

const zh: typeof en = {
  nameOf: (id) => zhNames.get(id) ?? id,
  roundtable: '圆桌',
  revision: (count) => `第 ${count} 次修改`,
  failed: '发言失败',
  phases: {
    discuss: '说出你对议题的看法，以及它依赖的假设。',
    propose: '提出一个具体方案。',
    implement: '判断方案是否可行，并列出步骤。',
    review: '指出仍然存在的风险，以及如何尽早发现。',
    report: '给出你的最终立场和主要理由。',
  },
  seats: {
    engineer: '工程师。你关心能否实现、运行和维护，以及代价。',
    product: '产品负责人。你关心谁受益、收益多大、哪些可以不做。',
    sceptic: '质疑者。你寻找未经验证的假设和可能的失败方式。',
  },
  moderator: '你保持中立，按证据而不是人数来权衡观点。',
  seatRole: (id) => `你是圆桌会议的“${id}”席位。`,
  moderatorRole: '你是圆桌会议的主持人。',
  topic: '议题',
  soFar: '已有发言',
  seatTask:
    '用中文表达你自己的观点，不超过 200 字。最后单独一行：赞成推进写 [STANCE:support]，反对写 [STANCE:object]。',
  interimTask: '用不超过 200 字总结目前的结论，并写明谁反对什么。',
  finalTask: '写出最终报告：结论、理由、下一步，以及谁仍然反对什么。',
  verdictTask:
    '使用中文。最后单独一行且只选一个：继续写 [VERDICT:proceed]，退回修改写 [VERDICT:revise]，否决写 [VERDICT:reject]。',
  askAgain: '你上一次的回复没有明确的裁决。最后一行只能是一个裁决标记。',
  stances: { support: '赞成', object: '反对', unstated: '未表态' },
  silent: '（未能发言，不能视为同意。）',
  verdict: '裁决',
  verdicts: { proceed: '通过', revise: '需要修改', reject: '否决', undecided: '未决' },
  endings: {
    proceed: () => '',
    revise: (phase) => `主持人在“${phase}”阶段要求修改，但修改次数已用完。`,
    reject: (phase) => `在“${phase}”阶段被否决。`,
    undecided: (phase) => `“${phase}”阶段没有得到明确的裁决。`,
  },
  dissent: '异议',
  withdrawn: '后来撤回',
  positions: '其他席位的最后发言',
  failures: '失败的发言',
}

export type Wording = typeof en
export const wordings: Record<Language, Wording> = { en, zh }
