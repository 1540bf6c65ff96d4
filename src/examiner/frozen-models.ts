// Holds an examiner to the models that it began with, so that scores stay comparable and answers go only where
// the candidate was told that they would.
import { z } from 'zod'
import type { ModelGateway } from '../model/gateway.ts'
import { roles, type Role } from '../model/model.ts'
import { Problem } from '../problem.ts'
import type { Examiner } from './examiner.ts'

export const frozenModelsSchema = z.record(
  z.enum(roles),
  z.object({
    id: z.string(),
    remote: z.string().nullable().describe('The endpoint, unless it is local: each machine may serve its own copy.'),
  }),
)
export type FrozenModels = z.infer<typeof frozenModelsSchema>
type FrozenModel = FrozenModels[Role]

const frozenName = ({ id, remote }: FrozenModel): string => (remote ? `${id} (${remote})` : id)

function currentModel(gateway: ModelGateway, role: Role): FrozenModel {
  const { id, endpoint, isLocal } = gateway.modelFor(role)
  return { id, remote: isLocal ? null : endpoint }
}

export const freezeModels = (gateway: ModelGateway): FrozenModels =>
  Object.fromEntries(roles.map((role) => [role, currentModel(gateway, role)])) as FrozenModels

export function checkModel(gateway: ModelGateway, frozen: FrozenModels, role: Role): void {
  const [then, now] = [frozen[role], currentModel(gateway, role)].map(frozenName)
  if (then === now) return
  const text = {
    en: `This opening uses ${then}, but the model is now set to ${now}, which is not used in its place. Set it back, then retry.`,
    zh: `这个招聘岗位固定使用 ${then}，但当前设置的模型是 ${now}，不会用它代替。请改回原来的模型后重试。`,
  }
  throw new Problem('model-changed', text, 'conflict')
}

export function heldTo(frozen: FrozenModels, gateway: ModelGateway, examiner: Examiner): Examiner {
  const checked =
    <Args extends unknown[], Result>(role: Role, act: (...args: Args) => Promise<Result>) =>
    async (...args: Args): Promise<Result> => {
      checkModel(gateway, frozen, role)
      return act(...args)
    }
  return {
    writeQuestions: checked('questioner', (...args) => examiner.writeQuestions(...args)),
    writeKeyPoints: checked('keyPoints', (...args) => examiner.writeKeyPoints(...args)),
    probe: checked('prober', (...args) => examiner.probe(...args)),
    prepareToProbe: checked('prober', async (brief, work) => examiner.prepareToProbe?.(brief, work)),
    canCheck: (check) => examiner.canCheck(check),
    score: checked('scorer', (...args) => examiner.score(...args)),
  }
}
