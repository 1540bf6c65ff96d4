import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { roles, type HostChoice } from '../../../src/model/model.ts'
import type { HostView } from '../../../src/model/settings-schema.ts'
import { request } from '../api/request.ts'
import { settingsQuery } from '../api/settings.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { SelectField } from '../ui/field.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { useStrings } from './strings.ts'

const labelOf = (choice: HostChoice | undefined): string => (choice ? `${choice.model} (${choice.provider})` : '')

/** One of the host's models for each role. A choice is saved as it is made. */
export function HostRoles() {
  const t = useStrings()
  const common = useCommonStrings()
  const queryClient = useQueryClient()
  const query = useQuery({
    queryKey: [...settingsQuery.queryKey, 'host'],
    queryFn: () => request<HostView>('GET', 'settings/host'),
  })
  const save = useMutation({
    mutationFn: (chosen: HostView['roles']) => request('PUT', 'settings/host/roles', chosen),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: settingsQuery.queryKey }),
  })
  return (
    <Loaded query={query}>
      {({ offered, roles: saved }) => {
        const chosen = save.isPending ? save.variables : saved
        // A model that the host no longer offers is still what its role would call.
        const choices = new Map([undefined, ...offered, ...Object.values(chosen)].map((one) => [labelOf(one), one]))
        return (
          <fieldset className="grid gap-4 sm:grid-cols-2">
            <legend className="mb-2 text-muted">{t('roleModels')}</legend>
            {roles.map((role) => (
              <SelectField
                key={role}
                label={common(`role.${role}`)}
                value={labelOf(chosen[role])}
                values={[...choices.keys()]}
                nameOf={(label) => label || t('hostChoice')}
                onChange={(label) => save.mutate({ ...chosen, [role]: choices.get(label) })}
              />
            ))}
            <ErrorNotice error={save.error} />
          </fieldset>
        )
      }}
    </Loaded>
  )
}
