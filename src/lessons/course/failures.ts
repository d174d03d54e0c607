import type { LessonFile } from "../format";
import { animals, settings, t } from "./parts";

const failing = (times: number) => ({
  cluster: { faults: [{ kind: "failAttempt" as const, task: { type: "map" as const, index: 1 }, times }] },
});
const slow = [{ kind: "slowNode" as const, node: 2, factor: 5 }];
const dead = [{ kind: "killNode" as const, node: 1 }];
const cluster = { at: "done", showCluster: true };

export const failures: LessonFile = {
  spillwayLesson: 1,
  id: "failures",
  title: t("Failures and stragglers", "故障与掉队的任务"),
  summary: t("Break the cluster, and get the same answer.", "把集群弄坏，答案依然不变。"),
  job: "wordcount",
  files: Object.fromEntries([1, 2, 3].map((day) => [`day${day}.txt`, animals(4)])),
  settings: settings({ reducers: 2, sortBytes: 1024, combiner: true, seed: 0 }),
  cluster: { nodes: 3, slots: 1, replicas: 3, slowStart: 1, parallelCopies: 5, speculation: true },
  runs: {
    once: failing(1),
    always: failing(4),
    slow: { cluster: { faults: slow } },
    slowAlone: { cluster: { faults: slow, speculation: false } },
    dead: { cluster: { faults: dead } },
    fragile: { cluster: { faults: dead, replicas: 1 } },
  },
  stops: [
    {
      ...cluster,
      text: t(
        "Here are {maps} maps and {reducers} reducers on three machines, or **nodes**. Each bar is one **attempt** at a task. The records are real and the clock is a model. Suppose that map 1 crashes part-way. What does Hadoop do?",
        "{maps} 个 map 和 {reducers} 个 reducer 运行在三台机器（**节点**）上，每个横条是任务的一次**尝试**。记录是真实的，时间是模拟的。假如 map 1 中途崩溃，Hadoop 会怎么办？",
      ),
      options: [
        { text: t("It fails the job", "宣告作业失败"), if: "{once: survived} = false" },
        {
          text: t("It runs map 1 again from the start", "从头重跑 map 1"),
          if: "{once: jobCounter Launched map tasks} > {maps}",
        },
        { text: t("It resumes map 1 where it stopped", "让 map 1 从断点继续") },
      ],
    },
    {
      ...cluster,
      run: "once",
      text: t(
        "The failed attempt's output is thrown away, and a new attempt reads the same split. Only one attempt at a task ever counts, so no word is counted twice.",
        "失败那次尝试的输出被丢弃，新的尝试重新读同一个切片。每个任务只有一次尝试算数，所以没有哪个单词会被数两遍。",
      ),
    },
    {
      ...cluster,
      run: "always",
      text: t(
        "Trying again cures bad luck, but not a bug. After {jobCounter Failed map tasks} failures of the same task, Hadoop gives up and the whole job fails.",
        "重试治得了运气差，治不了程序里的错。同一个任务失败 {jobCounter Failed map tasks} 次后，Hadoop 就放弃，整个作业失败。",
      ),
    },
    {
      ...cluster,
      run: "slowAlone",
      text: t(
        "Now nothing fails, but node C is five times slower. Its task is a **straggler**, and the job takes {seconds} s instead of {main: seconds}. We have switched off Hadoop's remedy. What do you think it is?",
        "这次没有故障，只是节点 C 慢了，耗时是别人的五倍。它上面的任务**掉队**了，作业从 {main: seconds} 秒拖到 {seconds} 秒。我们事先关掉了 Hadoop 的对策，你猜是什么？",
      ),
      options: [
        { text: t("Kill the slow attempt, then start another", "先杀掉慢的，再启动新的") },
        { text: t("Share its remaining input out", "把剩下的输入分给别人") },
        { text: t("Start a copy and let them race", "再启动一份，让它们赛跑"), if: "{slow: speculativeCopies} > 0" },
      ],
    },
    {
      ...cluster,
      run: "slow",
      text: t(
        "That is **speculative execution**. The first attempt to finish wins, and the other is killed. The job now takes {seconds} s. It cannot cure skew, because a copy would have just as much to read.",
        "这叫**推测执行**：谁先做完用谁的，另一个被杀掉。作业现在用时 {seconds} 秒。它治不了数据倾斜，因为再启动一份，要读的数据还是一样多。",
      ),
    },
    {
      ...cluster,
      text: t(
        "Last, node B will die just after its map has succeeded, before the reducers have fetched from it. Must that finished map run again?",
        "最后，让节点 B 在它的 map 成功之后、reducer 来拉取之前宕机。这个已经完成的 map 需要重跑吗？",
      ),
      options: [
        { text: t("Yes", "需要"), if: "{dead: lostOutputs} > 0" },
        { text: t("No: its output is safe in HDFS", "不需要，输出已经存在 HDFS 上"), if: "{dead: lostOutputs} = 0" },
      ],
    },
    {
      ...cluster,
      run: "dead",
      text: t(
        "Map output lives on its node's own disk, so it died with the node. The reducers' fetches fail, they report it, and the map runs again elsewhere. It can, because HDFS keeps **replicas** of its input on other nodes.",
        "map 的输出只存在本节点的磁盘上，节点一宕机就没了。reducer 拉取失败并上报，这个 map 便在别的节点重跑。之所以能重跑，是因为 HDFS 在其他节点上存有输入的**副本**。",
      ),
    },
  ],
  challenge: {
    ...cluster,
    run: "fragile",
    text: t(
      "On this cluster, losing node B fails the job. Find out why, and change the cluster below so that the job survives it.",
      "在这个集群上，节点 B 一宕机作业就失败。请找出原因，并修改下方的集群设置，让作业挺过去。",
    ),
    goals: [
      { text: t("The job succeeds", "作业成功"), if: "{survived} = true" },
      { text: t("A node dies and its map output is lost", "有节点宕机，并丢失了 map 输出"), if: "{lostOutputs} > 0" },
    ],
    hint: t(
      "A map that runs again needs its input. How many replicas of each block are there?",
      "重跑 map 需要它的输入。每个数据块现在有几个副本？",
    ),
    solution: { cluster: { replicas: 3 } },
    success: t(
      "Keep the input safe, and everything else can be worked out again.",
      "只要输入还在，其余的一切都可以重新算出来。",
    ),
  },
};
