// Each way in which a model call fails, with its own cause and fix.
import { Problem } from '../problem.ts'
import type { Bilingual } from '../text/language.ts'
import type { Model } from './model.ts'

type Named = Pick<Model, 'id' | 'endpoint'>

const unavailable = (code: string, text: Bilingual): Problem => new Problem(code, text, 'unavailable')

export class ConsentNeeded extends Problem {
  readonly endpoint: string

  constructor(endpoint: string) {
    const text = {
      en: `${endpoint} is not on this machine, and gets nothing until you agree. Agree in Settings, or set VIVA_ALLOW_REMOTE=${endpoint}.`,
      zh: `${endpoint} 不在本机，经你同意后才会向它发送内容。请在设置中同意，或设置 VIVA_ALLOW_REMOTE=${endpoint}。`,
    }
    super('consent-needed', text, 'forbidden')
    this.endpoint = endpoint
  }
}

export const noModel = (): Problem =>
  new Problem('no-model', {
    en: 'The model examiner needs a model. Choose one in Settings, or set VIVA_MODEL_URL and VIVA_MODEL.',
    zh: '模型考官需要一个模型。请在设置中选择，或设置 VIVA_MODEL_URL 和 VIVA_MODEL。',
  })

export const unreachable = (endpoint: string, detail: string): Problem =>
  unavailable('model-unreachable', {
    en: `Cannot reach the model server at ${endpoint} (${detail}). Start it or correct its address, then retry.`,
    zh: `连接不上模型服务 ${endpoint}（${detail}）。请启动该服务或更正地址，然后重试。`,
  })

export function refused(endpoint: string, status: number, detail: string): Problem {
  const fix =
    status === 401 || status === 403
      ? { en: 'Check the API key', zh: '请检查 API 密钥' }
      : status === 404
        ? {
            en: "Check the model's name, and the address, which usually ends in /v1",
            zh: '请检查模型名称和地址（通常以 /v1 结尾）',
          }
        : {
            en: "Check the server's log and the context size in Settings",
            zh: '请查看服务日志，并检查设置中的上下文长度',
          }
  return unavailable(status === 401 || status === 403 ? 'model-key' : 'model-refused', {
    en: `${endpoint} refused the request (${status}: ${detail}). ${fix.en}, then retry.`,
    zh: `${endpoint} 拒绝了请求（${status}：${detail}）。${fix.zh}，然后重试。`,
  })
}

export const stillBusy = ({ endpoint }: Named, detail: string): Problem =>
  unavailable('model-busy', {
    en: `${endpoint} is overloaded or limiting requests (${detail}). Wait a little, then retry.`,
    zh: `${endpoint} 过载或正在限流（${detail}）。请稍等片刻再重试。`,
  })

export const timedOut = ({ endpoint, timeoutSeconds }: Model): Problem =>
  unavailable('model-timeout', {
    en: `${endpoint} sent nothing for ${timeoutSeconds} seconds. Retry, choose a smaller model, or allow more time in Settings.`,
    zh: `${endpoint} 已有 ${timeoutSeconds} 秒没有响应。请重试、换用更小的模型，或在设置中延长等待时间。`,
  })

export const cutOff = ({ endpoint }: Named, detail = 'no finish reason'): Problem =>
  unavailable('model-cut-off', {
    en: `The reply from ${endpoint} broke off (${detail}). Retry.`,
    zh: `${endpoint} 的回复中途断开（${detail}）。请重试。`,
  })

export const emptyReply = ({ id, endpoint }: Named): Problem =>
  unavailable('model-empty', {
    en: `${id} at ${endpoint} gave an empty reply. Check that the model is loaded and made for chat, then retry.`,
    zh: `${endpoint} 上的 ${id} 返回了空回复。请确认模型已加载且是对话模型，然后重试。`,
  })

export const onlyReasoning = ({ id, endpoint }: Named): Problem =>
  unavailable('model-only-reasoning', {
    en: `${id} at ${endpoint} sent reasoning but no reply. Check the server's reasoning parser, or choose another model.`,
    zh: `${endpoint} 上的 ${id} 只返回了思考过程，没有正式回复。请检查服务的 reasoning parser 配置，或换一个模型。`,
  })

export const outOfTokens = ({ id, endpoint }: Named): Problem =>
  unavailable('model-out-of-tokens', {
    en: `${id} at ${endpoint} reached its token limit before finishing. Raise the context size in the server and in Settings, or choose a model that thinks less.`,
    zh: `${endpoint} 上的 ${id} 还没写完就用尽了 token。请在模型服务和设置中调大上下文长度，或换一个思考更少的模型。`,
  })

export const promptTruncated = ({ endpoint }: Named, read: number, sent: number): Problem =>
  unavailable('model-truncated', {
    en: `${endpoint} read only ${read} of about ${sent} tokens, so its reply was not used. Raise the server's context size (for Ollama, OLLAMA_CONTEXT_LENGTH), or lower it in Settings to match.`,
    zh: `${endpoint} 只读取了约 ${sent} 个 token 中的 ${read} 个，其回复未被采用。请调大服务的上下文长度（Ollama 用 OLLAMA_CONTEXT_LENGTH），或在设置中调小到与之一致。`,
  })

export const tooLongForContext = ({ id, contextTokens }: Model): Problem =>
  unavailable('too-long-for-model', {
    en: `This does not fit the ${contextTokens}-token context set for ${id}, and Viva never cuts an answer. Raise the context size, then retry.`,
    zh: `内容超出了为 ${id} 设置的 ${contextTokens} token 上下文，而 Viva 不会截断回答。请调大上下文长度后重试。`,
  })

export const unusableReply = ({ id, endpoint }: Named): Problem =>
  unavailable('model-unusable', {
    en: `${id} at ${endpoint} twice gave a reply that was not in the form asked for. Retry, or choose a more capable model.`,
    zh: `${endpoint} 上的 ${id} 连续两次没有按要求的格式回复。请重试，或换用能力更强的模型。`,
  })
