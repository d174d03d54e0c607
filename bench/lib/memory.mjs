import fs from "node:fs";

/** A sample walks the page tables of every process, which is enough work to show in the times if done more often. */
const SAMPLE_MILLISECONDS = 1000;

/** A process may end between being listed and being read. */
function readProc(pid, file) {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

function processIds() {
  return fs.existsSync("/proc") ? fs.readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
}

/** The process whose command line has this text, and whose parent is this one. */
export function findChild(text) {
  return processIds().find((pid) => parentOf(pid) === String(process.pid) && readProc(pid, "cmdline").includes(text));
}

function parentOf(pid) {
  return readProc(pid, "status").match(/^PPid:\s+(\d+)/m)?.[1];
}

/** The bytes held by a process and all its descendants. Shared pages count once (PSS). Linux only: elsewhere 0. */
export function treeMemory(root) {
  const parents = processIds().map((pid) => [pid, parentOf(pid)]);
  const tree = new Set([String(root)]);
  for (const member of tree) for (const [pid, parent] of parents) if (parent === member) tree.add(pid);
  const kilobytes = (pid) => Number(readProc(pid, "smaps_rollup").match(/^Pss:\s+(\d+)/m)?.[1] ?? 0);
  return 1024 * [...tree].reduce((sum, pid) => sum + kilobytes(pid), 0);
}

/** Runs `work`, while sampling a process tree if one is given. Gives its `result`, `seconds` and `peakBytes`. */
export async function measure(root, work) {
  let peakBytes = 0;
  const sample = () => (peakBytes = Math.max(peakBytes, treeMemory(root)));
  if (root) sample();
  const sampler = root && setInterval(sample, SAMPLE_MILLISECONDS);
  const started = performance.now();
  try {
    const result = await work();
    return { result, seconds: (performance.now() - started) / 1000, peakBytes };
  } finally {
    clearInterval(sampler);
  }
}
