import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { limits } from '../../../src/examiner/choices.ts'
import { screeningLimits } from '../../../src/screening/limits.ts'
import { Button } from '../ui/button.tsx'
import { TextAreaField } from '../ui/field.tsx'
import { Notice } from '../ui/notice.tsx'
import { linesOf, type QuestionDraft } from './opening-draft.ts'
import { useNewStrings, useStrings } from './strings.ts'

interface QuestionEditorProps {
  questions: QuestionDraft[]
  hasModel: boolean
  onChange: (questions: QuestionDraft[]) => void
  /** The button that drafts them. */
  children: ReactNode
}

export function QuestionEditor({ questions, hasModel, onChange, children }: QuestionEditorProps) {
  const t = useNewStrings()
  const screening = useStrings()
  return (
    <>
      <ol className="space-y-3 empty:hidden">
        {questions.map((question, index) => {
          const number = index + 1
          const change = (part: Partial<QuestionDraft>) => onChange(questions.with(index, { ...question, ...part }))
          return (
            <li key={index} className="card relative grid gap-4 p-4 md:grid-cols-2">
              <TextAreaField
                label={screening('question', { number })}
                value={question.text}
                required
                maxLength={screeningLimits.question}
                onChange={(text) => change({ text })}
              />
              <div className="min-w-0 space-y-2">
                <TextAreaField
                  label={t('keyPoints', { number })}
                  value={question.points}
                  required={!hasModel}
                  placeholder={hasModel ? t('keyPointsHint') : undefined}
                  onChange={(points) => change({ points })}
                />
                {linesOf(question.points).length > screeningLimits.keyPoints && (
                  <Notice tone="warn">{t('tooManyPoints', { most: screeningLimits.keyPoints })}</Notice>
                )}
              </div>
              <Button
                look="quiet"
                size="small"
                icon={Trash2}
                aria-label={t('remove', { number })}
                className="absolute top-1 right-1"
                onClick={() => onChange(questions.toSpliced(index, 1))}
              />
            </li>
          )
        })}
      </ol>
      <div className="flex flex-wrap items-center gap-2">
        {children}
        <Button
          look="quiet"
          icon={Plus}
          disabled={questions.length >= limits.questions}
          onClick={() => onChange([...questions, { text: '', points: '' }])}
        >
          {t('add')}
        </Button>
      </div>
    </>
  )
}
