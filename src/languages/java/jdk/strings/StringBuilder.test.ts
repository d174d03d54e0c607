import fc from "fast-check";
import { expect, test } from "vitest";
import { StringBuilder } from "./StringBuilder";

const edits = fc.array(
  fc.record({
    kind: fc.constantFrom("append", "append", "replace", "setLength", "read", "reverse", "toString"),
    fromEnd: fc.oneof(fc.nat(3), fc.nat(700)),
    span: fc.nat(200),
    text: fc.string({ maxLength: 400, size: "max" }),
  }),
  { maxLength: 40, size: "max" },
);

test("a long builder holds what a plain string would, wherever it is read or changed", () => {
  const property = fc.property(edits, (edits) => {
    const builder = new StringBuilder();
    let plain = "";
    for (const { kind, fromEnd, span, text } of edits) {
      const start = Math.max(0, plain.length - fromEnd);
      const end = start + span;
      if (kind === "append") {
        builder.append(text);
        plain += text;
      } else if (kind === "replace") {
        builder.replace(start, end, text);
        plain = plain.slice(0, start) + text + plain.slice(end);
      } else if (kind === "setLength") {
        builder.setLength(end);
        plain = plain.slice(0, end).padEnd(end, "\0");
      } else if (kind === "reverse") {
        builder.reverse();
        plain = [...plain].reverse().join("");
      } else if (kind === "toString") {
        expect(builder.toString()).toBe(plain);
      } else if (start < plain.length) {
        expect(builder.charAt(start)).toBe(plain.charCodeAt(start));
        expect(builder.substring(start, Math.min(end, plain.length))).toBe(plain.slice(start, end));
      }
      expect(builder.length()).toBe(plain.length);
    }
    expect(builder.toString()).toBe(plain);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
