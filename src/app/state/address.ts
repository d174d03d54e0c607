import { DEFAULT_JOB } from "../../jobs/catalog";
import { BUILT_IN_JOBS } from "../../jobs/programs";
import { usePreferences } from "./preferences";
import { start } from "./session";

/** Runs what the address asks for: `#job=NAME&detail=internals&lang=zh&KEY=VALUE`. */
export function openAddress(): void {
  // In a fragment a plus is a plus, not a space.
  const parameters = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const { job = DEFAULT_JOB, detail, lang, ...settings } = Object.fromEntries(parameters);
  if (detail === "basics" || detail === "internals") usePreferences.setState({ detail });
  if (lang === "en" || lang === "zh") usePreferences.setState({ language: lang });
  void start({ job: BUILT_IN_JOBS.includes(job) ? job : DEFAULT_JOB, source: null, settings });
}
