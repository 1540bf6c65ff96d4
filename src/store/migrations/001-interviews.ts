import type { Kysely } from 'kysely'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('interviews')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('created_at', 'text', (column) => column.notNull())
    .addColumn('opening_id', 'text')
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('has_work', 'integer', (column) => column.notNull())
    .addColumn('summary', 'text', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute()
  await schema.createIndex('interviews_by_time').on('interviews').columns(['opening_id', 'created_at']).execute()
  await schema.createIndex('interviews_with_work').on('interviews').column('has_work').execute()

  await schema
    .createTable('interview_setups')
    .addColumn('interview_id', 'text', (column) => column.primaryKey().references('interviews.id').onDelete('cascade'))
    .addColumn('setup', 'text', (column) => column.notNull())
    .addColumn('job', 'text', (column) => column.notNull())
    .addColumn('resume', 'text', (column) => column.notNull())
    .execute()

  await schema
    .createTable('model_calls')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('interview_id', 'text', (column) => column.notNull().references('interviews.id').onDelete('cascade'))
    .addColumn('record', 'text', (column) => column.notNull())
    .execute()
  await schema.createIndex('model_calls_by_interview').on('model_calls').column('interview_id').execute()
}
