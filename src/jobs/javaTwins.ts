const twins = import.meta.glob<string>("./java/*.java", { query: "?raw", import: "default" });

/** The same job as a Hadoop program, or null if the built-in job of this name has no twin. */
export function loadJavaTwin(name: string): Promise<string> | null {
  return twins[`./java/${name}.java`]?.() ?? null;
}
