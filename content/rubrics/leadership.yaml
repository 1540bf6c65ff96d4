# Model-written. To make your own, copy this file and change the id.
id: leadership
version: 1
name: { en: Leadership, zh: 领导力 }
dimensions:
  - id: judgement
    name: { en: Judgement, zh: 判断力 }
    weight: 30
    keyPointShare: 0.6
    levels:
      - { en: 'Shows no decision, or an unsound one.', zh: 看不到决策，或决策明显不当。 }
      - { en: 'Decides, but cannot say on what grounds.', zh: 做了决定，但说不出依据。 }
      - { en: Makes sound decisions and gives the main reason., zh: 决策合理，能说出主要理由。 }
      - { en: Weighs options and risks against the goal., zh: 能围绕目标权衡选项与风险。 }
      - {
          en: 'Decides well on little information, and says what would change their mind.',
          zh: 信息不足时也能决断，并说明何时会改变主意。,
        }
    criteria:
      - id: grounds
        name: { en: Gives the grounds, zh: 说明依据 }
        check: { en: Gives the reason for a decision or claim, zh: 说明了决定或论断的理由 }
        advice:
          {
            en: Say what you knew at the time and why it pointed this way.,
            zh: 说明你当时掌握了什么，为什么因此这样选。,
          }
      - id: priorities
        name: { en: Sets priorities, zh: 有所取舍 }
        check: { en: Says what was given up or put off, zh: 说明放弃或推迟了什么 }
        advice: { en: 'Name what you chose not to do, and its cost.', zh: 说出你决定不做的事，以及代价。 }
        kinds: [experience, behavioural, design]
  - id: people
    name: { en: Leading people, zh: 带人与影响 }
    weight: 25
    levels:
      - { en: 'Other people are absent from the account, or only blamed.', zh: 叙述中没有别人，或只有对别人的指责。 }
      - { en: Gets things done by instruction or escalation alone., zh: 只靠下指令或向上升级来推动。 }
      - { en: Listens to others and wins their agreement., zh: 会倾听，能争取到认同。 }
      - { en: 'Resolves real disagreement, and delegates with support.', zh: 能化解真正的分歧，授权的同时给予支持。 }
      - { en: Leaves people and teams able to do more without them., zh: 让个人和团队离开自己也能做得更好。 }
    criteria:
      - id: others
        name: { en: Understands others, zh: 理解他人 }
        check: { en: Says what other people needed or objected to, zh: 说明了他人的诉求或反对意见 }
        advice: { en: "Put the other side's concern in their own terms.", zh: 站在对方的角度说出他们的顾虑。 }
        kinds: [experience, behavioural, design]
      - id: influence
        name: { en: Brings people along, zh: 带动他人 }
        check: { en: 'Says how they persuaded, coached or delegated', zh: 说明了如何说服、辅导或授权 }
        advice:
          {
            en: 'Describe one conversation, and what the person did differently after it.',
            zh: 讲一次具体的沟通，以及对方此后的变化。,
          }
        kinds: [experience, behavioural]
  - id: ownership
    name: { en: Ownership, zh: 担当 }
    weight: 20
    levels:
      - { en: Takes no responsibility., zh: 不承担责任。 }
      - { en: Their own part is unclear., zh: 本人的作用不清楚。 }
      - { en: Owns the work that they were given., zh: 对分配给自己的工作负责。 }
      - { en: 'Owns the outcome, mistakes included.', zh: 对结果负责，包括失误。 }
      - {
          en: 'Takes on what nobody owns, and changes how they work after a mistake.',
          zh: 主动承担无人负责的事，失误后会改进做法。,
        }
    criteria:
      - id: own-action
        name: { en: Your own part, zh: 个人贡献 }
        check: { en: 'Says what they did themselves, not only the team', zh: 说明了本人而不只是团队做了什么 }
        advice: { en: Separate your decisions from the work of the team., zh: 把你的决定和团队的工作分开讲。 }
        kinds: [experience, behavioural]
        rule: own-action
      - id: learning
        name: { en: Learns from it, zh: 有所反思 }
        check: { en: Says what they learned or would do differently, zh: 说明了学到什么或下次会怎么改 }
        advice: { en: Close with one thing that you now do differently., zh: 结尾说一件你此后改变了做法的事。 }
        kinds: [behavioural]
  - id: impact
    name: { en: Impact, zh: 成效 }
    weight: 25
    keyPointShare: 0.4
    levels:
      - { en: No result is given., zh: 没有交代结果。 }
      - { en: Claims success without evidence., zh: 自称成功，但没有证据。 }
      - { en: Gives a concrete result for the team., zh: 给出了团队层面的具体成果。 }
      - { en: Gives a measured result that mattered to users or the business., zh: 成果有度量，且对用户或业务有意义。 }
      - {
          en: Shows a measured result that lasted and spread beyond the team.,
          zh: 成果有度量、能持续，并影响到团队之外。,
        }
    criteria:
      - id: outcome
        name: { en: States the outcome, zh: 交代结果 }
        check: { en: Says how it turned out, zh: 交代了最终结果 }
        advice:
          {
            en: 'Say what changed for the team, the users or the business.',
            zh: 说明团队、用户或业务因此有了什么变化。,
          }
        kinds: [experience, behavioural]
        rule: outcome
      - id: figures
        name: { en: Concrete figures, zh: 具体数字 }
        check: { en: Gives figures for scope or effect, zh: 用数字说明范围或效果 }
        advice: { en: 'Give the size of the team, the time taken and the effect.', zh: 给出团队规模、用时和效果。 }
        kinds: [experience, design]
        rule: figures
