import { MAX_ATTEMPTS, NODE_EXPIRY_SECONDS, nodeName } from "../../cluster/scenario";
import type { Attempt, ClusterEvent } from "../../cluster/schedule";
import { defineTexts } from "../../wording/language";
import { formatCount, formatPercent, plural } from "../../wording/numbers";
import { taskLabel } from "./timelineTexts";

/** What happened, and why Hadoop does it. */
export type Telling = [what: string, why?: string];
type Tellers = { [Kind in ClusterEvent["kind"]]: (event: Extract<ClusterEvent, { kind: Kind }>) => Telling };

const task = (attempt: Attempt) => taskLabel(attempt.task);
const node = (place: { node: number }) => nodeName(place.node);
const en = (attempt: Attempt) => `Attempt ${attempt.number} of ${task(attempt)}`;
const zh = (attempt: Attempt) => `${task(attempt)} 的尝试 ${attempt.number}`;

export const accountTexts = defineTexts<Tellers>(
  {
    reducersStart: ({ mapsDone }) => [
      `With ${plural(mapsDone, "map")} done, the first reducer starts.`,
      "Slow start lets reducers copy finished output while other maps still run. Here each keeps to the order of fetches that you can step through, so it may wait sooner than a real one.",
    ],
    mapsDone: () => [
      "The last map is done.",
      "Any map may hold a value for any key, so a reducer calls reduce() only when it has a segment from each.",
    ],
    retried: ({ attempt }) => [
      `${en(attempt)} starts on node ${node(attempt)}.`,
      "A new attempt begins from the start. Nothing of the earlier one is kept.",
    ],
    speculated: ({ attempt, original, progress }) => [
      `On node ${node(original)}, ${task(attempt)} is only ${formatPercent(progress)} done. A speculative copy starts on node ${node(attempt)}.`,
      "Hadoop does not ask why a task lags. It starts a copy if one of average speed would finish first.",
    ],
    failed: ({ attempt, cause, failures }) => [
      `${en(attempt)} fails on node ${node(attempt)}: failure ${failures} of ${MAX_ATTEMPTS}.`,
      {
        fault: "What it wrote is deleted, and its counters are dropped.",
        code: "The error is the job's own, so every attempt meets it again.",
        missingBlock: "Every replica of its input block is on a dead node.",
      }[cause],
    ],
    killed: ({ attempt, cause }) => [
      `${en(attempt)} is killed on node ${node(attempt)}.`,
      {
        outrun: "The other attempt finished first. A killed attempt does not count as a failure.",
        preempted: "Reducers hold every slot while they wait for a map that needs one, so the newest gives way.",
        nodeLost: "Its node is gone. That is not the task's fault, so it does not count as a failure.",
        jobFailed: "The job has failed, so nothing else need finish.",
      }[cause],
    ],
    committed: ({ attempt }) => [
      `${en(attempt)} succeeds on node ${node(attempt)} and commits.`,
      "Only one attempt's output stands for a task, so nothing is counted twice.",
    ],
    nodeDied: (event) => [
      `Node ${node(event)} dies${event.outputs > 0 ? `, with the output of ${plural(event.outputs, "map")} on its disk` : ""}.`,
      "Map output lives on the node's own disk, with no replica in HDFS. Nobody knows yet that the node is gone.",
    ],
    nodeExpired: (event) => [
      `Node ${node(event)} is declared lost.${event.reruns > 0 ? ` ${plural(event.reruns, "map")} that finished there must run again.` : ""}`,
      `It has sent no heartbeat for ${NODE_EXPIRY_SECONDS} s. A real cluster waits ten minutes.`,
    ],
    fetchFailed: ({ attempt, source, retrySeconds }) => [
      `Node ${node(source)} does not answer when ${task(attempt)} asks for the output of ${task(source)}.`,
      `The reducer reports it to the application master, and leaves the node alone for ${Math.round(retrySeconds)} s.`,
    ],
    outputLost: ({ attempt, reports }) => [
      `After ${reports} reports, ${task(attempt)} is marked as failed, although it had finished.`,
      "It takes at least 3 reports, and half as many as there are reducers copying. Reducers that have its segment keep it.",
    ],
    jobSucceeded: () => ["The job commits and writes _SUCCESS."],
    jobFailed: (event) =>
      event.task
        ? [
            `The job fails, because ${taskLabel(event.task)} has failed ${MAX_ATTEMPTS} times.`,
            "No _SUCCESS is written, although tasks that had committed leave their part files behind.",
          ]
        : ["No node is left, so the job cannot finish."],
  },
  {
    reducersStart: ({ mapsDone }) => [
      `已有 ${formatCount(mapsDone)} 个 map 完成，第一个 reducer 启动。`,
      "慢启动（slow start）让 reducer 趁其他 map 还在运行，先拉取已完成的输出。这里每个 reducer 都按单步演示中的顺序拉取，所以可能比真实情况更早开始等待。",
    ],
    mapsDone: () => [
      "最后一个 map 完成。",
      "任何 map 都可能输出任何键，所以 reducer 要拿到每个 map 的段，才能调用 reduce()。",
    ],
    retried: ({ attempt }) => [
      `${zh(attempt)} 在节点 ${node(attempt)} 上启动。`,
      "新的尝试从头做起，不沿用上一次的任何结果。",
    ],
    speculated: ({ attempt, original, progress }) => [
      `节点 ${node(original)} 上的 ${task(attempt)} 才完成 ${formatPercent(progress)}，于是在节点 ${node(attempt)} 上推测执行一个副本。`,
      "Hadoop 不追究任务为什么慢：只要按平均速度重做一遍能更早完成，就启动副本。",
    ],
    failed: ({ attempt, cause, failures }) => [
      `${zh(attempt)} 在节点 ${node(attempt)} 上失败（第 ${failures} 次，上限 ${MAX_ATTEMPTS} 次）。`,
      {
        fault: "它写出的内容被删除，计数器也不计入作业。",
        code: "错误出在作业本身，每次尝试都会再遇到。",
        missingBlock: "它的输入块的所有副本都在已宕机的节点上。",
      }[cause],
    ],
    killed: ({ attempt, cause }) => [
      `节点 ${node(attempt)} 上 ${zh(attempt)} 被终止。`,
      {
        outrun: "另一个尝试先完成了。被终止的尝试不算失败。",
        preempted: "reducer 占满了槽位，它们在等的 map 却没有槽位可用，所以最晚启动的 reducer 让位。",
        nodeLost: "它所在的节点没了。这不是任务的错，所以不算失败。",
        jobFailed: "作业已经失败，其余任务不必再做。",
      }[cause],
    ],
    committed: ({ attempt }) => [
      `${zh(attempt)} 在节点 ${node(attempt)} 上成功并提交。`,
      "每个任务只采用一个尝试的输出，所以不会重复计算。",
    ],
    nodeDied: (event) => [
      `节点 ${node(event)} 宕机${event.outputs > 0 ? `，它的磁盘上还有 ${formatCount(event.outputs)} 个 map 的输出` : ""}。`,
      "map 的输出只存在节点的本地磁盘上，HDFS 里没有副本。此时还没有谁知道节点已经宕机。",
    ],
    nodeExpired: (event) => [
      `节点 ${node(event)} 被判定为失联。${event.reruns > 0 ? `在它上面完成的 ${formatCount(event.reruns)} 个 map 必须重跑。` : ""}`,
      `它已有 ${NODE_EXPIRY_SECONDS} 秒没有发送心跳。真实的集群会等十分钟。`,
    ],
    fetchFailed: ({ attempt, source, retrySeconds }) => [
      `${task(attempt)} 向节点 ${node(source)} 拉取 ${task(source)} 的输出，没有得到响应。`,
      `reducer 向 ApplicationMaster 报告，并在 ${Math.round(retrySeconds)} 秒内不再访问这个节点。`,
    ],
    outputLost: ({ attempt, reports }) => [
      `收到 ${reports} 次报告后，已经完成的 ${task(attempt)} 被改判为失败。`,
      "报告至少要有 3 次，且不少于正在拉取的 reducer 数的一半。已经拿到它的段的 reducer 不必重新拉取。",
    ],
    jobSucceeded: () => ["作业提交输出，写下 _SUCCESS。"],
    jobFailed: (event) =>
      event.task
        ? [
            `${taskLabel(event.task)} 已失败 ${MAX_ATTEMPTS} 次，作业失败。`,
            "不会写 _SUCCESS，但已经提交的任务会留下各自的 part 文件。",
          ]
        : ["所有节点都已宕机，作业无法完成。"],
  },
);
