// What a teacher does with a whole homework: begins it, publishes it, opens its file and deletes it.
import { startersOf } from "../../../exercises/course/starters";
import type { TeachersCopy } from "../../../exercises/homework/homework";
import { type Fault, publish } from "../../../exercises/homework/publish";
import { dismissNotices, notify } from "../notices";
import { withJudgePool } from "../run/judgePool";
import { fetchPython } from "../run/fetchPython";
import { usePreferences } from "../storage/preferences";
import { sameValue } from "../workspace/changes";
import { newId } from "../workspace/ids";
import { type Draft, draftFrom, draftOf, type DraftTest, planOf, putDraft, removeDraft } from "./drafts";
import { changeRows, stopMarking, unmarked, useMarking } from "./marks";
import { goTo } from "./places";
import { texts } from "./texts";
import { discard, fetchKept, keep } from "./vault";

export const TYPED_NAME = "input.txt";

const BLANKS = startersOf({
  name: "Homework",
  streaming: true,
  value: "int",
  map: "Write the mapper.",
  reduce: "Write the reducer.",
});

const ownTexts = () => texts[usePreferences.getState().language];

export function blankTest(before: DraftTest[]): DraftTest {
  let number = before.length + 1;
  while (before.some(({ name }) => name === ownTexts().test(number))) number++;
  const files = [{ name: TYPED_NAME, text: "" }];
  return { key: newId(), name: ownTexts().test(number), marks: "5", hidden: before.length > 0, files };
}

export async function beginHomework(): Promise<void> {
  const solution = BLANKS[usePreferences.getState().answerLanguage ?? "java"];
  const plan = { id: newId(), title: "", statement: "", hints: [], starters: {}, solution, tests: [] };
  const first = blankTest([]);
  putDraft({ ...(await draftFrom(plan, BLANKS)), tests: [first, blankTest([first])] });
  goTo({ page: "write", id: plan.id });
}

/** What decides whether an answer passes each test. */
function rubricOf({ ordered, tolerance, tests }: TeachersCopy) {
  const parts = tests.map(({ files, expected, settings, layouts, budget }) => [
    files,
    expected,
    settings,
    layouts,
    budget,
  ]);
  return [ordered, tolerance, parts];
}

/** Marks that were given by other tests are forgotten. */
async function keepPublished(homework: TeachersCopy, revision: string): Promise<void> {
  const before = await fetchKept(homework.id, "teacher");
  if (before && !sameValue(rubricOf(before.homework), rubricOf(homework))) await changeRows(before.homework, unmarked);
  await keep(homework.id, "teacher", { homework, revision });
}

/** Keeps the teacher's copy, unless there are faults. */
export async function publishDraft(
  draft: Draft,
  signal: AbortSignal,
  onTest: (name: string) => void,
): Promise<Fault[]> {
  const plan = await planOf(draft);
  if (plan.starters.python) await fetchPython().catch(() => {});
  const outcome = await withJudgePool(plan.solution, (pool) => publish(pool, plan, { signal, onTest }));
  signal.throwIfAborted();
  if ("faults" in outcome) return outcome.faults;
  await keepPublished(outcome.homework, draft.revision);
  await discardSpareInputs(draft);
  return [];
}

/** Takes up a teacher's file. If this browser has the form in another state, that is kept as a homework of its own. */
export async function adopt(homework: TeachersCopy): Promise<void> {
  const local = draftOf(homework.id);
  let draft = await draftFrom(homework, BLANKS);
  if (local) {
    const ours = await planOf(local);
    const tests = ours.tests.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
    // The form may also have code in languages that the file leaves out.
    if (sameValue({ ...ours, tests }, await planOf(draft))) draft = local;
    else {
      const title = ownTexts().otherVersion(local.title);
      const { solutions, starters } = local;
      putDraft({ ...(await draftFrom({ ...ours, id: newId(), title }, BLANKS)), solutions, starters });
      notify("opening", (language) => texts[language].keptOtherVersion(title));
    }
  }
  await keepPublished(homework, draft.revision);
  putDraft(draft);
  await discardSpareInputs(draft);
}

function discardSpareInputs({ id, tests }: Draft): Promise<void> {
  const used = tests.flatMap(({ files }) => files.flatMap((file) => ("kept" in file ? `input/${file.kept}` : [])));
  // An offer to undo could bring back the name of one.
  dismissNotices("deleted");
  return discard(id, (part) => part.startsWith("input/") && !used.includes(part));
}

export async function deleteHomework(id: string): Promise<void> {
  if (useMarking.getState().marking?.id === id) await stopMarking();
  removeDraft(id);
  await discard(id, (part) => part !== "students");
}
