import type { Frame } from "../engine/inspect/frame";
import { LANGUAGES, type Texts } from "../wording/language";
import { checkAttempt, measure, solutionOf, testsFor } from "./challenge";
import { type Engine, withRuns } from "./engine";
import type { Challenge, Lesson, Stop, View } from "./format";
import { type PanelId, panelsOf, stageOf } from "./panels";
import { parsePlace } from "./places";
import { LessonError, within } from "./problems";
import { setupOf } from "./setups";
import { fillTexts, test, type Trials } from "./templates";

export interface Question {
  options: Texts<string>[];
  right: number;
}

/** A lesson whose texts hold the values of its runs, and whose questions have their answers. */
export interface Script extends Lesson {
  stops: (Stop & { question: Question | null })[];
  /** What its author should mend, though it can be played. */
  warnings: LessonError[];
}

/** Runs a lesson through without showing it. Throws a LessonError if any of it is untrue of its runs. */
export function prepareScript(lesson: Lesson, engine: Engine): Promise<Script> {
  return withRuns(lesson, engine, async (named) => {
    const warnings: LessonError[] = [];
    async function prepare(view: Stop | Challenge, path: string) {
      const { run, at, text } = view;
      const trials: Trials = (name = run) => named(name);
      const trial = await within(`${path}.run`, trials);
      const { frame } = await within(`${path}.at`, () => trial.spot(at));
      if (lesson.detail === "internals") warnings.push(...strayPanels(view, frame).map((stray) => stray.at(path)));
      const say = (field: string, texts: Texts<string>) => within(`${path}.${field}`, () => fillTexts(texts, trials));
      return { trials, say, text: await say("text", text) };
    }

    const stops: Script["stops"] = [];
    for (const [i, stop] of lesson.stops.entries()) {
      const { trials, text } = await prepare(stop, `stops.${i}`);
      const { options } = stop;
      if (options && i === lesson.stops.length - 1) throw new LessonError("lastQuestion").at(`stops.${i}`);
      const question = options ? await within(`stops.${i}.options`, () => answer(options, trials)) : null;
      stops.push({ ...stop, text, question });
    }

    const { challenge } = lesson;
    const { trials, say, text } = await prepare(challenge, "challenge");
    const goals: Challenge["goals"] = [];
    let met = true;
    for (const [i, goal] of challenge.goals.entries()) {
      goals.push({ ...goal, text: await say(`goals.${i}.text`, goal.text) });
      const { if: condition } = goal;
      if (!condition && !(challenge.code && challenge.tests))
        throw new LessonError("missing").at(`challenge.goals.${i}.if`);
      const reading = condition && (await within(`challenge.goals.${i}.if`, () => test(condition, trials)));
      met &&= Boolean(reading && reading.holds);
    }
    if (met) throw new LessonError("solvedAlready").at("challenge.goals");
    const [hint, success] = [await say("hint", challenge.hint), await say("success", challenge.success)];
    await within("challenge.solution", () => checkSolution(lesson, engine));
    return { ...lesson, warnings, stops, challenge: { ...challenge, text, goals, hint, success } };
  });
}

/** The panels that a view names although its place has none of that name. The page passes over them. */
function strayPanels({ at, lit = [], only = [] }: View, frame: Frame | undefined): LessonError[] {
  const { task, kind } = parsePlace(at);
  const opening = task?.type === "map" ? (["map", "mapOnly"] as const) : (["shuffle"] as const);
  const stages = frame ? [stageOf(frame)] : task ? opening : [kind as "submit" | "done"];
  const there: PanelId[] = ["overview", ...stages.flatMap(panelsOf)];
  return [...new Set([...lit, ...only])].flatMap((id) =>
    there.includes(id) ? [] : new LessonError("noSuchPanel", id),
  );
}

async function answer(written: NonNullable<Stop["options"]>, trials: Trials): Promise<Question> {
  const options: Question["options"] = [];
  const right: number[] = [];
  for (const [i, option] of written.entries()) {
    const text = await fillTexts(option.text, trials);
    const twin = LANGUAGES.find((language) => options.some((other) => other[language] === text[language]));
    if (twin) throw new LessonError("sameOptions", text[twin]);
    options.push(text);
    if (option.if && (await test(option.if, trials)).holds) right.push(i);
  }
  if (right.length !== 1) throw new LessonError("rightOptions", String(right.length));
  return { options, right: right[0] };
}

async function checkSolution(lesson: Lesson, engine: Engine): Promise<void> {
  const { controls, code, showCluster, solution } = lesson.challenge;
  const locked = [
    ...Object.keys(solution.settings ?? {}).filter((key) => !controls.some(({ setting }) => setting === key)),
    ...(solution.source !== undefined && !code ? ["source"] : []),
    ...(solution.cluster && !showCluster ? ["cluster"] : []),
  ];
  if (locked.length > 0) throw new LessonError("outOfReach", locked.join(", "));
  const { failure, goals } = await measure(lesson, solutionOf(lesson), engine);
  if (failure) throw new LessonError("runFailed", failure);
  if (goals.some((goal) => goal?.holds === false)) throw new LessonError("unsolved");
}

/** What only a lesson's author need wait for: that the solution runs on each test, and that the starter does not pass. */
export async function checkTests(lesson: Lesson, engine: Engine): Promise<void> {
  if (!lesson.challenge.tests) return;
  const failed = (await testsFor(lesson, solutionOf(lesson), engine)).indexOf(null);
  if (failed > 0) throw new LessonError("unsolved").at(`challenge.tests.${failed - 1}`);
  const { passed } = await checkAttempt(lesson, setupOf(lesson, lesson.challenge.run), engine);
  if (passed) throw new LessonError("solvedAlready").at("challenge.goals");
}
