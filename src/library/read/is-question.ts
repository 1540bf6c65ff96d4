const asks =
  /[?？](?:$|\s|\p{Script=Han})|^(?:explain|describe|compare|design an?|(?:tell|walk|talk) (?:me|us)|give (?:me |us )?an example|what|why|how (?:do|does|would|can|is|are)) |^(?:请|如何|怎[么样]|为什么|什么是|[说谈讲聊]{2}|[说谈讲聊]一|简述|介绍一下|设计一)|是什么$|有哪些$|有哪几/iu

/** Whether a line is something that an interviewer could say as it stands. */
export const isQuestion = (line: string): boolean => line.length >= 5 && asks.test(line)
