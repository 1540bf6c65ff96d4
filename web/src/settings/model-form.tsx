import { useMutation, useQueryClient } from '@tanstack/react-query'
import { useState } from 'react'
import { presetIds, presets, type PresetId } from '../../../src/model/presets.ts'
import type { Connection, ModelSettings, SettingsView } from '../../../src/model/settings-schema.ts'
import { request } from '../api/request.ts'
import { settingsQuery, useSettings } from '../api/settings.ts'
import { useConsent } from '../api/use-consent.ts'
import { Button } from '../ui/button.tsx'
import { Choice } from '../ui/choice.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { SelectField, TextField } from '../ui/field.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { AdvancedFields } from './advanced-fields.tsx'
import { TestResult, useConnectionTest } from './connection-test.tsx'
import { useStrings } from './strings.ts'

const blankForm = (preset: PresetId): ModelSettings => ({ preset, url: presets[preset].url, model: '', roleModels: {} })

export function ModelForm() {
  const t = useStrings()
  const saved = useSettings().model
  const queryClient = useQueryClient()
  const confirm = useConfirm()
  const { withConsent } = useConsent()
  const [form, setForm] = useState<ModelSettings>(saved ?? blankForm('ollama'))
  const isFilledIn = form.url.trim() !== '' && form.model.trim() !== ''

  const test = useConnectionTest()
  const listing = useMutation({
    mutationFn: (connection: Connection) =>
      withConsent(() => request<{ models: string[] }>('POST', 'settings/models', connection)),
  })
  const saving = useMutation({
    mutationFn: (model: ModelSettings | null) =>
      withConsent(() => request<SettingsView>(model ? 'PUT' : 'DELETE', 'settings/model', model ?? undefined)),
    onSuccess: (settings) => {
      queryClient.setQueryData(settingsQuery.queryKey, settings)
      setForm(settings.model ?? blankForm(form.preset))
    },
  })

  /** What was said about the earlier values no longer holds. */
  function replace(next: ModelSettings) {
    if (next.url !== form.url) listing.reset()
    test.reset()
    saving.reset()
    setForm(next)
  }
  const change = (fields: Partial<ModelSettings>) => replace({ ...form, ...fields })

  function list() {
    const { preset, url, apiKey } = form
    listing.mutate(
      { preset, url, apiKey },
      {
        onSuccess: ({ models }) =>
          setForm((now) => ({ ...now, model: models.includes(now.model) ? now.model : (models[0] ?? now.model) })),
      },
    )
  }

  async function remove() {
    const question = { title: t('removeTitle'), body: t('removeBody'), action: t('remove'), isDestructive: true }
    if (await confirm(question)) saving.mutate(null)
  }

  const models = listing.data?.models
  return (
    <form
      className="card space-y-5 p-4 sm:p-5"
      onSubmit={(event) => {
        event.preventDefault()
        saving.mutate(form)
      }}
    >
      <fieldset className="grid grid-cols-2 gap-2 sm:grid-cols-3">
        <legend className="mb-1 text-sm font-medium">{t('server')}</legend>
        {presetIds.map((id) => (
          <Choice
            key={id}
            name="preset"
            title={id === 'custom' ? t('custom') : presets[id].name}
            checked={form.preset === id}
            onChange={() => replace(saved?.preset === id ? saved : blankForm(id))}
          />
        ))}
      </fieldset>
      <TextField
        label={t('url')}
        inputMode="url"
        spellCheck={false}
        placeholder="http://localhost:8000/v1"
        value={form.url}
        onChange={(url) => change({ url })}
      />
      <TextField
        label={t('key')}
        hint={t('keyHint')}
        type="password"
        autoComplete="new-password"
        placeholder={saved?.hasKey && saved.url === form.url ? t('keySaved') : undefined}
        value={form.apiKey ?? ''}
        onChange={(apiKey) => change({ apiKey: apiKey || undefined })}
      />
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        {models?.includes(form.model) ? (
          <SelectField
            label={t('modelName')}
            value={form.model}
            values={models}
            nameOf={String}
            onChange={(model) => change({ model })}
          />
        ) : (
          <TextField
            label={t('modelName')}
            spellCheck={false}
            value={form.model}
            onChange={(model) => change({ model })}
          />
        )}
        <Button isBusy={listing.isPending} disabled={!form.url.trim()} onClick={list}>
          {t('list')}
        </Button>
      </div>
      {models?.length === 0 && (
        <Notice tone="warn" announce="status">
          {t('noModels')}
        </Notice>
      )}
      <ErrorNotice error={listing.error} />
      <AdvancedFields form={form} onChange={change} />
      <TestResult test={test} />
      <ErrorNotice error={saving.error} />
      {saving.data?.model && (
        <Notice tone="good" announce="status">
          {t('saved')}
        </Notice>
      )}
      <div className="flex flex-wrap gap-2 border-t pt-4">
        <Button type="submit" look="primary" isBusy={saving.isPending} disabled={!isFilledIn}>
          {t('save')}
        </Button>
        <Button isBusy={test.isPending} disabled={!isFilledIn} onClick={() => test.mutate(form)}>
          {t('test')}
        </Button>
        {saved && (
          <Button look="quiet" className="sm:ml-auto" onClick={() => void remove()}>
            {t('remove')}
          </Button>
        )}
      </div>
    </form>
  )
}
