// Uses the homework's pages as a teacher does. The benchmark shares it.
export const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export async function typeCode(page, label, source) {
  await page.getByRole("textbox", { name: label }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Fills in a new form. A test's `input` is typed if it is text, and uploaded if it is a file. */
export async function writeHomework(page, { title, solution, tests }) {
  await page.getByRole("tab", { name: "Lessons" }).click();
  await button(page, "Make a homework").click();
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Statement").fill("Count the words. Write each `word`, a tab and its count.");
  await typeCode(page, "Solution code", solution);
  for (const [i, { input, marks, open }] of tests.entries()) {
    if (i > 1) await button(page, "Add a test").click();
    const test = page.getByRole("group", { name: `Test ${i + 1}` });
    await test.getByLabel("Marks").fill(String(marks));
    await button(test, open ? "Open" : "Hidden").click();
    if (typeof input === "string") await test.getByRole("textbox", { name: "Input" }).fill(input);
    else {
      await test.getByLabel("Upload input").setInputFiles(input);
      await test.getByText(input.name).waitFor();
    }
  }
}
