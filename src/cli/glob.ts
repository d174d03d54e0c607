import fs from "node:fs";
import path from "node:path";

const WILDCARD = /[*?[{]/;

/** One name of a Hadoop glob: `*`, `?`, `[a-c]`, `[^a]` and `{a,b}`. */
function matcher(glob: string): (name: string) => boolean {
  let braces = 0;
  const source = glob.replace(/\[[!^]?[^\]]+\]|[^\w]/gu, (token) => {
    if (token.length > 2) return token.replace(/^\[!/, "[^");
    if (token === "*" || token === "?") return token === "*" ? ".*" : ".";
    if (token === "{") return (braces++, "(?:");
    if (braces > 0 && token === "}") return (braces--, ")");
    return braces > 0 && token === "," ? "|" : `\\u{${token.codePointAt(0)!.toString(16)}}`;
  });
  try {
    const pattern = new RegExp(`^${source}$`, "su");
    return (name) => pattern.test(name);
  } catch {
    return (name) => name === glob;
  }
}

/** The existing paths that a glob matches, in order of name. A path that exists is never taken for a glob. */
export function expandGlob(glob: string): string[] {
  if (fs.existsSync(glob)) return [glob];
  if (!WILDCARD.test(glob)) return [];
  const matches = matcher(path.basename(glob));
  return expandGlob(path.dirname(glob))
    .filter((folder) => fs.statSync(folder).isDirectory())
    .flatMap((folder) =>
      fs
        .readdirSync(folder)
        .filter(matches)
        .sort()
        .map((name) => path.join(folder, name)),
    );
}
