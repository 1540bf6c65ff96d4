import type { Generated } from 'kysely'

/** Times are ISO 8601 in UTC. JSON is stored as text, and belongs to the feature that wrote it. */
export interface Tables {
  interviews: {
    id: string
    created_at: string
    /** Null for the owner's own practice. */
    opening_id: string | null
    /** Rises by one with each write, which must name the revision that it read. */
    revision: number
    /** 1 while there is work left for the examiner, so that a restart finds it. */
    has_work: number
    summary: string
    state: string
  }
  /** What never changes, kept apart so that an answer neither reads nor rewrites a 50-page résumé. */
  interview_setups: { interview_id: string; setup: string; resume: string; job: string }
  model_calls: { id: Generated<number>; interview_id: string; record: string }
  /** The user's own. */
  rubrics: { id: string; rubric: string }
  packets: {
    id: string
    interview_id: string
    created_at: string
    revealed_at: string | null
    title: string
    question_count: number
    scorer_key: string
    /** The scorer and its scores. Raters are shown `content` alone. */
    machine: string
    content: string
  }
  packet_reviews: { packet_id: string; rater: string; review: string }
  scoring_noise: { scorer_key: string; noise: string }
  /** A retry is an interview of one question, and is erased with the interview that first asked it. */
  retries: { interview_id: string; origin_id: string }
  /** A rewritten answer or a panel's debrief. `id` is the interview's, then what the note is. */
  coaching_notes: { id: string; interview_id: string; note: string }
  /** Taken out of the drills. `id` is the interview's, then the question's number. */
  retired_questions: { id: string; interview_id: string }
  /** The day of the real interview, as YYYY-MM-DD. `target_id` is a digest of the job. */
  target_dates: { target_id: string; day: string }
  openings: { id: string; created_at: string; opening: string }
  /** Someone who was invited, with `token` and `expires_at`, or a transcript, with `file`, `digest` and `problem`. */
  candidates: {
    id: string
    opening_id: string
    /** Equal to `id` once their interview has started. */
    interview_id: string | null
    name: string
    created_at: string
    erase_at: string
    revealed_at: string | null
    token: string | null
    expires_at: string | null
    file: string | null
    digest: string | null
    problem: string | null
    /** Worked out from the interview, and good while that is still at `standing_revision`. */
    standing: string | null
    standing_revision: number | null
  }
  candidate_decisions: { id: string; candidate_id: string; position: number; decision: string }
  library_sources: { id: string; name: string; path: string | null; updated_at: string }
  library_files: {
    /** The file's real path, or `upload:` and its name. */
    id: string
    source_id: string
    /** Of its bytes. Null while it is stored only in part. */
    hash: string | null
    questions: number
    unanswered: number
    notes: number
    code: number
    tokens: number
  }
  /** `pool` is null for an item that is searched but never asked about. */
  library_items: {
    id: Generated<number>
    file_id: string
    position: number
    pool: string | null
    source: string
    item: string
  }
}
