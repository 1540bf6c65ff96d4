// Consent in a chat. DSH puts the question to the user, so no argument of the chat's model can grant it.
import type { Context } from '../../plugins/host/src/context.ts'
import { modelOf } from '../../plugins/host/src/llm.ts'
import { askApproval } from '../../plugins/host/src/questions.ts'
import type { ToolCall } from '../../plugins/host/src/tools.ts'
import type { ExaminerKind } from '../examiner/question.ts'
import { nameOf, type ModelSetup } from '../model/model-setup.ts'
import { ConsentNeeded } from '../model/problems.ts'
import type { Bilingual } from '../text/language.ts'
import { hostModel } from './host-models.ts'

export const chatNotice: Bilingual = {
  en: "In a chat, your answers and the questions, which may quote your résumé, also reach the chat's model and DSH's log. `viva delete` cannot remove them there. To avoid that, open Viva from the sidebar.",
  zh: '在对话中面试时，你的回答和问题（可能引用简历内容）也会发送给对话所用的模型，并写入 DSH 的日志，`viva delete` 无法删除这些内容。如不希望如此，请从侧边栏打开 Viva。',
}

const questionAbout = (endpoint: string) => ({
  id: 'viva-consent',
  header: 'Viva',
  question: { en: `Send interviews to ${endpoint}?`, zh: `允许把面试内容发送给 ${endpoint} 吗？` },
  detail: {
    en: `It is not known to be on this machine. From now on it may get résumé lines, the job and answers; Viva removes contact details from what it sends. You can withdraw this in Viva's Settings.\n\n${chatNotice.en}`,
    zh: `无法确认该服务在本机。同意后，它可以接收简历内容、职位和回答；Viva 发送的内容不含联系方式。可随时在 Viva 的设置中撤回。\n\n${chatNotice.zh}`,
  },
})

/** Throws unless the user agrees to every remote provider involved. The chat's own reads each tool's result. */
export async function requireConsent(ctx: Context, call: ToolCall, models: ModelSetup, examiner?: ExaminerKind) {
  const involved = [hostModel(ctx, modelOf(ctx, call.agent)), ...(examiner === 'builtin' ? [] : models.models)]
  for (const { endpoint, isLocal } of involved) {
    if (isLocal || models.settings.isAgreed(endpoint)) continue
    const reply = await askApproval(ctx, call, questionAbout(endpoint))
    if (reply === 'unanswered') throw new ConsentNeeded(endpoint)
    if (reply === 'declined') {
      throw new Error(
        `The user declined to send anything to ${endpoint}. Do not ask again. They can choose a local model, or open Viva from the sidebar and use its built-in examiner.`,
      )
    }
    await models.settings.setAgreed(endpoint, true)
  }
}

/** Throws unless the user agrees that DSH's model takes over an interview of the standalone app. */
export async function requireTakeOver(ctx: Context, call: ToolCall, models: ModelSetup): Promise<void> {
  const model = nameOf(models.models)
  const question = {
    en: `This interview is waiting for the model in the standalone app. Go on here with ${model} instead?`,
    zh: `这场面试正在等待独立应用中的模型。改用这里的 ${model} 继续吗？`,
  }
  if ((await askApproval(ctx, call, { id: 'viva-take-over', header: 'Viva', question })) === 'approved') return
  throw new Error("The user has not agreed that DSH's model takes this interview over. It goes on in `viva serve`.")
}
