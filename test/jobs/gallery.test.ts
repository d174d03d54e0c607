import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { scaledSettings } from "../../src/app/core/run/scaling";
import { CATALOG } from "../../src/jobs/catalog";
import { loadSample } from "../../src/jobs/sampleFiles";
import { BUILT_IN_JOBS, loadBuiltInJob } from "../../src/jobs/programs";
import { countersOf } from "../../src/runtime/run";
import { runJob } from "../../src/runtime/client/runJob";
import { outputLines, parts, pool } from "../harness";
import { allFrames, lines } from "./support";

const sample = (name) => fs.readFileSync(`src/jobs/samples/${name}`, "utf8");
const rows = (name, separator: string | RegExp = "\t") =>
  sample(name)
    .trimEnd()
    .split("\n")
    .map((line) => line.split(separator));
const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);
const unique = (items) => [...new Set(items)].sort();
const double = (number) => (Number.isInteger(number) ? number.toFixed(1) : number);

/** For each different first field, the lines that `write` makes of its rows. */
function byKey(table, write) {
  return unique(table.map(([key]) => key)).flatMap((key) =>
    write(
      key,
      table.filter(([first]) => first === key),
    ),
  );
}

const numbers = rows("numbers.txt")
  .map(Number)
  .sort((a, b) => a - b);
const river = rows("river.txt", " ");
const counts = byKey(
  river.flat().map((word) => [word]),
  (word, all) => `${word}\t${all.length}`,
);
const neighbours = river.flatMap((words) =>
  words.slice(1).flatMap((word, i) => [
    [word, words[i]],
    [words[i], word],
  ]),
);
const tally = (all, mark) =>
  byKey(
    all.map((row) => row.slice(1)),
    (key, same) => `${key}${mark}${same.length}`,
  );
const joined = rows("sales.tsv").map(([sale, product, units]) => {
  const name = rows("products.tsv").find(([id]) => id === product)?.[1] ?? `unknown ${product}`;
  return `${name}\t${sale}\t${units}`;
});

/** Each job's output on its sample, worked out without MapReduce. */
const EXPECTED = {
  words: counts,
  wordcount: counts,
  lines: [...sample("river.txt").matchAll(/.+/g)].map((line) => `${line.index}\t${line[0]}`),
  maxtemperature: byKey(
    rows("temperatures.tsv"),
    (year, all) => `${year}\t${double(Math.max(...all.map((row) => row[1])))}`,
  ),
  average: byKey(rows("scores.tsv"), (name, all) => `${name}\t${double(sum(all.map((row) => row[1])) / all.length)}`),
  traffic: byKey(rows("traffic.tsv"), (phone, all) => {
    const [up, down] = [1, 2].map((column) => sum(all.map((row) => row[column])));
    return [phone, up, down, up + down].join("\t");
  }),
  distinct: unique(rows("visits.txt").flat()),
  cleanlog: sample("access.log")
    .match(/^\S+ \w+ \/\w+ \d+$/gm)
    .map((line) => line.replaceAll(" ", "\t")),
  sortnumbers: numbers.map(String),
  totalsort: numbers.map(String),
  rank: numbers.map((number) => `${numbers.indexOf(number) + 1}\t${number}`),
  topn: rows("scores.tsv")
    .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
    .slice(0, 5)
    .map((row) => row.join("\t")),
  toporders: byKey(rows("orders.tsv"), (order, all) =>
    all
      .sort((a, b) => b[2] - a[2])
      .slice(0, 2)
      .map((row) => `${order}\t${row[2]}`),
  ),
  invertedindex: byKey(
    ["bear.txt", "deer.txt", "lake.txt"].flatMap((file) =>
      rows(file, " ")
        .flat()
        .map((word) => [word, file]),
    ),
    (word, all) => `${word}\t${tally(all, ":")}`,
  ),
  pairs: byKey(neighbours, (word, all) => tally(all, "\t").map((count) => `${word}\t${count}`)),
  stripes: byKey(neighbours, (word, all) => `${word}\t${tally(all, ":").join(" ")}`),
  reducejoin: joined,
  mapjoin: joined,
  grandparents: rows("family.tsv").flatMap(([child, parent], _, all) =>
    all.filter(([name]) => name === parent).map((row) => `${child}\t${row[1]}`),
  ),
  commonfriends: rows("friends.txt", /[:,]/).flatMap(([first, ...friends], i, all) =>
    all.slice(i + 1).flatMap(([second, ...others]) => {
      const common = friends.filter((friend) => others.includes(friend));
      return common.length > 0 ? `${first}-${second}\t${common}` : [];
    }),
  ),
};

/** A job on its sample, as the page runs it. */
async function onPage(name) {
  const suggest = (inputs) => scaledSettings(inputs, {});
  return runJob(pool, { program: await loadBuiltInJob(name), files: await loadSample(name), settings: {}, suggest });
}

const names = CATALOG.map(({ name }) => name);
const samplesOf = (name, change = (text) => text) =>
  Object.fromEntries(CATALOG[names.indexOf(name)].sample.map((file) => [file, change(sample(file))]));

test("the catalog lists every built-in job, and every sample is used", () => {
  expect(names.toSorted()).toEqual(BUILT_IN_JOBS.toSorted());
  expect(unique(CATALOG.flatMap((entry) => entry.sample))).toEqual(fs.readdirSync("src/jobs/samples").sort());
});

describe.each(names)("%s", (name) => {
  test("gives the right answer on the page and with Hadoop's sizes, and has a frame for every step", async () => {
    const finished = await onPage(name);
    const output = (await outputLines(finished)).sort();
    expect((await lines(name, samplesOf(name))).sort()).toEqual(output);
    if (name in EXPECTED) expect(output).toEqual(EXPECTED[name].toSorted());
    expect(finished.jobs[0].maps.length).toBeGreaterThanOrEqual(3);
    expect((await allFrames(finished)).at(-1).kind).toBe("commit");
  });

  // The lines job shows exactly what it is given.
  if (name === "lines") return;
  test("reads a file with a BOM, CR LF, blank lines and stray spaces as a clean one", async () => {
    const untidy = (text) => `\ufeff${text.replaceAll("\t", " \t ").replaceAll("\n", " \r\n\r\n \t\r\n")}`;
    expect(await lines(name, samplesOf(name, untidy))).toEqual(await lines(name, samplesOf(name)));
  });
});

test("pagerank follows three rounds of the formula", async () => {
  const links = rows("links.tsv");
  const degree = (page) => links.filter(([from]) => from === page).length;
  const rank = (page, round) =>
    round === 0
      ? 1
      : 0.15 + 0.85 * sum(links.map(([from, to]) => (to === page ? rank(from, round - 1) / degree(from) : 0)));
  const output = (await outputLines(await onPage("pagerank"))).sort().map((line) => line.split("\t"));
  expect(output.map(([page]) => page)).toEqual(unique(links.flat()));
  for (const [page, value] of output) expect(Number(value)).toBeCloseTo(rank(page, 3), 3);
});

test.each(["totalsort", "rank"])("the part files of %s are in order, and none is empty", async (name) => {
  const finished = await onPage(name);
  expect(await outputLines(finished)).toEqual(EXPECTED[name]);
  expect(await parts(finished)).not.toContain("");
});

test("traffic has a part file for each prefix", async () => {
  const prefixes = (await parts(await onPage("traffic"))).map((part) => unique(part.match(/^\d{3}/gm)));
  expect(prefixes).toEqual([["136"], ["137"], ["139", "158"]]);
});

test("cleanlog counts what it drops", async () => {
  const { user } = countersOf((await onPage("cleanlog")).jobs[0]);
  expect(Object.fromEntries(user.map(({ name, value }) => [name, value]))).toEqual({
    Kept: 7,
    "Not a page": 2,
    "Not four fields": 2,
    "Bad status": 1,
  });
});
