import type { Kysely } from 'kysely'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rubrics')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('rubric', 'text', (column) => column.notNull())
    .execute()

  await schema
    .createTable('packets')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('interview_id', 'text', (column) =>
      column.notNull().unique().references('interviews.id').onDelete('cascade'),
    )
    .addColumn('created_at', 'text', (column) => column.notNull())
    .addColumn('revealed_at', 'text')
    .addColumn('title', 'text', (column) => column.notNull())
    .addColumn('question_count', 'integer', (column) => column.notNull())
    .addColumn('scorer_key', 'text', (column) => column.notNull())
    .addColumn('machine', 'text', (column) => column.notNull())
    .addColumn('content', 'text', (column) => column.notNull())
    .execute()
  await schema.createIndex('packets_by_scorer').on('packets').columns(['scorer_key', 'revealed_at']).execute()

  await schema
    .createTable('packet_reviews')
    .addColumn('packet_id', 'text', (column) => column.notNull().references('packets.id').onDelete('cascade'))
    .addColumn('rater', 'text', (column) => column.notNull())
    .addColumn('review', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('one_review_a_rater', ['packet_id', 'rater'])
    .execute()

  await schema
    .createTable('scoring_noise')
    .addColumn('scorer_key', 'text', (column) => column.primaryKey())
    .addColumn('noise', 'text', (column) => column.notNull())
    .execute()
}
