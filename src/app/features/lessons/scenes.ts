import type { LanguageId } from "../../../languages/program";
import { starterIn } from "../../../lessons/challenge";
import type { Lesson } from "../../../lessons/format";
import { parsePlace } from "../../../lessons/places";
import { type LessonSetup, setupOf } from "../../../lessons/setups";
import type { StopScene } from "../../core/actions/lesson";
import { keepFiles } from "../../core/storage/inputFiles";
import { usePreferences } from "../../core/storage/preferences";
import { withSettings } from "../../core/workspace/settingLayers";
import { builtInJob, type Input, type Setup } from "../../core/workspace/workspace";
import type { Answer } from "./answers";

/** Stops that share their files share their input, and so their run. */
const inputs = new WeakMap<LessonSetup["files"], Input>();

function inputOf(texts: LessonSetup["files"]): Input {
  const files = () => Object.entries(texts).map(([name, text]) => ({ name, data: new Blob([text]) }));
  if (!inputs.has(texts)) inputs.set(texts, keepFiles(files()));
  return inputs.get(texts)!;
}

export function pageSetup({ job, program, files, settings }: LessonSetup): Setup {
  return {
    job: { ...builtInJob(job), program },
    input: inputOf(files),
    settings: { lesson: settings },
    unscaled: "lesson",
    sharedSizes: [],
  };
}

/** What a stop puts on the page. One past the last is the challenge, with the learner's answer so far. */
export function sceneAt(lesson: Lesson, index: number, answer?: Answer): StopScene {
  const stop = lesson.stops.at(index);
  const { run, at, lit, only = null, drawer = null, follow = null, showCluster } = stop ?? lesson.challenge;
  const given = setupOf(lesson, run);
  const { task, kind, ordinal } = parsePlace(at);
  // A question shows its lit panels alone, since the others may hold the answer.
  const alone = stop?.options ? (lit ?? only) : only;
  const overviewAlone = (lit ?? only)?.join() === "overview" && !showCluster;
  const scene: StopScene = {
    setup: pageSetup(given),
    scenario: given.scenario,
    anchor: { job: 0, task, kind: kind ?? (task?.type === "map" ? "mapStart" : "reduceStart"), ordinal },
    view: {
      detail: overviewAlone ? "basics" : lesson.detail,
      drawer,
      followed: follow,
      enlarged: alone?.length === 1 && !overviewAlone ? alone[0] : null,
      clusterOpen: showCluster,
    },
    lit: lit ?? only,
    only: alone,
    answering: !stop,
  };
  return stop ? scene : withAnswer(scene, answer ?? firstAnswer(lesson, usePreferences.getState().answerLanguage));
}

/** What a learner starts from: in their language, if the challenge has it. */
export function firstAnswer(lesson: Lesson, language: LanguageId = "typescript"): Answer {
  const { program, scenario } = setupOf(lesson, lesson.challenge.run);
  return { version: 1, program: starterIn(lesson, language) ?? program, settings: undefined, scenario };
}

function withAnswer({ setup, ...scene }: StopScene, { program, settings = {}, scenario }: Answer): StopScene {
  const answered = {
    ...setup,
    job: { ...setup.job, program },
    settings: withSettings(setup.settings, "user", settings),
  };
  return { ...scene, setup: answered, scenario };
}
