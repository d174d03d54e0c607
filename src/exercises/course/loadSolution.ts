import { loadBuiltInJob } from "../../jobs/programs";
import { loadTwin } from "../../jobs/twins";
import { EXTENSIONS, type LanguageId, type Program } from "../../languages/program";

// These are the solutions that the gallery lacks. Each is named after its exercise.
const OWN = import.meta.glob<string>("./solutions/*", { query: "?raw", import: "default" });

/** The gallery's job has the exercise's id, but for these. */
const GALLERY_NAMES: Record<string, string> = { join: "reducejoin" };

export async function loadSolution(id: string, language: LanguageId): Promise<Program> {
  const [ending] = EXTENSIONS[language];
  const path = Object.keys(OWN).find((own) => own.toLowerCase().includes(`/${id}.`) && own.endsWith(ending));
  if (path) return { language, files: [{ name: path.split("/").at(-1)!, text: await OWN[path]() }] };
  const job = GALLERY_NAMES[id] ?? id;
  return language === "typescript" ? (await loadBuiltInJob(job)).source : (await loadTwin(job, language))!;
}
