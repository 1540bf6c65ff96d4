/** Everyday words of technical talk that people swap without changing the point. Each group is read as its first word. */
import { stemmer } from 'stemmer'

const english = `add insert append, remove delete erase discard, create make generate build produce, store hold save keep contain,
  change modify alter update, find search locate lookup, choose select pick, start begin beginning, end finish terminate stop,
  call invoke, run execute, check verify validate test, split divide partition, join merge combine, swap exchange switch,
  traverse iterate visit, copy duplicate replicate, send transmit, get fetch retrieve obtain, show display, allow enable permit,
  need require, provide supply give, reduce decrease lower shrink, increase grow expand, compute calculate,
  fast quick quickly faster quicker, slow slower, big large, bigger larger greater, smaller less fewer,
  minimum min smallest lowest least, maximum max largest biggest greatest highest, same identical equal,
  wrong incorrect incorrectly false, right correct correctly true, error bug fault mistake, part portion piece section,
  element item entry, size length, location position place spot, function method routine procedure, parameter argument,
  whole entire, easy simple easier simpler, fixed constant const, reuse reusable, database db, repeat repeatedly`
const chinese = `删除 移除 删去 去掉, 插入 添加 加入, 查找 搜索 检索 查询, 存储 储存 存放 保存, 节点 结点, 修改 更改 改变 改动,
  方便 便于 便利, 相同 一样 一致 统一, 减少 降低 减小, 提高 提升, 错误 有误, 数量 个数 数目, 执行 运行, 方式 方法,
  创建 建立 新建, 检查 校验 验证, 选择 选取 挑选, 获取 获得 得到, 拆分 切分 分割, 延迟 时延, 简单 容易, 消耗 耗费 开销`

function headsOf(groups: string, termOf: (word: string) => string): [string, string][] {
  return groups.split(',').flatMap((group) => {
    const [head = '', ...others] = group.trim().split(/\s+/).map(termOf)
    return others.map((other): [string, string] => [other, head])
  })
}

const heads = new Map([...headsOf(english, stemmer), ...headsOf(chinese, String)])

/** The term that stands for this one and its synonyms. */
export function headTerm(term: string): string {
  return heads.get(term) ?? term
}
