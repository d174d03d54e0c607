// Which folder of src/ may import which, as rules for dependency-cruiser.

/** What the page and the command line share, lowest first. Each may import the folders before it. */
const SHARED = ["engine", "languages", "cluster", "runtime", "wording", "export", "jobs", "exercises", "lessons"];
const PAGE = ["app/ui", "app/core", "app/features", "app/shell"];
const ON_NODE = ["cli", "runtime/node", "export/task"];

const inside = (...folders) => `^src/(${folders.join("|")})/`;
const refuse = (name, from, to) => ({ name, severity: "error", from, to });

function layers(folders, below = []) {
  return folders.map((folder, height) => {
    const allowed = inside(...below, ...folders.slice(0, height + 1));
    return refuse("upward", { path: inside(folder) }, { path: "^(src|test|e2e|tools|bench)/", pathNot: allowed });
  });
}

export const forbidden = [
  ...layers(SHARED),
  ...layers(PAGE, SHARED),
  ...layers(["cli"], SHARED),
  refuse(
    "feature-to-feature",
    { path: "^src/app/features/([^/]+)/" },
    { path: inside("app/features"), pathNot: "^src/app/features/$1/" },
  ),
  refuse(
    "ui-knows-mapreduce",
    { path: inside("app/ui") },
    { path: inside(...SHARED), pathNot: "^src/wording/(language|numbers)\\.ts$" },
  ),
  refuse("react-outside-the-page", { pathNot: inside("app") }, { path: "node_modules/(react|react-dom|zustand)/" }),
  refuse("node-outside-its-host", { pathNot: inside(...ON_NODE) }, { dependencyTypes: ["core"] }),
  refuse("node-outside-its-host", { pathNot: inside(...ON_NODE) }, { path: inside("runtime/node") }),
  refuse(
    "browser-outside-its-host",
    { pathNot: inside("app", "runtime/browser") },
    { path: inside("runtime/browser") },
  ),
];
