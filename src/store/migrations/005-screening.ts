import type { Kysely } from 'kysely'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('openings')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('created_at', 'text', (column) => column.notNull())
    .addColumn('opening', 'text', (column) => column.notNull())
    .execute()

  await schema
    .createTable('candidates')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('opening_id', 'text', (column) => column.notNull().references('openings.id').onDelete('cascade'))
    .addColumn('interview_id', 'text', (column) => column.unique().references('interviews.id').onDelete('cascade'))
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('created_at', 'text', (column) => column.notNull())
    .addColumn('erase_at', 'text', (column) => column.notNull())
    .addColumn('revealed_at', 'text')
    .addColumn('token', 'text', (column) => column.unique())
    .addColumn('expires_at', 'text')
    .addColumn('file', 'text')
    .addColumn('digest', 'text')
    .addColumn('problem', 'text')
    .addColumn('standing', 'text')
    .addColumn('standing_revision', 'integer')
    .addUniqueConstraint('one_candidate_a_file', ['opening_id', 'file'])
    .execute()
  await schema.createIndex('candidates_by_erasure').on('candidates').column('erase_at').execute()

  await schema
    .createTable('candidate_decisions')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('candidate_id', 'text', (column) => column.notNull().references('candidates.id').onDelete('cascade'))
    .addColumn('position', 'integer', (column) => column.notNull())
    .addColumn('decision', 'text', (column) => column.notNull())
    .addUniqueConstraint('decisions_in_order', ['candidate_id', 'position'])
    .execute()
}
