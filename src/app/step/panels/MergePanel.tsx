import type { MergeView } from "../../../engine/inspect/frame";
import { defineTexts } from "../../../wording/language";
import { formatCount, plural } from "../../../wording/numbers";
import { useTexts } from "../../state/preferences";
import { PartitionBadge } from "../../ui/Partition";
import { around, at, type Box, clamp, type Rect } from "../parts/box";
import { Chip } from "../parts/Chip";
import { Glossed } from "../parts/Glossed";
import { type Link, Links } from "../parts/Links";
import { Panel, Placeholder } from "../parts/Panel";
import { segmentNames } from "../parts/segmentNames";
import { type TaskScene, useTaskScene } from "../scene";
import { MergeTreeView } from "./MergeTreeView";

const texts = defineTexts(
  {
    name: "Merge",
    partition: "partition",
    passes: (factor: number) => `Passes, up to ${formatCount(factor)} segments each`,
    heads: "Segments, head on the right",
    stream: "The stream for reduce()",
    merged: "Merged",
    combined: "Combined",
    empty: "finished",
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
    heads: "各数据段，队首在右",
    stream: "交给 reduce() 的记录流",
    merged: "归并结果",
    combined: "合并之后",
    empty: "已读完",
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

const HEADING = 22;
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
        const [tree, heads]: Rect[] =
          width >= WIDE
            ? [
                { x: 0, y: 0, width: width * 0.4, height },
                { x: width * 0.43, y: 0, width: width * 0.57, height },
              ]
            : [
                { x: 0, y: 0, width, height: height * 0.56 },
                { x: 0, y: height * 0.58, width, height: height * 0.42 },
              ];
        return (
          <>
            {width >= WIDE && <Heading rect={tree} text={text.passes(config.sortFactor)} />}
            <MergeTreeView
              box={box}
              area={width >= WIDE ? below(tree) : tree}
              partition={partition}
              current={merge?.facts.pass ?? null}
            />
            {merge ? (
              <Heads box={box} area={heads} merge={merge} />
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

function below(rect: Rect): Rect {
  return { ...rect, y: rect.y + HEADING, height: rect.height - HEADING };
}

function Heading({ rect, text }: { rect: Rect; text: string }) {
  return (
    <p className="placed column-heading" style={at({ ...rect, height: HEADING })}>
      <span>
        <Glossed text={text} />
      </span>
    </p>
  );
}

const LABEL_WIDTH = 58;

/** Each input queues up towards the right, where the smallest head leaves for the output. */
function Heads({ box, area, merge }: { box: Box; area: Rect; merge: MergeView }) {
  const text = useTexts(texts);
  const names = useTexts(segmentNames);
  const { frame } = useTaskScene();
  const { facts, winner } = merge;
  const { partition } = facts;
  const streams = facts.waiting === 0 && (facts.reason === "final" || facts.reason === "kept");
  const body = below(area);
  const chip = clamp(area.width / 5, 84, 130);
  const right = area.x + area.width - (streams ? 0 : chip + 44);
  const queue = Math.max(1, Math.floor((right - area.x - LABEL_WIDTH) / (chip + 4)));
  const inputs = around(
    merge.inputs,
    merge.inputs.findIndex(({ position }) => position === winner),
    Math.floor(body.height / 23),
  );
  const pitch = Math.min(44, body.height / Math.max(1, inputs.length));
  const height = Math.min(26, pitch - 3);
  const place = (row: number, behind: number): Rect => ({
    x: right - chip - behind * (chip + 4),
    y: body.y + row * pitch,
    width: chip,
    height,
  });

  const output = merge.output.slice(-Math.floor(body.height / 27));
  const outputAt = (row: number): Rect => ({
    x: area.x + area.width - chip,
    y: body.y + row * 27,
    width: chip,
    height: 24,
  });
  const latest = frame.kind === "mergeRecord" || frame.kind === "combine" ? output.at(-1) : undefined;
  const rowOf = (position: number | null) => inputs.findIndex((input) => input.position === position);
  const links = output.flatMap((pair, i): Link[] =>
    rowOf(pair.from) < 0
      ? []
      : [{ from: place(rowOf(pair.from), 0), to: outputAt(i), partition, state: pair === latest ? "now" : undefined }],
  );

  return (
    <>
      <Heading rect={{ ...area, width: right - area.x }} text={streams ? text.stream : text.heads} />
      {!streams && <Heading rect={{ ...outputAt(0), y: area.y }} text={facts.combines ? text.combined : text.merged} />}
      <Links box={box} links={links} />
      {inputs.map(({ position, label, records, taken }, row) => (
        <div key={`${facts.pass} ${position}`} className="merge-input">
          <p className="placed row-label" style={at({ ...place(row, 0), x: area.x, width: LABEL_WIDTH })}>
            <span>{names[label.origin](label.index)}</span>
          </p>
          {records.length === 0 && (
            <p className="placed row-label ended" style={at(place(row, 0))}>
              <span>{text.empty}</span>
            </p>
          )}
          {records.slice(0, queue).map((pair, behind) => (
            <Chip
              key={taken + behind}
              pair={pair}
              partition={partition}
              rect={place(row, behind)}
              state={
                behind > 0 ? "past" : position === winner && (streams || frame.kind !== "combine") ? "now" : "plain"
              }
            />
          ))}
        </div>
      ))}
      {!streams &&
        output.map((pair, i) => (
          <Chip
            key={pair.id}
            pair={pair}
            partition={partition}
            rect={outputAt(i)}
            from={pair === latest ? place(Math.max(0, rowOf(pair.from)), 0) : undefined}
            state={pair === latest ? "now" : "plain"}
          />
        ))}
    </>
  );
}
