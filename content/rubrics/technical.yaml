# Model-written. To make your own, copy this file and change the id.
id: technical
version: 1
name: { en: Technical, zh: 技术 }
dimensions:
  - id: correctness
    name: { en: Correctness, zh: 正确性 }
    weight: 35
    keyPointShare: 0.8
    levels:
      - { en: The central claims are wrong or missing., zh: 核心内容错误或缺失。 }
      - {
          en: 'Some right ideas, with errors that would break the solution.',
          zh: 有正确的想法，但存在会让方案失效的错误。,
        }
      - { en: 'Right on the main points, with gaps or small slips.', zh: 主要内容正确，有遗漏或小差错。 }
      - { en: Right and nearly complete., zh: 正确且基本完整。 }
      - { en: 'Right throughout, down to the conditions under which it holds.', zh: 全部正确，连成立的条件也说清了。 }
    criteria:
      - id: precise
        name: { en: Exact terms, zh: 术语准确 }
        check: { en: Uses technical terms correctly in full statements, zh: 在完整的陈述中正确使用术语 }
        advice: { en: Name the exact mechanism and say what it does., zh: 说出具体机制的名称，并说明它的作用。 }
  - id: reasoning
    name: { en: Reasoning, zh: 推理与权衡 }
    weight: 30
    keyPointShare: 0.3
    levels:
      - { en: Gives no reasons., zh: 没有给出任何理由。 }
      - { en: Recites conclusions and cannot say why they hold., zh: 只会背结论，说不出为什么。 }
      - { en: Explains how the chosen approach works., zh: 能解释所选方案的原理。 }
      - { en: Also compares it with an alternative., zh: 还能与备选方案作比较。 }
      - {
          en: 'Derives the choice from the constraints, and knows when it would change.',
          zh: 从约束推出选择，并知道何时该换方案。,
        }
    criteria:
      - id: mechanism
        name: { en: Explains the mechanism, zh: 讲清原理 }
        check: { en: 'Explains how or why it works, as far as the question asks', zh: 按题目所需解释了原理或原因 }
        advice: { en: 'Go one level down: say what happens, step by step.', zh: 再往下讲一层：一步步说明发生了什么。 }
      - id: alternatives
        name: { en: Weighs alternatives, zh: 比较备选方案 }
        check: { en: Names another option and why it lost, zh: 提到别的方案及放弃它的原因 }
        advice:
          { en: 'Name the option that you rejected, and what decided it.', zh: 说出你放弃的方案，以及决定性的理由。 }
        kinds: [experience, design]
  - id: practice
    name: { en: Engineering practice, zh: 工程实践 }
    weight: 20
    levels:
      - { en: No sign of having built or run anything., zh: 看不出做过或运维过任何东西。 }
      - { en: Describes only the case where all goes well., zh: 只讲了一切顺利的情形。 }
      - { en: 'Shows hands-on work, with some measurement or testing.', zh: 有动手经验，做过一些度量或测试。 }
      - { en: 'Measures, tests and plans for failure.', zh: 会度量、会测试，并为故障做了准备。 }
      - {
          en: 'Backs each decision with evidence, and covers rollout and recovery.',
          zh: 每个决定都有证据，并考虑了上线与恢复。,
        }
    criteria:
      - id: own-action
        name: { en: Your own part, zh: 个人贡献 }
        check: { en: 'Says what they did themselves, not only the team', zh: 说明了本人而不只是团队做了什么 }
        advice: { en: Say which part you designed or built yourself., zh: 说明哪部分是你亲手设计或实现的。 }
        kinds: [experience, behavioural]
        rule: own-action
      - id: figures
        name: { en: Measures, zh: 有度量 }
        check: { en: 'Gives figures for load, latency, size or effect', zh: 用数字说明负载、延迟、规模或效果 }
        advice: { en: 'Give the figure before and after, or estimate the load.', zh: 给出前后的数字，或估算负载。 }
        kinds: [experience, design]
        rule: figures
      - id: failure
        name: { en: Plans for failure, zh: 考虑故障 }
        check: { en: Says what can fail and how that is caught or handled, zh: 说明哪里会出故障以及如何发现或处理 }
        advice:
          {
            en: 'Say what breaks first, how you would notice, and how you would recover.',
            zh: 说明哪里最先出问题、如何发现、如何恢复。,
          }
        kinds: [experience, design]
  - id: communication
    name: { en: Communication, zh: 技术表达 }
    weight: 15
    levels:
      - { en: A colleague could not follow it., zh: 同事听不懂。 }
      - { en: Can be followed only with many questions., zh: 需要反复追问才能听懂。 }
      - { en: 'Can be followed, with some detours.', zh: 能听懂，但有绕路。 }
      - { en: Leads with the answer and keeps a clear order., zh: 结论先行，顺序清楚。 }
      - { en: A colleague could build it from this account., zh: 同事听完就能照着做。 }
    criteria:
      - id: direct
        name: { en: Gets to the point, zh: 开门见山 }
        check: { en: Opens with the answer or the main point, zh: 开头就给出答案或主旨 }
        advice: { en: 'State the answer first, then the detail.', zh: 先说答案，再讲细节。 }
        firstAnswerOnly: true
      - id: order
        name: { en: Clear order, zh: 条理清楚 }
        check: { en: 'Goes in a clear order, such as problem, then steps', zh: 顺序清楚，如先问题后步骤 }
        advice:
          { en: 'Go from the constraints to the approach, and then to the detail.', zh: 从约束讲到方案，再讲细节。 }
        kinds: [experience, behavioural, design]
        firstAnswerOnly: true
        rule: order
