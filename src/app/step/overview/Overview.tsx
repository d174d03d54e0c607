import { scaleLinear } from "d3-scale";
import { memo, type ReactNode, useMemo } from "react";
import { splitLength } from "../../../engine/input/splits";
import { marksOf, type TaskId } from "../../../engine/outline";
import { partFileName } from "../../../engine/reduce/output";
import { type JobRun, taskOf } from "../../../runtime/run";
import { outputIndex } from "../../../runtime/taskSpec";
import { formatBytes, formatCount } from "../../../wording/numbers";
import { usePreferences, useTexts } from "../../state/preferences";
import { Icon } from "../../ui/Icon";
import { PartitionBadge } from "../../ui/Partition";
import { goTo } from "../navigation";
import { at, type Box, clamp, type Rect } from "../parts/box";
import { HEADING, Heading } from "../parts/Heading";
import { type Link, Links } from "../parts/Links";
import { Panel } from "../parts/Panel";
import { SegmentBar } from "../parts/SegmentBar";
import { type Stage, useScene } from "../scene";
import { taskNumber } from "../story";
import { type Row, rowLabel, rowsFor } from "./rows";
import { overviewTexts } from "./texts";

type ColumnName = "split" | "map" | "spills" | "merged" | "shuffle" | "reduce" | "part";
type Columns = Partial<Record<ColumnName, [from: number, to: number]>>;

const INTERNALS: Columns = {
  split: [0, 0.125],
  map: [0.14, 0.235],
  spills: [0.25, 0.41],
  merged: [0.42, 0.53],
  shuffle: [0.53, 0.73],
  reduce: [0.73, 0.86],
  part: [0.875, 1],
};
const BASICS: Columns = {
  split: [0, 0.13],
  map: [0.155, 0.3],
  merged: [0.325, 0.46],
  shuffle: [0.46, 0.69],
  reduce: [0.69, 0.85],
  part: [0.875, 1],
};
const MAP_ONLY: Columns = { split: [0, 0.25], map: [0.375, 0.625], part: [0.75, 1] };

const SPILLS = 4;

export function Overview() {
  const text = useTexts(overviewTexts);
  const { job, cursor, frame, stage, outline } = useScene();
  const basics = usePreferences((preferences) => preferences.detail === "basics");
  const now = cursor.task ? taskNumber(job, cursor.task) : stage === "submit" ? -1 : Infinity;
  // The picture changes only at marks, so most steps leave it alone.
  const step = outline && frame ? (outline.marks[frame.marks - 1]?.step ?? 0) : 0;
  return (
    <Panel id="overview" name={text.name} title={null}>
      {(box) => <Flow box={box} job={job} jobNumber={cursor.job} now={now} step={step} stage={stage} basics={basics} />}
    </Panel>
  );
}

interface FlowProps {
  box: Box;
  job: JobRun;
  jobNumber: number;
  /** The current task's position in the job, and the step of its latest mark. */
  now: number;
  step: number;
  stage: Stage;
  basics: boolean;
}

const Flow = memo(function Flow({ box, job, jobNumber, now, step, stage, basics }: FlowProps) {
  const text = useTexts(overviewTexts);
  const { splits, config } = job.plan;
  const columns = config.reducers === 0 ? MAP_ONLY : basics ? BASICS : INTERNALS;
  const room = Math.max(3, Math.floor((box.height - HEADING) / 24));
  const mapFocus = clamp(now, 0, splits.length - 1);
  const reduceFocus = clamp(now - splits.length, 0, config.reducers - 1);
  const maps = useMemo(() => rowsFor(splits.length, room, mapFocus), [splits, room, mapFocus]);
  const reducers = useMemo(() => rowsFor(config.reducers, room, reduceFocus), [config, room, reduceFocus]);
  const sizes = useMemo(() => maps.map((row) => outputSizes(job, row)), [job, maps]);

  function place(column: ColumnName, row: number, rows: number): Rect {
    const [from, to] = columns[column]!;
    const pitch = Math.min(64, (box.height - HEADING) / rows);
    const height = Math.min(40, pitch - 4);
    const top = HEADING + (box.height - HEADING - rows * pitch) / 2;
    return { x: from * box.width, y: top + row * pitch + (pitch - height) / 2, width: (to - from) * box.width, height };
  }
  /** Where a step of a row's task stands in the story. */
  function timeOf(task: TaskId, at = 0): "done" | "now" | "ahead" {
    const number = taskNumber(job, task);
    return number < now ? "done" : number > now || at > step ? "ahead" : "now";
  }
  const outlineOf = (task: TaskId) => taskOf(job, task)?.outline;
  const go = (task: TaskId, step: number) => void goTo({ job: jobNumber, task, step });
  const stop = (
    name: string,
    rect: Rect,
    state: string,
    task: TaskId,
    step: number,
    content: ReactNode,
    label?: string,
  ) => (
    <button
      key={`${name} ${task.index}`}
      className={`placed stop ${name}`}
      style={at(rect)}
      data-state={state}
      aria-label={label}
      title={label}
      disabled={!outlineOf(task)}
      onClick={() => go(task, step)}
    >
      {content}
    </button>
  );

  const links: Link[] = [];
  const stops: ReactNode[] = [];
  const join = (rows: number, row: number, ...names: ColumnName[]) =>
    names
      .slice(1)
      .forEach((name, i) =>
        links.push({ from: place(names[i], row, rows), to: place(name, row, rows), partition: null }),
      );

  function addTask(type: TaskId["type"], row: Row, i: number, rows: number, badge: ReactNode) {
    const task = { type, index: row.first };
    const time = timeOf(task);
    const failed = job[type === "map" ? "maps" : "reducers"][row.first]?.failure;
    const name = `${type === "reduce" && basics ? "reducer" : type} ${rowLabel(row)}`;
    const mark = failed ? <Icon name="close" /> : time === "done" && <Icon name="check" />;
    stops.push(
      stop(
        type,
        place(type, i, rows),
        time,
        task,
        0,
        <>
          {badge}
          <span className="truncate">{name}</span>
          {mark}
        </>,
      ),
    );
    if (type === "map" && config.reducers > 0) return;
    const commit = (outlineOf(task)?.steps ?? 1) - 1;
    const file = row.first === row.last ? partFileName(task) : text.files(row.last - row.first + 1);
    stops.push(
      stop(
        "part",
        place("part", i, rows),
        timeOf(task, commit),
        task,
        commit,
        <span className="truncate">{file}</span>,
      ),
    );
    join(rows, i, type, "part");
  }

  maps.forEach((row, i) => {
    const task = { type: "map", index: row.first } as const;
    const count = row.last - row.first + 1;
    const [{ file, start, length }] = splits[row.first];
    const bytes = splits.slice(row.first, row.last + 1).reduce((sum, split) => sum + splitLength(split), 0);
    let piece = text.range(formatCount(start), formatCount(Math.max(start, start + length - 1)));
    if (count > 1) piece = text.splits(count, formatBytes(bytes), basics);
    else if (splits.some(([other]) => other.file !== file)) piece = job.inputs[file].name;
    else if (basics || start + length > 9_999) piece = text.split(row.first, formatBytes(bytes), basics);
    stops.push(
      stop(
        "split",
        place("split", i, maps.length),
        stage === "submit" ? "now" : "done",
        task,
        0,
        <span className="truncate">{piece}</span>,
      ),
    );
    addTask("map", row, i, maps.length, null);
    join(maps.length, i, "split", "map");
    const outline = outlineOf(task);
    if (config.reducers === 0 || !outline) return;

    join(maps.length, i, "map", columns.spills ? "spills" : "merged");
    if (columns.spills) {
      const area = place("spills", i, maps.length);
      const spills = marksOf(outline, "spillEnd");
      const total = job.maps.slice(row.first, row.last + 1).reduce((sum, map) => sum + map.outline.tallies.spillEnd, 0);
      const begins = outline.marks.filter(({ kind }) => kind === "spillStart" || kind === "oversized");
      const stateOf = (spill: number) =>
        timeOf(task, begins[spill].step) === "ahead"
          ? "ahead"
          : timeOf(task, spills[spill].step) === "ahead"
            ? "now"
            : "done";
      const slim = { ...area, y: area.y + area.height / 2 - 10, height: 20 };
      if (count > 1 || total > SPILLS || total === 0) {
        const soFar = timeOf(task) === "now" ? spills.filter((spill) => spill.step <= step).length : null;
        stops.push(
          stop(
            "spills",
            slim,
            timeOf(task) === "ahead" ? "ahead" : "done",
            task,
            begins[0]?.step ?? 0,
            text.spills(total, soFar),
          ),
        );
      } else {
        const width = area.width / Math.max(3, total);
        spills.forEach(({ index }, spill) => {
          const bar = (
            <SegmentBar
              sizes={index.map(({ partLength }) => partLength)}
              width={width - 5}
              filled={() => stateOf(spill) === "done"}
            />
          );
          stops.push(
            stop(
              `bar spill${spill}`,
              { ...slim, x: area.x + spill * width, width: width - 5 },
              stateOf(spill),
              task,
              begins[spill].step,
              bar,
              text.spill(row.first, spill),
            ),
          );
        });
      }
    }
    const merged = place("merged", i, maps.length);
    const finished = timeOf(task, outline.steps - 1) !== "ahead";
    const begin = basics ? outline.steps - 1 : (marksOf(outline, "mergePass")[0]?.step ?? outline.steps - 1);
    const state = timeOf(task) === "now" && stage === "mapMerge" ? "now" : finished ? "done" : "ahead";
    stops.push(
      stop(
        "bar merged",
        merged,
        state,
        task,
        begin,
        <SegmentBar sizes={sizes[i]} width={merged.width} filled={() => finished} />,
        text.merged(rowLabel(row)),
      ),
    );
  });
  reducers.forEach((row, i) =>
    addTask("reduce", row, i, reducers.length, row.first === row.last && <PartitionBadge partition={row.first} />),
  );

  // Ribbons lie side by side where they leave a map and where they reach a reducer.
  const flows = sizes.map((row) =>
    reducers.map(({ first, last }) => row.slice(first, last + 1).reduce((sum, size) => sum + size, 0)),
  );
  const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
  const into = (column: number) => flows.map((row) => row[column]);
  if (config.reducers > 0) {
    const band = Math.min(place("merged", 0, maps.length).height, place("reduce", 0, reducers.length).height) - 4;
    const thickness = scaleLinear(
      [0, Math.max(1, ...flows.map(sum), ...reducers.map((_, k) => sum(into(k))))],
      [0, band],
    );
    const end = (rect: Rect, all: number[], own: number): Rect => ({
      ...rect,
      y: rect.y + thickness(sum(all.slice(0, own)) + all[own] / 2 - sum(all) / 2),
    });
    maps.forEach((from, i) =>
      reducers.forEach((to, k) => {
        const task = { type: "reduce", index: to.first } as const;
        const fetch = outlineOf(task)?.marks.find(
          (mark) => mark.kind === "fetch" && mark.map >= from.first && mark.map <= from.last,
        );
        const time = timeOf(task, fetch?.step ?? Infinity);
        links.push({
          from: end(place("merged", i, maps.length), flows[i], k),
          to: end(place("reduce", k, reducers.length), into(k), i),
          partition: time === "ahead" || to.first !== to.last ? null : to.first,
          state: time === "done" ? undefined : time,
          width: Math.max(1, thickness(flows[i][k])),
          onClick: () => fetch && go(task, fetch.step),
        });
      }),
    );
  }

  const headings = basics ? text.basicHeadings : text.headings;
  return (
    <>
      {(Object.keys(columns) as ColumnName[]).map((name) => (
        <Heading
          key={name}
          rect={{ ...place(name, 0, 1), y: 0 }}
          text={headings[name]}
          centred={name === "shuffle"}
          strong
        />
      ))}
      <Links box={box} links={links} />
      {stops}
    </>
  );
});

/** The bytes for each reducer in the outputs of a row's maps. */
function outputSizes(job: JobRun, { first, last }: Row): number[] {
  const sizes = new Array<number>(job.plan.config.reducers).fill(0);
  for (const { outline } of job.maps.slice(first, last + 1)) {
    outputIndex(outline).forEach(({ partLength }, partition) => (sizes[partition] += partLength));
  }
  return sizes;
}
