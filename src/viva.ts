import { Doctor } from './calibration/doctor/doctor.ts'
import { PacketRepository } from './calibration/packet-repository.ts'
import { Rubrics } from './calibration/rubrics.ts'
import { Calibration } from './calibration/service.ts'
import { Coach } from './coaching/coach.ts'
import { Progress } from './coaching/progress.ts'
import { CoachingRepository } from './coaching/repository.ts'
import { Examiners } from './examiner/examiners.ts'
import { InterviewRepository } from './interview/repository.ts'
import { Interviews } from './interview/service.ts'
import { Sharing } from './interview/sharing.ts'
import { Library } from './library/library.ts'
import { LibraryRepository } from './library/repository.ts'
import { Shelf } from './library/shelf.ts'
import { ModelSetup } from './model/model-setup.ts'
import type { HostModels } from './model/model.ts'
import { Settings } from './model/settings.ts'
import { openScreening } from './screening/screening.ts'
import { Home, homePath } from './store/home.ts'
import { openStorage } from './store/storage.ts'

export interface VivaOptions {
  env?: NodeJS.ProcessEnv
  ephemeral?: boolean | undefined
  /** A host's models, in place of those in Viva's own settings. */
  hostModels?: HostModels
}

/** The engine, put together. Each face opens one. */
export async function openViva({ env = process.env, ephemeral = false, hostModels }: VivaOptions = {}) {
  const home = new Home(homePath(env), ephemeral)
  const storage = await openStorage(home, env)
  const { db, cluster } = storage
  const models = new ModelSetup(new Settings(storage.files, env), hostModels)
  const examiners = new Examiners(models)
  const repository = new InterviewRepository(db)
  const calibration = new Calibration(new PacketRepository(db), repository)
  const rubrics = new Rubrics(db)
  const libraryRepository = new LibraryRepository(db)
  const library = new Library(libraryRepository, home)
  const shelf = new Shelf(libraryRepository)
  const interviews = new Interviews(
    repository,
    examiners,
    home,
    {
      rubric: (choice) => rubrics.get(choice),
      report: (interview) => calibration.report(interview),
    },
    shelf,
    cluster && new Sharing(cluster, storage.files, repository, models),
  )
  const screening = await openScreening({
    db,
    models,
    examiners,
    interviews,
    interviewRepository: repository,
    rubrics,
    calibration,
  })
  const doctor = new Doctor(db, models, examiners)
  const stored = new CoachingRepository(db)
  const progress = new Progress(repository, stored, doctor, shelf)
  const coach = new Coach({ interviews, repository, stored, progress, examiners, gateway: models.gateway, shelf })
  interviews.afterDeleting(() => coach.eraseUnusedDates())
  return {
    home,
    storage,
    models,
    examiners,
    interviews,
    rubrics,
    calibration,
    doctor,
    progress,
    coach,
    library,
    screening,
    async close(): Promise<void> {
      await screening.retention.stop()
      await interviews.close()
      await library.close()
      await storage.close()
    },
  }
}

export type Viva = Awaited<ReturnType<typeof openViva>>
