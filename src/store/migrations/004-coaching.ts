import type { ColumnDefinitionBuilder, Kysely } from 'kysely'

const ofInterview = (column: ColumnDefinitionBuilder) =>
  column.notNull().references('interviews.id').onDelete('cascade')

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('retries')
    .addColumn('interview_id', 'text', (column) => ofInterview(column).primaryKey())
    .addColumn('origin_id', 'text', ofInterview)
    .execute()
  await schema.createIndex('retries_by_origin').on('retries').column('origin_id').execute()

  await schema
    .createTable('coaching_notes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('interview_id', 'text', ofInterview)
    .addColumn('note', 'text', (column) => column.notNull())
    .execute()
  await schema.createIndex('coaching_notes_by_interview').on('coaching_notes').column('interview_id').execute()

  await schema
    .createTable('retired_questions')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('interview_id', 'text', ofInterview)
    .execute()
  await schema.createIndex('retired_questions_by_interview').on('retired_questions').column('interview_id').execute()

  await schema
    .createTable('target_dates')
    .addColumn('target_id', 'text', (column) => column.primaryKey())
    .addColumn('day', 'text', (column) => column.notNull())
    .execute()
}
