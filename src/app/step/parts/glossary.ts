import { defineTexts } from "../../../wording/language";

type Entry = [pattern: RegExp, meaning: string];

const en = {
  split: [/\bsplits?\b/i, "A byte range of an input file. Each split is read by one map task."],
  map: [/\bmap(per|s)?\b(?![(.])/i, "A task that reads one piece of the input and turns each line into pairs."],
  reducer: [
    /\breducers?\b/i,
    "A task that collects all the pairs for its share of the keys, and turns each key's values into a result.",
  ],
  pair: [/\bpairs?\b/i, "A key and a value, such as a word and the number 1."],
  offset: [/\boffset\b/i, "How many bytes into the file something begins. It is not a line number."],
  partition: [/\bpartitions?\b/i, "The keys that go to one reducer. Partition 2 is reducer 2's share."],
  partitioner: [
    /\bpartitioner\b/i,
    "Picks a pair's partition as it is written. The default takes the key's hash modulo the number of reducers.",
  ],
  ring: [
    /\bring buffer\b/i,
    "A map's fixed block of memory. Records go in until it is nearly full; then they are spilled and the space is used again.",
  ],
  equator: [/\bequator\b/i, "The point in the ring from which data grows one way and metadata the other."],
  metadata: [
    /\bmetadata\b/i,
    "16 bytes for each record: where its key and value start, its partition, and its value's length.",
  ],
  threshold: [
    /\bthreshold\b/i,
    "How full memory may get before it is written to disk. Starting early lets work go on meanwhile.",
  ],
  bufindex: [/\bbufindex\b/, "The byte of the ring at which the next key will be written."],
  kvindex: [
    /\bkvindex\b/,
    "The next free metadata slot. It counts 4-byte ints, so its byte address is four times this.",
  ],
  spill: [
    /\bspill(s|ed|ing)?\b/i,
    "The ring's records, sorted by partition and key and written to a file on the map's local disk.",
  ],
  combiner: [
    /\bcombine[rd]\b/i,
    "A reducer that Hadoop may run on the map side, any number of times, so that less is written and sent.",
  ],
  segment: [/\bsegments?\b/i, "One partition's sorted records within a file, ending with a marker and a checksum."],
  index: [/\bindex\b/i, "Says where each partition's segment starts in the file and how long it is."],
  checksum: [/\bchecksum\b/i, "A CRC-32 of a segment's bytes. Whoever reads the segment checks it."],
  merge: [
    /\bmerg(e[sd]?|ing)\b/i,
    "Makes one sorted run out of several by taking the smallest head again and again. It adds nothing up.",
  ],
  pass: [
    /\bpass(es)?\b/i,
    "One merge of at most io.sort.factor segments. More segments than that take several passes.",
  ],
  shuffle: [/\bshuffle\b/i, "Each reducer copies its segment from every map's output, and merges the copies."],
  fetch: [/\bfetch(e[sd])?\b/i, "One HTTP request from a reducer for its byte range of a finished map's output."],
  group: [/\bgroup(s|ing)?\b/i, "Neighbouring records whose keys compare equal. Each group is one call of reduce()."],
  comparator: [
    /\bcomparator\b/i,
    "Compares two keys: negative if the first comes first, zero if they are equal, positive otherwise.",
  ],
  lookahead: [/\blook-ahead\b/i, "The next record of the stream, read early to see whether the current group goes on."],
  hasMore: [/\bhasMore\b/, "True while the stream has a look-ahead record."],
  firstValue: [
    /\bfirstValue\b/,
    "True while the record that began the group is loaded but has not been handed to the loop.",
  ],
  nextKeyIsSame: [/\bnextKeyIsSame\b/, "True if the look-ahead record belongs to the current group."],
  commit: [
    /\bcommit(s|ted)?\b/i,
    "Moves a finished attempt's file into the output folder. Only one attempt of a task may do so.",
  ],
  counters: [/\bcounters\b/i, "Totals that each task keeps and Hadoop adds up for the job."],
} satisfies Record<string, Entry>;

export type Term = keyof typeof en;

/** The only terms that Basics uses. */
export const BASIC_TERMS: Term[] = ["map", "reducer", "pair"];

export const glossary = defineTexts<Record<Term, Entry>>(en, {
  split: [/切片/, "输入文件中的一段字节。每个切片由一个 map 任务读取。"],
  map: [/\bmap(per)?\b(?![(.])/i, "读取一块输入、把每一行变成键值对的任务。"],
  reducer: [/\breducer\b/i, "收齐属于自己的那部分键的全部键值对，再把每个键的值变成结果的任务。"],
  pair: [/键值对/, "一个键加一个值，比如一个词和数字 1。"],
  offset: [/偏移量/, "从文件开头算起的字节数，不是行号。"],
  partition: [/分区(?!器)/, "交给同一个 reducer 的那些键。分区 2 就是 reducer 2 的那一份。"],
  partitioner: [/分区器/, "在写出键值对时决定它的分区。默认做法是用键的哈希值对 reducer 数量取模。"],
  ring: [/环形缓冲区/, "map 任务的一块固定大小的内存。记录快写满时就溢写到磁盘，空间再循环使用。"],
  equator: [/赤道|equator/, "环上的分界点：数据朝一个方向增长，元数据朝另一个方向增长。"],
  metadata: [/元数据/, "每条记录 16 字节：键和值的起始位置、分区号、值的长度。"],
  threshold: [/阈值/, "内存用到多满就开始写磁盘。提前开始，工作才不必停下来。"],
  bufindex: [/bufindex/, "下一个键将写入环中的哪个字节。"],
  kvindex: [/kvindex/, "下一个空闲的元数据槽。它以 4 字节的 int 为单位，字节地址是它的 4 倍。"],
  spill: [/溢写/, "把环中的记录按分区和键排好序，写成 map 本地磁盘上的一个文件。"],
  combiner: [/combiner|合并/i, "在 map 端运行的 reducer，用来减少写盘和传输的数据。Hadoop 可以运行它任意多次。"],
  segment: [/数据段/, "文件中属于一个分区的有序记录，末尾是结束标记和校验和。"],
  index: [/索引/, "记录每个分区的数据段在文件中的起点和长度。"],
  checksum: [/校验和/, "数据段字节的 CRC-32，读取方会核对它。"],
  merge: [/归并/, "反复取出各段队首中最小的一条，把多个有序段变成一个。它不做任何累加。"],
  pass: [/轮/, "一次最多归并 io.sort.factor 个数据段，段数更多就要分几轮。"],
  shuffle: [/shuffle/i, "每个 reducer 从所有 map 的输出中拷贝属于自己的数据段，再把它们归并起来。"],
  fetch: [/拉取/, "reducer 发出的一次 HTTP 请求，取回某个已完成 map 的输出中属于它的那段字节。"],
  group: [/分组/, "键比较结果相等的相邻记录为一组，每组调用一次 reduce()。"],
  comparator: [/比较器/, "比较两个键：前者在先为负，相等为零，否则为正。"],
  lookahead: [/预读/, "提前读入的下一条记录，用来判断当前这一组是否还有后续。"],
  hasMore: [/hasMore/, "只要还有预读的记录就为 true。"],
  firstValue: [/firstValue/, "本组的第一条记录已读入、但还没交给循环时为 true。"],
  nextKeyIsSame: [/nextKeyIsSame/, "预读的记录属于当前这一组时为 true。"],
  commit: [/提交/, "把已完成的任务尝试写出的文件移入输出目录。每个任务只有一次尝试能提交。"],
  counters: [/计数器/, "每个任务各自累计、再由 Hadoop 汇总到作业的数值。"],
});
