import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { clsx } from 'clsx'
import { useState } from 'react'
import type { Item } from '../../../src/library/item.ts'
import { request } from '../api/request.ts'
import { Badge } from '../ui/badge.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { TextField } from '../ui/field.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Section } from '../ui/page.tsx'
import { useStrings } from './strings.ts'

export function Search() {
  const t = useStrings()
  const [words, setWords] = useState('')
  const q = words.trim()
  const query = useQuery({
    queryKey: ['library', 'search', q],
    queryFn: () => request<Item[]>('GET', `library/search?${new URLSearchParams({ q })}`),
    enabled: q !== '',
    placeholderData: keepPreviousData,
  })
  return (
    <Section title={t('search')}>
      <TextField type="search" label={t('query')} maxLength={500} value={words} onChange={setWords} />
      {q !== '' && (
        <Loaded query={query}>
          {(items) =>
            items.length === 0 ? (
              <output className="block text-sm text-muted">{t('noMatch')}</output>
            ) : (
              <ul className="card divide-y">
                {items.map((item, index) => (
                  <Hit key={`${index} ${item.source}`} item={item} />
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
    </Section>
  )
}

function Hit({ item: { kind, title, source, text, reference } }: { item: Item }) {
  const t = useStrings()
  return (
    <li className="space-y-1.5 px-4 py-3">
      <p className="flex flex-wrap items-baseline gap-x-2.5 text-sm wrap-anywhere">
        <Badge>{t(`kind.${kind}`)}</Badge>
        {title && <span className="font-semibold">{title}</span>}
        <span className="text-xs text-muted">{source}</span>
      </p>
      <p className={clsx('verbatim', kind === 'code' ? 'font-mono text-xs' : 'text-sm')}>{text}</p>
      {reference && (
        <Disclosure summary={t('reference')}>
          <p className="verbatim text-sm text-muted">{reference}</p>
        </Disclosure>
      )}
    </li>
  )
}
