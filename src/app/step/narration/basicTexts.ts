import { defineTexts } from "../../../wording/language";
import { formatCount as count, plural } from "../../../wording/numbers";
import type { Telling } from "./facts";

const PASSED_OVER = defineTexts(
  "Press Step to go on, or switch to Internals to watch this part.",
  "按“单步”继续，或切换到“内部细节”观看这个过程。",
);

const en = {
  submit: (f) => [
    `The input is cut into ${plural(f.maps, "piece")}. Press Step or → to see what happens to ${f.maps === 1 ? "it" : "them"}.`,
    "No computer has to read it all. Each piece goes to a worker called a map, and the maps can work at the same time.",
  ],
  submitNext: (f) => [
    `Job ${f.stage} of ${f.stages} begins. Its input is the results of the job before, in ${plural(f.maps, "piece")}.`,
    "Some questions take more than one round of map and reduce. The rounds share nothing but files.",
  ],
  mapStart: (f) => [
    `${f.task} starts on its piece of ${f.file}.`,
    "It sees only this piece, and knows nothing of what the other maps find.",
  ],
  read: (f) => [
    `${f.task} reads the line ${f.line}.`,
    "A map takes one line at a time, so a huge file needs no more memory than a small one.",
  ],
  collect: (f) => [
    `It writes the pair ${f.pair}, which is for reducer ${f.partition}.`,
    `The first half of a pair, its key, picks the reducer. Every map sends ${f.key} to the same one.`,
  ],
  mapDone: (f) => [
    `${f.task} is done: ${plural(f.lines, "line")} became ${plural(f.pairs, "pair")}.`,
    "It has sorted each reducer's pile, so that pairs with the same key lie together.",
  ],
  mapDoneCombined: (f) => [
    `${f.task} is done: ${plural(f.lines, "line")} became ${plural(f.pairs, "pair")}.`,
    "It has sorted each reducer's pile and, where it could, rolled pairs with the same key into one, so that less has to travel.",
  ],
  reduceStart: (f) => [
    `${f.worker} starts, with no pairs yet.`,
    "Every map has made a pile for it, which it now has to collect.",
  ],
  fetch: (f) => [
    `reducer ${f.index} collects its pile from map ${f.fromMap}.`,
    "Any map may have seen one of this reducer's keys, so it visits them all.",
  ],
  run: (f) => [
    `reducer ${f.index} has all its pairs, and lines them up by key.`,
    "Pairs with the same key now stand next to each other, whichever map they came from.",
  ],
  runEmpty: (f) => [
    `${f.worker} has received no pairs.`,
    "None of the keys picked this reducer, so it has no groups to deal with.",
  ],
  group: (f) => [
    `A new group begins: ${f.key}.`,
    "A group is all the values whose keys count as the same. The reducer deals with one group at a time.",
  ],
  next: (f) => [
    `It takes the value ${f.value} for ${f.key}.`,
    `That makes ${plural(f.groupSize, "value")} in this group so far.`,
  ],
  write: (f) => [
    `It writes the result ${f.pair}.`,
    "The whole group came to this one reducer, so it need not ask any other.",
  ],
  writeFromMap: (f) => [
    `${f.task} writes ${f.pair} straight to its result file.`,
    "This job has no reducers, so nothing is sorted and nothing travels.",
  ],
  commit: (f) => [
    `${f.part} is finished, with ${plural(f.results, "line")}.`,
    "Each worker that writes results has a file of its own. Together the files are the answer.",
  ],
  done: (f) => [
    `Done: ${plural(f.lines, "line")} became ${plural(f.pairs, "pair")}, and then ${plural(f.results, "result")}.`,
    "That is all of MapReduce. Switch to Internals to see how Hadoop does it with more data than fits in memory.",
  ],
  doneMapOnly: (f) => [
    `Done: ${plural(f.lines, "line")} became ${plural(f.results, "result")}.`,
    "A job that deals with each line by itself needs no reducers.",
  ],
  between: (f) => [`${f.worker} is putting its pairs in order.`, PASSED_OVER.en],
  betweenLines: (f) => [`${f.worker} is finding its next line.`, PASSED_OVER.en],
  betweenValues: (f) => [`${f.worker} is finding out where the group ends.`, PASSED_OVER.en],
  fail: (f) => [`${f.worker} fails.`, ""],
} satisfies Record<string, Telling>;

export type BasicSituation = keyof typeof en;

export const basicTexts = defineTexts<Record<BasicSituation, Telling>>(en, {
  submit: (f) => [
    `输入被切成了 ${count(f.maps)} 块。按“单步”或 → 键，看看接下来会发生什么。`,
    "不必让一台电脑读完全部内容。每一块交给一个叫 map 的工人，各个 map 可以同时干活。",
  ],
  submitNext: (f) => [
    `第 ${f.stage} 个作业（共 ${f.stages} 个）开始了。它的输入是上一个作业的结果，切成了 ${count(f.maps)} 块。`,
    "有些问题一轮 map 和 reduce 做不完。各轮之间只靠文件传递数据。",
  ],
  mapStart: (f) => [`${f.task} 开始处理 ${f.file} 中属于它的那一块。`, "它只看得到这一块，不知道别的 map 读到了什么。"],
  read: (f) => [`${f.task} 读到一行：${f.line}。`, "map 一次只处理一行，所以文件再大也不需要更多内存。"],
  collect: (f) => [
    `它写出键值对 ${f.pair}，要交给 reducer ${f.partition}。`,
    `键值对的前一半叫键，键决定交给哪个 reducer。所有 map 都会把${f.key}交给同一个。`,
  ],
  mapDone: (f) => [
    `${f.task} 完成了：${count(f.lines)} 行变成了 ${count(f.pairs)} 个键值对。`,
    "它把给每个 reducer 的那一堆排好了序，键相同的挨在一起。",
  ],
  mapDoneCombined: (f) => [
    `${f.task} 完成了：${count(f.lines)} 行变成了 ${count(f.pairs)} 个键值对。`,
    "它把给每个 reducer 的那一堆排好了序，还尽量把键相同的先合成一个，这样要传的东西就少了。",
  ],
  reduceStart: (f) => [`${f.worker} 开始工作，手里还没有键值对。`, "每个 map 都给它留了一堆，等它去取。"],
  fetch: (f) => [
    `reducer ${f.index} 从 map ${f.fromMap} 取走属于自己的那一堆。`,
    "哪个 map 都可能遇到它负责的键，所以它要把每个 map 都走一遍。",
  ],
  run: (f) => [`reducer ${f.index} 收齐了键值对，按键排成一队。`, "不管来自哪个 map，键相同的键值对现在都挨在一起了。"],
  runEmpty: (f) => [`${f.worker} 没有收到任何键值对。`, "没有哪个键分给了它，所以它没有要处理的组。"],
  group: (f) => [`新的一组开始了：${f.key}。`, "键被视为相同的所有值是一组。reducer 一次处理一组。"],
  next: (f) => [`它取出${f.key}的一个值：${f.value}。`, `这一组到现在一共取了 ${count(f.groupSize)} 个值。`],
  write: (f) => [`它写出结果 ${f.pair}。`, "整组数据都在这一个 reducer 手里，不必再问别的 reducer。"],
  writeFromMap: (f) => [
    `${f.task} 把 ${f.pair} 直接写进自己的结果文件。`,
    "这个作业没有 reducer，所以既不排序，也不传输。",
  ],
  commit: (f) => [
    `${f.part} 写完了，共 ${count(f.results)} 行。`,
    "每个写结果的工人都有自己的文件，这些文件合起来就是答案。",
  ],
  done: (f) => [
    `完成：${count(f.lines)} 行变成了 ${count(f.pairs)} 个键值对，最后得到 ${count(f.results)} 条结果。`,
    "MapReduce 就是这么回事。切换到“内部细节”，看看数据多到内存装不下时 Hadoop 是怎么做的。",
  ],
  doneMapOnly: (f) => [
    `完成：${count(f.lines)} 行变成了 ${count(f.results)} 条结果。`,
    "每一行都能单独处理的作业，不需要 reducer。",
  ],
  between: (f) => [`${f.worker} 正在整理它的键值对。`, PASSED_OVER.zh],
  betweenLines: (f) => [`${f.worker} 正在找下一行。`, PASSED_OVER.zh],
  betweenValues: (f) => [`${f.worker} 正在判断这一组到哪里结束。`, PASSED_OVER.zh],
  fail: (f) => [`${f.worker} 失败了。`, ""],
});
