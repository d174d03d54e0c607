import { expect } from "@playwright/test";

export const status = (page) => page.getByRole("status", { name: "Job status" });

/** Opens the page, on the longer example unless told otherwise, and waits for it to have run. */
export async function open(page, fragment = "#job=words") {
  await page.goto(`./${fragment}`);
  await expect(status(page)).toContainText("Succeeded");
}

/** Chooses files, given as contents by name, and waits for the run to end. */
export async function upload(page, contents, outcome = "Succeeded") {
  const files = Object.entries(contents).map(([name, content]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  }));
  await page.getByLabel("Input files").setInputFiles(files);
  await expect(status(page)).toContainText(files[0].name);
  await expect(status(page)).toContainText(outcome, { timeout: 100_000 });
}

/** Waits for a frame to be painted, since a panel fits its drawing to a new size only then. */
export const settle = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
