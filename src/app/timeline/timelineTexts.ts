import type { TaskId } from "../../engine/outline";
import { defineTexts } from "../../wording/language";
import { formatCount, plural } from "../../wording/numbers";

/** The same in both languages. */
export function taskLabel({ type, index }: TaskId): string {
  return `${type} ${index}`;
}

export const timelineTexts = defineTexts(
  {
    timeline: "Timeline",
    node: (name: string) => `node ${name}`,
    phases: { copy: "copy", wait: "waiting", sort: "sort", reduce: "reduce" },
    many: (count: number, type: TaskId["type"]) => plural(count, type === "map" ? "map" : "reducer"),
    outcomes: { failed: "failed", killed: "killed", lost: "output lost" },
    attempt: (number: number) => `attempt ${number}`,
    speculative: "speculative",
    dead: "dead",
    lastMap: "last map done",
    modelled: "Times are modelled. Records, bytes and counters are real.",
    submitted: "The job is submitted",
    ended: "The job has ended",
    position: (task: string, node: string, seconds: number) => `${task} on node ${node}, at ${seconds} s`,
    neverRan: (task: string) => `${task} never starts on this cluster`,
    breakIt: "Break the cluster",
    faults: (count: number) => plural(count, "fault"),
  },
  {
    timeline: "时间线",
    node: (name) => `节点 ${name}`,
    phases: { copy: "拉取", wait: "等待", sort: "排序", reduce: "reduce" },
    many: (count, type) => `${formatCount(count)} 个 ${type === "map" ? "map" : "reducer"}`,
    outcomes: { failed: "失败", killed: "被终止", lost: "输出丢失" },
    attempt: (number) => `尝试 ${number}`,
    speculative: "推测执行",
    dead: "已宕机",
    lastMap: "map 全部完成",
    modelled: "时间是模拟的；记录、字节和计数器是真实的。",
    submitted: "作业已提交",
    ended: "作业已结束",
    position: (task, node, seconds) => `${task}，节点 ${node}，第 ${seconds} 秒`,
    neverRan: (task) => `在这个集群上，${task} 没能启动`,
    breakIt: "故障演练",
    faults: (count) => `${count} 个故障`,
  },
);
