import type { ModelGateway } from '../../model/gateway.ts'
import type { Examiner } from '../examiner.ts'
import { writeKeyPoints } from './key-point-writer.ts'
import { prepareToProbe, probe } from './prober.ts'
import { writeQuestions } from './questioner.ts'
import { score } from './scorer.ts'

export function modelExaminer(gateway: ModelGateway): Examiner {
  return {
    writeQuestions: (brief, add, speak, work) => writeQuestions(gateway, brief, add, speak, work),
    writeKeyPoints: (brief, work) => writeKeyPoints(gateway, brief, work),
    probe: (brief, _notes, speak, work) => probe(gateway, brief, speak, work),
    prepareToProbe: (brief, work) => prepareToProbe(gateway, brief, work),
    canCheck: () => true,
    score: (brief, work) => score(gateway, brief, work),
  }
}
