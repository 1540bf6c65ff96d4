// The rater's page. It stands apart from the web app so that the same page works from a link and as one offline file.
import { html, raw } from 'hono/html'
import { readContent } from '../content.ts'
import type { Problem } from '../problem.ts'
import type { Language } from '../text/language.ts'
import { formWording } from './form-wording.ts'
import { packetLabel } from './packet-label.ts'
import type { PacketContent } from './packet.ts'
import { LONGEST_NAME, LONGEST_NOTE } from './review.ts'

type Markup = ReturnType<typeof html>

export const formAsset = (name: 'form.js' | 'form.css'): string => readContent(`rating-form/${name}`)

export const offlineFileName = (packetId: string): string => `viva-packet-${packetLabel(packetId)}.html`

/** The server's content security policy allows nothing inline, and an offline file can link to nothing. */
async function page(language: Language, isOffline: boolean, body: Markup): Promise<string> {
  const assets = isOffline
    ? raw(`<style>${formAsset('form.css')}</style><script type="module">${formAsset('form.js')}</script>`)
    : raw('<link rel="stylesheet" href="../form.css"><script type="module" src="../form.js"></script>')
  const whole = await html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <link rel="icon" href="data:," />
        <title>${formWording[language].title} · Viva</title>
        ${assets}
      </head>
      <body>
        <main>${body}</main>
      </body>
    </html>`
  return whole.toString()
}

function transcript({ title, job, seniority, questions }: PacketContent, language: Language): Markup {
  const words = formWording[language]
  const exchanges = questions.map(
    (turns, index) =>
      html`<section>
        <h2>${words.question(index + 1)}</h2>
        ${turns.map(
          ({ role, text }) =>
            html`<h3>${words[role]}</h3>
              <p class="verbatim ${role}">${text}</p>`,
        )}
      </section>`,
  )
  return html`<div>
    <section>
      <h2>${words.job} · ${title} · ${words.seniority[seniority]}</h2>
      <p class="verbatim">${job}</p>
    </section>
    ${exchanges}
  </div>`
}

function dimensionFields({ id, name, levels }: PacketContent['dimensions'][number], language: Language): Markup {
  const words = formWording[language]
  const choice = (value: number | '', text: string): Markup =>
    html`<label class="level">
      <input type="radio" name="score-${id}" value="${value}" required /><b>${value || '–'}</b><span>${text}</span>
    </label>`
  return html`<fieldset data-dimension="${id}">
    <legend>${name[language]}</legend>
    ${levels.map((level, index) => choice(index + 1, level[language]))} ${choice('', words.cannotJudge)}
    <label>${words.note}<textarea rows="2" maxlength="${LONGEST_NOTE}"></textarea></label>
  </fieldset>`
}

export function ratingForm(
  packetId: string,
  content: PacketContent,
  { isOffline, language = content.language }: { isOffline: boolean; language?: Language | undefined },
): Promise<string> {
  const words = formWording[language]
  const settings = JSON.stringify({ packetId, label: packetLabel(packetId), isOffline, messages: words.messages })
  const other =
    language === 'en' ? html`<a href="?lang=zh" lang="zh">中文</a>` : html`<a href="?lang=en" lang="en">English</a>`
  const body = html`<header>
      <h1>${words.title}</h1>
      <p>${words.lead} ${isOffline ? '' : other}</p>
    </header>
    ${transcript(content, language)}
    <form data-settings="${settings}">
      <h2>${words.ratings}</h2>
      ${content.dimensions.map((dimension) => dimensionFields(dimension, language))}
      <label>
        ${words.name}
        <input name="rater" required pattern=".*\\S.*" maxlength="${LONGEST_NAME}" aria-describedby="hint" />
      </label>
      <p id="hint">${words.nameHint}</p>
      <button>${isOffline ? words.save : words.send}</button>
      <output></output>
    </form>`
  return page(language, isOffline, body)
}

/** For a link that opens nothing, whose reader's language is unknown. */
export function refusalPage({ text }: Problem): Promise<string> {
  return page(
    'en',
    false,
    html`<header>
      <h1>Viva</h1>
      <p>${text.en}</p>
      <p lang="zh">${text.zh}</p>
    </header>`,
  )
}
