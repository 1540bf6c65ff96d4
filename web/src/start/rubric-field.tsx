import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { Trash2 } from 'lucide-react'
import type { RubricSummary } from '../../../src/calibration/rubrics.ts'
import { fetchApi, request } from '../api/request.ts'
import { defineStrings, useLanguage } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { SelectField } from '../ui/field.tsx'
import { FileButton } from '../ui/file-button.tsx'
import { ErrorNotice } from '../ui/notice.tsx'

const useStrings = defineStrings('rubric', {
  rubric: { en: 'Rubric', zh: '评分标准' },
  add: { en: 'Add your own', zh: '添加自己的' },
  remove: { en: 'Remove', zh: '删除' },
  removeTitle: { en: 'Remove this rubric?', zh: '要删除这个评分标准吗？' },
  removeBody: { en: 'Reports that used it keep their copy.', zh: '用过它的报告会保留各自的副本。' },
})

async function addRubric([file]: File[]): Promise<RubricSummary> {
  const upload = { method: 'POST', headers: { 'content-type': 'application/octet-stream' }, body: file }
  const response = await fetchApi(`rubrics?name=${encodeURIComponent(file?.name ?? '')}`, upload)
  return (await response.json()) as RubricSummary
}

export function RubricField({ value, onChange }: { value: string; onChange: (id: string) => void }) {
  const t = useStrings()
  const language = useLanguage()
  const confirm = useConfirm()
  const queryClient = useQueryClient()
  const { data: rubrics = [] } = useQuery({
    queryKey: ['rubrics'],
    queryFn: () => request<RubricSummary[]>('GET', 'rubrics'),
  })
  const choose = async (id: string) => {
    await queryClient.invalidateQueries({ queryKey: ['rubrics'] })
    onChange(id)
  }
  const add = useMutation({ mutationFn: addRubric, onSuccess: ({ id }) => choose(id) })
  const remove = useMutation({
    mutationFn: () => request('DELETE', `rubrics/${value}`),
    onSuccess: () => choose('default'),
  })
  const chosen = rubrics.find(({ id }) => id === value)

  async function askToRemove() {
    const question = { title: t('removeTitle'), body: t('removeBody'), action: t('remove'), isDestructive: true }
    if (await confirm(question)) remove.mutate()
  }

  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-end gap-2">
        <div className="min-w-0 basis-52 max-sm:grow">
          <SelectField
            label={t('rubric')}
            value={value}
            values={[...new Set([...rubrics.map(({ id }) => id), value])]}
            nameOf={(id) => rubrics.find((rubric) => rubric.id === id)?.name[language] ?? id}
            onChange={onChange}
          />
        </div>
        <FileButton look="quiet" accept=".yaml,.yml,.json" isBusy={add.isPending} onFiles={add.mutate}>
          {t('add')}
        </FileButton>
        {chosen?.isShipped === false && (
          <Button look="quiet" icon={Trash2} onClick={() => void askToRemove()}>
            {t('remove')}
          </Button>
        )}
      </div>
      <p className="text-xs text-muted wrap-anywhere">
        {chosen?.dimensions.map(({ name, weight }) => `${name[language]} ${weight}%`).join(' · ')}
      </p>
      <ErrorNotice error={add.error ?? remove.error} />
    </div>
  )
}
