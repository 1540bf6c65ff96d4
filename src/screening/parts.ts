import type { Calibration } from '../calibration/service.ts'
import type { Rubrics } from '../calibration/rubrics.ts'
import type { Examiners } from '../examiner/examiners.ts'
import type { InterviewRepository } from '../interview/repository.ts'
import type { Interviews } from '../interview/service.ts'
import type { ModelSetup } from '../model/model-setup.ts'
import type { Database } from '../store/database.ts'
import type { CandidateRepository } from './candidate-repository.ts'
import type { OpeningRepository } from './opening-repository.ts'

/** What screening takes from the rest of the engine. */
export interface Engine {
  db: Database
  models: ModelSetup
  examiners: Examiners
  interviews: Interviews
  interviewRepository: InterviewRepository
  rubrics: Rubrics
  calibration: Calibration
}

export interface Parts extends Engine {
  openings: OpeningRepository
  candidates: CandidateRepository
}
