import type { OpeningView } from '../../../src/screening/views.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { useStrings } from './strings.ts'

export function FrozenFacts({ opening }: { opening: OpeningView }) {
  const t = useStrings()
  const language = useLanguage()
  const { rubric, folder, questions } = opening
  const facts = {
    rubric: `${rubric.name[language]} ${rubric.version}`,
    ...(folder
      ? { folder }
      : { followUps: opening.followUpLimit, resumeQuestions: opening.resumeQuestions, readers: opening.readers }),
  }
  return (
    <div className="space-y-4 text-sm">
      <dl className="grid gap-x-6 gap-y-1 sm:grid-cols-[auto_1fr]">
        {(Object.keys(facts) as (keyof typeof facts)[]).map((name) => (
          <div key={name} className="col-span-full grid grid-cols-subgrid">
            <dt className="text-muted">{t(name)}</dt>
            <dd className="verbatim">{facts[name]}</dd>
          </div>
        ))}
      </dl>
      <ol className="list-decimal space-y-3 pl-5">
        {questions.map(({ text, keyPoints }) => (
          <li key={text}>
            <p className="verbatim font-medium">{text}</p>
            <ul className="list-disc pl-5 text-muted">
              {keyPoints.map((point, index) => (
                <li key={index} className="verbatim">
                  {point}
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </div>
  )
}
