import type { MergeView } from "../../../engine/inspect/frame";
import { defineTexts } from "../../../wording/language";
import { formatCount, plural } from "../../../wording/numbers";
import { useTexts } from "../../state/preferences";
import { PartitionBadge } from "../../ui/Partition";
import { at, type Rect } from "../parts/box";
import { belowHeading, Heading } from "../parts/Heading";
import { Panel, Placeholder } from "../parts/Panel";
import { type TaskScene, useTaskScene } from "../scene";
import { MergeHeads } from "./MergeHeads";
import { MergeTreeView } from "./MergeTreeView";

const texts = defineTexts(
  {
    name: "Merge",
    partition: "partition",
    passes: (factor: number) => `Passes, up to ${formatCount(factor)} segments each`,
    combiner: {
      runs: (spills: number, least: number) => `combiner runs again: ${plural(spills, "spill")} ≥ ${least}`,
      few: (spills: number, least: number) => `no combiner: ${plural(spills, "spill")} < ${least}`,
      notLast: () => "no combiner before the last pass",
      none: () => "no combiner",
    },
    single: "With one spill there is nothing to merge. That file becomes the map's output as it is.",
    nothing: "The map wrote no pairs, so its output is an empty segment for each reducer.",
    waiting: "No merge has begun. Fetched segments wait until memory fills or the last one has arrived.",
  },
  {
    name: "归并",
    partition: "分区",
    passes: (factor) => `每轮最多归并 ${formatCount(factor)} 个数据段`,
    combiner: {
      runs: (spills, least) => `再次合并：溢写 ${formatCount(spills)} 次 ≥ ${least}`,
      few: (spills, least) => `不再合并：溢写 ${formatCount(spills)} 次 < ${least}`,
      notLast: () => "最后一轮之前不合并",
      none: () => "不运行 combiner",
    },
    single: "只有一次溢写，无需归并。那个文件直接成为 map 的输出。",
    nothing: "这个 map 没有写出键值对，它的输出是给每个 reducer 的一个空数据段。",
    waiting: "归并还没有开始。拉取来的数据段要等到内存将满，或最后一段到达。",
  },
);

const NARROW_TREE = 108;
const WIDE = 520;

/** Whether the combiner runs in a pass, and if not, why. */
export function combinerInMerge({ job, config, outline }: TaskScene, { facts }: MergeView) {
  if (facts.combines) return "runs";
  if (!job.plan.hasCombiner || !config.combiner || outline.type === "reduce") return "none";
  return outline.tallies.spillEnd < config.combineMinSpills ? "few" : "notLast";
}

export function MergePanel() {
  const text = useTexts(texts);
  const scene = useTaskScene();
  const { frame, outline, config } = scene;
  const { merge } = frame;
  const partition = merge?.facts.partition ?? outline.index;
  const spills = outline.tallies.spillEnd;
  const onMapSide = outline.type === "map";
  const note = merge && onMapSide && (
    <span className="truncate">
      {text.partition} <PartitionBadge partition={partition} /> ·{" "}
      {text.combiner[combinerInMerge(scene, merge)](spills, config.combineMinSpills)}
    </span>
  );
  return (
    <Panel id="merge" name={text.name} note={note}>
      {(box) => {
        if (!merge && onMapSide) return <Placeholder text={spills === 0 ? text.nothing : text.single} />;
        const { width, height } = box;
        const wide = width >= WIDE;
        const [tree, heads]: Rect[] = wide
          ? [
              { x: 0, y: 0, width: width * 0.42, height },
              { x: width * 0.47, y: 0, width: width * 0.53, height },
            ]
          : [
              { x: 0, y: 0, width, height: NARROW_TREE },
              { x: 0, y: NARROW_TREE + 6, width, height: height - NARROW_TREE - 6 },
            ];
        return (
          <>
            {wide && <Heading rect={tree} text={text.passes(config.sortFactor)} />}
            <MergeTreeView
              box={box}
              area={wide ? belowHeading(tree) : tree}
              partition={partition}
              current={merge?.facts.pass ?? null}
            />
            {merge ? (
              <MergeHeads box={box} area={heads} merge={merge} />
            ) : (
              <div className="placed" style={at(heads)}>
                <Placeholder text={text.waiting} />
              </div>
            )}
          </>
        );
      }}
    </Panel>
  );
}
