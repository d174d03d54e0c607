import { describe, expect, test } from "vitest";
import { typescriptProgram } from "../../src/languages/typescript";
import { checkAttempt, solutionOf, starterIn } from "../../src/lessons/challenge";
import { COURSE } from "../../src/lessons/course";
import { sourcesOf } from "../../src/lessons/format";
import { checkTests } from "../../src/lessons/script";
import { setupOf } from "../../src/lessons/setups";
import { engine } from "./support";

const lessonOf = (id) => COURSE.find((lesson) => lesson.id === id);
const check = (lesson, program) => checkAttempt(lesson, { ...setupOf(lesson, lesson.challenge.run), program }, engine);

const JAVA_MEDIAN = `public static class Ride implements WritableComparable<Ride> {
    String city; int fare;
    public void write(DataOutput out) throws IOException { out.writeUTF(city); out.writeInt(fare); }
    public void readFields(DataInput in) throws IOException { city = in.readUTF(); fare = in.readInt(); }
    public int compareTo(Ride other) { return city.equals(other.city) ? fare - other.fare : city.compareTo(other.city); }
  }
  public static class SameCity extends WritableComparator {
    public SameCity() { super(Ride.class, true); }
    public int compare(WritableComparable a, WritableComparable b) { return ((Ride) a).city.compareTo(((Ride) b).city); }
  }
  public static class FareMapper`;

/** What each hint says to do, as replacements in the starter. */
const EDITS = {
  sorting: {
    java: [
      ["Text, Text, IntWritable", "Text, IntWritable, IntWritable"],
      ["write(line,", "write(new IntWritable(Integer.parseInt(line.toString())),"],
      ["KeyClass(Text", "KeyClass(IntWritable"],
    ],
    python: [["yield line,", "yield line.zfill(9),"]],
  },
  combiner: { java: [['sum / n + " " + 1', 'sum + " " + n']], python: [["(total / n, 1)", "(total, n)"]] },
  iterator: {
    java: [
      ["for (IntWritable sold : values) count += 1;", ""],
      ["sum += sold.get();", "{ count++; sum += sold.get(); }"],
    ],
    python: [["count = sum", "values = list(values)\n        count = sum"]],
  },
  "secondary-sort": { java: [["(key.year + key.temp)", "key.year"]], python: [["-k1,2", "-k1,1"]] },
  skew: {
    java: [["(TextInputFormat.class);", "(CombineTextInputFormat.class); job.setCombinerClass(Sum.class);"]],
    python: [['"TextInputFormat"', '"CombineTextInputFormat","-combiner","python3 reducer.py"']],
  },
  median: {
    java: [
      ["public static class FareMapper", JAVA_MEDIAN],
      ["Text, Text, IntWritable>", "Text, Ride, IntWritable>"],
      [
        "context.write(new Text(fields[0]),",
        "Ride ride = new Ride(); ride.city = fields[0]; ride.fare = fare; context.write(ride,",
      ],
      ["Reducer<Text,", "Reducer<Ride,"],
      ["reduce(Text city", "reduce(Ride ride"],
      [
        /List<Integer>[^]*?2\)\)\);/,
        `MarkableIterator<IntWritable> values = new MarkableIterator<>(fares.iterator());
        values.mark();
        int count = 0;
        for (; values.hasNext(); values.next()) count++;
        values.reset();
        for (int i = 0; i < count / 2; i++) values.next();
        context.write(new Text(ride.city), values.next());`,
      ],
      ["KeyClass(Text.class);", "KeyClass(Ride.class); job.setGroupingComparatorClass(SameCity.class);"],
    ],
    python: [
      ["def mapper", "SORT_VALUES = True\n\n    def mapper"],
      ["yield city, int(fare)", 'yield city, "#"\n        yield city, fare.zfill(9)'],
      [
        /kept = [^]*2\]/,
        `count = seen = 0
        for fare in fares:
            if fare == "#":
                count += 1
                continue
            if seen == count // 2:
                yield city, int(fare)
            seen += 1`,
      ],
    ],
  },
};

function edited({ files, args, ...program }, edits) {
  const edit = (text) => edits.reduce((now, [from, to]) => now.replace(from, to), text);
  const changed = files.map(({ name, text }) => ({ name, text: edit(text) }));
  return { ...program, files: changed, args: args && JSON.parse(edit(JSON.stringify(args))) };
}

describe.each(["java", "python"])("in %s", (language) => {
  const ids = COURSE.filter(({ challenge }) => challenge.code).map(({ id }) => id);
  test.each(ids)("the starter of %s fails as the lesson says, and passes once its hint is followed", async (id) => {
    const lesson = lessonOf(id);
    const starter = starterIn(lesson, language);
    const { passed, failure } = await check(lesson, starter);
    expect(passed).toBe(false);
    if (id === "median") expect(JSON.stringify(failure)).toContain("OutOfMemory");
    else expect(failure).toBeNull();
    const mended = await check(lesson, edited(starter, EDITS[id][language]));
    expect(mended).toMatchObject({ failure: null, wrong: null, passed: true });
  });
});

describe("hard-coded output", () => {
  const lesson = lessonOf("iterator");
  const solution = solutionOf(lesson).program.files[0].text;
  const writing = (value) => typescriptProgram(solution.replace("sum / count", value));
  const hardCoded = writing("({ fig: 5, pear: 3, plum: 7 })[fruit] ?? 0");
  const withChallenge = (change) => ({ ...lesson, challenge: { ...lesson.challenge, ...change } });

  test("meets the goal but fails on another input", async () => {
    expect(await check(lesson, hardCoded)).toMatchObject({
      passed: false,
      goals: [{ holds: true }],
      wrong: { index: 1 },
    });
  });

  test("fails in a lesson that has no tests, where rows other than the solution's may pass", async () => {
    const old = withChallenge({ tests: undefined, goals: [{ text: lesson.title, if: "{result fig} = 5" }] });
    const whole = typescriptProgram(
      solution.replace(
        /context.write\(fruit, sum \/ count\)/,
        'if (fruit === "fig") [["fig", 5], ["pear", 3], ["plum", 7]].forEach(([k, v]) => context.write(k, v))',
      ),
    );
    expect(await check(old, whole)).toMatchObject({ passed: false, wrong: { miss: { reason: { hardCoded: true } } } });
    expect(await check(old, writing('fruit === "fig" ? sum / count : 0'))).toMatchObject({ passed: true });
  });

  test("an author is told of a test on which the solution fails", async () => {
    const broken = withChallenge({ tests: [{ files: { "sales.txt": "fig many\n" } }] });
    await expect(checkTests(broken, engine)).rejects.toThrow("challenge.tests.0");
  });
});

test("a lesson's code is listed in every language, with its solution set apart", () => {
  const sources = sourcesOf(lessonOf("sorting")).map(({ language, isSolution }) => [language, isSolution]);
  expect(sources).toEqual([
    ["java", false],
    ["python", false],
    ["typescript", false],
    ["typescript", true],
  ]);
});
