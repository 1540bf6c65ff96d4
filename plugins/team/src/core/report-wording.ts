// What the plugin itself says in a report. The superior's model reads it, and so does the user, in the panel.
const en = {
  finished: (reply: string) => `Finished. ${reply}`,
  noReply: 'It gave no final reply.',
  cutShort: '(The reply is cut short here. For all of it, have it written to a file.)',
  failed: (cause: string) => `Failed before it finished: ${cause}`,
  stopped: 'Stopped on purpose before it finished. Do not restart it unless the user asks.',
  cutOff: 'Cut off by a restart of DSH before it finished. Shout to it to go on.',
  archived: 'Archived before it finished.',
  neverRead: (text: string) => `Archived before it read this: ${text}`,
}

export type ReportWords = typeof en

const zh: ReportWords = {
  finished: (reply) => `已完成。${reply}`,
  noReply: '它没有给出最终回复。',
  cutShort: '（回复在此截断。如需全文，请让它写入文件。）',
  failed: (cause) => `未完成，运行失败：${cause}`,
  stopped: '未完成，已被主动停止。除非用户要求，不要重新启动它。',
  cutOff: '未完成，因 DSH 重启而中断。可用 shout 让它继续。',
  archived: '未完成，已被归档。',
  neverRead: (text) => `已被归档，没有读到这条消息：${text}`,
}

export const reportWording = { en, zh }
