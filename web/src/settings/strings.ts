import { defineStrings } from '../i18n/i18n.ts'

export const useStrings = defineStrings('settings', {
  title: { en: 'Settings', zh: '设置' },
  inUse: { en: 'New interviews use:', zh: '新面试默认使用：' },
  model: { en: 'Model', zh: '模型' },
  modelLead: {
    en: 'A model writes its own questions and judges whether answers are right. Any OpenAI-compatible server works; one on this machine keeps everything here.',
    zh: '模型可以自己出题，并判断回答是否正确。任何兼容 OpenAI 接口的服务都可以；使用本机模型，数据就不会离开这台电脑。',
  },
  'setBy.environment': {
    en: 'The model is set by environment variables, such as VIVA_MODEL_URL. To change it, change them and restart Viva.',
    zh: '模型由环境变量（如 VIVA_MODEL_URL）指定。如需更改，请修改变量后重启 Viva。',
  },
  'setBy.host': {
    en: 'Viva uses the model last chosen in DeepSeek Harness. Add providers and keys in its settings.',
    zh: 'Viva 使用你最近在 DeepSeek Harness 中选择的模型。提供方和密钥请在它的设置中添加。',
  },
  hostChoice: { en: 'The model chosen in DSH', zh: '跟随 DSH 所选模型' },
  server: { en: 'Server', zh: '模型服务' },
  custom: { en: 'Custom', zh: '自定义' },
  url: { en: 'Address', zh: '接口地址' },
  key: { en: 'API key', zh: 'API 密钥' },
  keyHint: {
    en: 'Local servers seldom need one. It is kept in a file that only you can read, and is never sent back to the browser.',
    zh: '本机服务通常不需要。密钥保存在只有你能读取的文件中，不会再传回浏览器。',
  },
  keySaved: { en: 'Saved. Type to replace it.', zh: '已保存，输入新密钥即可替换' },
  modelName: { en: 'Model name', zh: '模型名称' },
  list: { en: 'List models', zh: '获取模型列表' },
  noModels: {
    en: 'The server answered, but has no model. Load or download one there first.',
    zh: '服务有响应，但没有可用的模型。请先在该服务中加载或下载模型。',
  },
  advanced: { en: 'Advanced', zh: '高级选项' },
  roleModels: { en: 'A different model for a role', zh: '为某个角色单独指定模型' },
  contextTokens: { en: 'Context (tokens)', zh: '上下文长度（token）' },
  slots: { en: 'Requests at once', zh: '并发请求数' },
  timeoutSeconds: { en: 'Timeout (seconds)', zh: '超时（秒）' },
  test: { en: 'Test the connection', zh: '测试连接' },
  tested: {
    en: '{{model}} at {{endpoint}} answered in {{milliseconds}} ms.',
    zh: '{{endpoint}} 上的 {{model}} 已响应，用时 {{milliseconds}} 毫秒。',
  },
  save: { en: 'Save', zh: '保存' },
  saved: { en: 'Saved. New interviews will use this model.', zh: '已保存，新的面试将使用这个模型。' },
  remove: { en: 'Remove the model', zh: '移除模型' },
  removeTitle: { en: 'Remove the model?', zh: '移除模型？' },
  removeBody: {
    en: 'Its address and key are forgotten. New interviews will use the built-in examiner.',
    zh: '接口地址和密钥会被清除，新的面试将使用内置考官。',
  },
  privacy: { en: 'Privacy', zh: '隐私' },
  database: {
    en: 'Interviews and settings are kept, until they are deleted, in the PostgreSQL database:',
    zh: '面试记录和设置在删除之前，都保存在这个 PostgreSQL 数据库中：',
  },
  home: {
    en: 'Your interviews are kept on this machine, until you delete them, in:',
    zh: '面试记录保存在本机，直到你删除为止。位置：',
  },
  ephemeral: {
    en: 'Viva is running without saving: interviews stay in memory, and go when it stops.',
    zh: 'Viva 正以不保存模式运行：面试只存在于内存中，服务停止后即消失。',
  },
  remote: {
    en: 'A server that is not on this machine gets nothing until you allow it, when asked or through an environment variable.',
    zh: '不在本机的服务，只有经你授权（在询问时同意，或通过环境变量）才会收到内容。',
  },
  agreed: {
    en: 'May get résumé lines, the job, library excerpts and answers, without contact details.',
    zh: '可以接收简历内容、职位、资料库摘录和回答，不含联系方式。',
  },
  notAgreed: { en: 'Gets nothing until you agree.', zh: '在你同意之前，不会收到任何内容。' },
  withdraw: { en: 'Withdraw', zh: '撤回授权' },
  agree: { en: 'Allow…', zh: '授权…' },
})
