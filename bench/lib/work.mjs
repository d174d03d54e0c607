// The rows of the throughput benchmark.
//
// job       The built-in job that Spillway runs, unless there is a `source`, a `java` file or a `python` folder to run.
// twin      The Java program that Hadoop runs. Without one it runs the `python`, or the conformance job.
// peers     Who runs it besides the page and the command line. By default, Hadoop.
// agree     How outputs are compared, where it is not part file by part file: see outputs.mjs.
import fs from "node:fs";
import { fileURLToPath } from "node:url";

const jobFile = (name) => fileURLToPath(new URL(`../../src/jobs/${name}`, import.meta.url));

/** A gallery job against its twin. */
function pair(javaClass, inputs, more = {}) {
  const job = javaClass.toLowerCase();
  return { name: job, job, twin: jobFile(`java/${javaClass}.java`), inputs: [inputs].flat(), ...more };
}

/** The twin on both. */
function sameJava(name, javaClass, input) {
  const work = pair(javaClass, input, { name });
  return { ...work, java: work.twin };
}

const wordCount = (variant, input, more) => pair("WordCount", input, { name: `wordcount, ${variant}`, ...more });

/** For a job whose twin sets the number itself. */
const reducers = (count) => ({ settings: { "mapreduce.job.reduces": count } });

const edited = fs.readFileSync(jobFile("wordcount.job.ts"), "utf8").replaceAll("total", "tally");

export const GROUPS = {
  counting: [
    pair("WordCount", "english.txt", { peers: ["hadoop", "duckdb"] }),
    wordCount("no combiner", "english.txt", { twin: null, settings: { "spillway.combiner": false } }),
    wordCount("edited copy", "english.txt", { source: edited, peers: [] }),
    wordCount("1 MB buffer", "english-120mb.txt", { settings: { "mapreduce.task.io.sort.mb": 1 } }),
    wordCount("compressed", "english-120mb.txt", { settings: { "mapreduce.map.output.compress": true } }),
    wordCount("Chinese", "chinese.txt"),
    pair("Words", "chinese.txt", { name: "words, Chinese", peers: [] }),
    pair("Words", "prose.txt"),
    pair("Lines", "english-120mb.txt"),
  ],
  summaries: [
    pair("MaxTemperature", "temperatures.tsv"),
    pair("Average", "scores.tsv"),
    pair("Traffic", "traffic.tsv", reducers(3)),
    pair("Distinct", "visits.txt"),
    pair("CleanLog", "access.log", { ...reducers(0), agree: "inAnyOrder" }),
  ],
  sorting: [
    pair("SortNumbers", "numbers.txt"),
    pair("TotalSort", "numbers.txt", { ...reducers(3), agree: "endToEnd" }),
    pair("Rank", "marks.txt", reducers(3)),
    pair("TopN", "scores-large.tsv", reducers(1)),
    pair("TopOrders", "orders.tsv"),
  ],
  text: [
    pair("InvertedIndex", "english-120mb.txt"),
    pair("Pairs", "english-24mb.txt"),
    pair("Stripes", "english-24mb.txt"),
  ],
  joins: [
    pair("ReduceJoin", ["products.tsv", "sales.tsv"], { agree: "inAnyOrder" }),
    pair("MapJoin", ["products.tsv", "sales-large.tsv"], { ...reducers(0), agree: "inAnyOrder" }),
    pair("Grandparents", "family.tsv"),
    pair("CommonFriends", "friends.txt"),
    pair("PageRank", "links.tsv"),
    pair("KMeans", "points.tsv", reducers(1)),
  ],
  languages: [
    sameJava("Java word count", "WordCount", "english.txt"),
    sameJava("Java own Writable", "Average", "scores.tsv"),
    sameJava("Java secondary sort", "TopOrders", "orders.tsv"),
    { name: "Python word count", job: "wordcount", python: jobFile("python/wordcount"), inputs: ["english-120mb.txt"] },
  ],
};
