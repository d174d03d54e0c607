import { once } from "node:events";
import http from "node:http";
import { expect, test } from "@playwright/test";
import sirv from "sirv";
import { open, status, upload } from "./page";
import { downloadOutput, storedFiles } from "./results";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

/** Lines of made-up words, a few of them frequent and most of them rare. */
function prose(lines) {
  let seed = 7;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const word = () => Math.floor(50_000 ** random()).toString(36) + ["", "", ",", "é", "词"][Math.floor(5 * random())];
  return Array.from({ length: lines }, () => Array.from({ length: 10 }, word).join(" ")).join("\n");
}

async function downloadedCounts(page) {
  const lines = Object.values(await downloadOutput(page)).flatMap((part) => part.split("\n").slice(0, -1));
  return lines.sort();
}

test("counts an uploaded file through spills on disk, and downloads Hadoop's output folder", async ({ page }) => {
  const text = prose(200_000);
  const counts = new Map();
  for (const word of text.split(/\s/)) counts.set(word, (counts.get(word) ?? 0) + 1);

  await open(page, "#job=wordcount&mapreduce.task.io.sort.mb=1");
  const example = await storedFiles(page);
  const seen = new Set();
  let running = true;
  const watching = (async () => {
    while (running) for (const path of await storedFiles(page)) if (!example.includes(path)) seen.add(path);
  })();
  await upload(page, { "prose.txt": text });
  running = false;
  await watching;

  expect([...seen]).toContainEqual(expect.stringMatching(/^spillway\/.*m_000000\.spills$/));
  const left = (await storedFiles(page)).filter((path) => !example.includes(path));
  expect(left.filter((path) => path.endsWith(".file.out"))).toHaveLength(3);
  expect(left.filter((path) => path.endsWith(".spills"))).toEqual([]);

  await expect(heading(page, `2,000,000 words, ${counts.size.toLocaleString("en-US")} different`)).toBeVisible();
  await expect(page.getByRole("row", { name: "Map input records" })).toContainText("200,000");
  const folder = await downloadOutput(page);
  expect(Object.keys(folder)).toEqual(["part-r-00000", "part-r-00001", "part-r-00002", "_SUCCESS"]);
  expect(folder._SUCCESS).toBe("");
  expect(await downloadedCounts(page)).toEqual([...counts].map(([word, count]) => `${word}\t${count}`).sort());
});

test("counts pasted and dropped text as a person would, and refuses bytes that are not UTF-8", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Paste text" }).click();
  await page.getByLabel("Text to count").fill("The cat, the hat. Don't, THE end: don’t!");
  await page.getByRole("button", { name: "Run on this text" }).click();
  await expect(heading(page, "8 words, 5 different")).toBeVisible();
  expect(await downloadedCounts(page)).toEqual(["cat\t1", "don't\t2", "end\t1", "hat\t1", "the\t3"]);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["我们喜欢学习。\r\n我们喜欢Hadoop！"], "作文.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(status(page)).toContainText("Succeeded on 作文.txt");
  await expect(heading(page, "6 words, 4 different")).toBeVisible();
  expect(await downloadedCounts(page)).toEqual(["hadoop\t1", "喜欢\t2", "学习\t1", "我们\t2"]);

  await upload(page, { "menu.txt": Buffer.from("one line\nthen a caf\xe9 here\n", "latin1") }, "Failed");
  await expect(page.getByRole("alert")).toContainText("menu.txt");
  await expect(page.getByRole("alert")).toContainText(/\b19\b/);
  await expect(page.getByRole("button", { name: "Download output" })).toHaveCount(0);
  await expect(page.getByRole("heading", { name: "different" })).toHaveCount(0);
});

test("works under a sub-path, with no special headers", async ({ page }) => {
  const base = "/courses/big-data";
  const site = sirv("dist/site");
  const server = http.createServer((request, response) => {
    if (!request.url.startsWith(`${base}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length);
    site(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const missing = [];
  page.on("response", (response) => response.status() === 404 && missing.push(response.url()));
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}${base}/`);
    await upload(page, { "a.txt": "to be or not to be" });
    expect(await downloadedCounts(page)).toEqual(["be\t2", "not\t1", "or\t1", "to\t2"]);
    expect(missing).toEqual([]);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test("opening the file dialog changes nothing on screen or on disk, and a file chosen at once is counted", async ({
  page,
}) => {
  const runFolders = () =>
    page.evaluate(async () => {
      const root = await (await navigator.storage.getDirectory()).getDirectoryHandle("spillway");
      const [tab] = await Array.fromAsync(root.values());
      return (await Array.fromAsync(tab.keys())).sort();
    });
  const openDialog = async () =>
    (await Promise.all([page.waitForEvent("filechooser"), page.getByLabel("Input files").click()]))[0];
  await open(page);
  const [shown, kept] = [await status(page).textContent(), await runFolders()];
  await openDialog();
  await expect.poll(runFolders, { intervals: [10] }).not.toEqual(kept);
  await expect.poll(runFolders, { intervals: [500] }).toEqual(kept);
  await expect(status(page)).toHaveText(shown);

  await (
    await openDialog()
  ).setFiles({ name: "be.txt", mimeType: "text/plain", buffer: Buffer.from("to be or not to be") });
  await expect(page.getByRole("heading", { name: "6 words, 4 different" })).toBeVisible();
  // The run, and its sorted view.
  await expect.poll(runFolders).toHaveLength(2);
});
