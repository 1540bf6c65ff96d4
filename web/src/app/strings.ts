import { defineStrings } from '../i18n/i18n.ts'

export const useStrings = defineStrings('app', {
  navigation: { en: 'Main', zh: '主导航' },
  menu: { en: 'Menu', zh: '菜单' },
  'theme.system': { en: 'Theme: as the system', zh: '主题：跟随系统' },
  'theme.light': { en: 'Theme: light', zh: '主题：浅色' },
  'theme.dark': { en: 'Theme: dark', zh: '主题：深色' },
  lockedTitle: { en: 'Open Viva from its link', zh: '请通过专属链接打开 Viva' },
  lockedBody: {
    en: 'Your interviews are private. This browser is let in once it has opened Viva’s own link.',
    zh: '你的面试记录只有你能看。用此浏览器打开一次专属链接，即可进入。',
  },
  missingTitle: { en: 'There is no such page', zh: '没有这个页面' },
  brokenTitle: { en: 'This page could not be shown', zh: '页面无法显示' },
  brokenBody: {
    en: 'Check that Viva’s server is running, then reload. Your answers and drafts are kept.',
    zh: '请确认 Viva 服务仍在运行，然后刷新。你的回答和草稿都还在。',
  },
  reload: { en: 'Reload', zh: '刷新' },
})
