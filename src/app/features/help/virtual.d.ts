/** See `tools/manual/plugin.ts`. */
declare module "virtual:manual" {
  /** For each language, what loads its manual. */
  const manuals: Record<string, () => Promise<{ default: import("./manual").Manual }>>;
  export default manuals;
}
