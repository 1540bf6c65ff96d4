import type { Kysely } from 'kysely'
import { createSearchIndex } from '../library-search.ts'

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db
  await schema
    .createTable('library_sources')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('path', 'text')
    .addColumn('updated_at', 'text', (column) => column.notNull())
    .execute()

  await schema
    .createTable('library_files')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('source_id', 'text', (column) => column.notNull().references('library_sources.id'))
    .addColumn('hash', 'text')
    .addColumn('questions', 'integer', (column) => column.notNull())
    .addColumn('unanswered', 'integer', (column) => column.notNull())
    .addColumn('notes', 'integer', (column) => column.notNull())
    .addColumn('code', 'integer', (column) => column.notNull())
    .addColumn('tokens', 'integer', (column) => column.notNull())
    .execute()
  await schema.createIndex('library_files_by_source').on('library_files').column('source_id').execute()

  await schema
    .createTable('library_items')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('file_id', 'text', (column) => column.notNull().references('library_files.id'))
    .addColumn('position', 'integer', (column) => column.notNull())
    .addColumn('pool', 'text')
    .addColumn('source', 'text', (column) => column.notNull())
    .addColumn('item', 'text', (column) => column.notNull())
    .addUniqueConstraint('library_items_once', ['file_id', 'position'])
    .execute()
  await schema.createIndex('library_items_by_pool').on('library_items').columns(['pool', 'file_id']).execute()
  await schema.createIndex('library_items_by_source').on('library_items').column('source').execute()
  await createSearchIndex(db)
}
