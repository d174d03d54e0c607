import { afterEach, expect, test, vi } from "vitest";
import { answerTo, saveAnswer } from "./answers";

afterEach(() => vi.unstubAllGlobals());

test("an answer stored before challenges had languages opens whole, and outlasts a change of language", () => {
  const program = { language: "typescript", files: [{ name: "job.ts", text: "// mine" }] };
  const stored = { version: 1, program, settings: { "spillway.combiner": "true" }, scenario: { faults: [] } };
  const entries = new Map([["spillway.answer.iterator", JSON.stringify(stored)]]);
  vi.stubGlobal("localStorage", {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, text) => entries.set(key, text),
  });
  expect(answerTo("iterator")).toEqual(stored);

  saveAnswer("iterator", { ...stored, program: { language: "java", files: [] } });
  expect(JSON.parse(entries.get("spillway.answer.iterator"))).toMatchObject({
    program: { language: "java" },
    others: { typescript: program },
  });
});
