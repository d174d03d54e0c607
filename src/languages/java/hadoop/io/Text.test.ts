import fc from "fast-check";
import { expect, test } from "vitest";
import { Bytes } from "../../../../engine/storage/bytes";
import { DataInput } from "../../../../engine/writable/dataInput";
import { VerbatimText } from "../../../../engine/writable/verbatimText";
import { BinaryComparable } from "./BinaryComparable";
import { RecordInput } from "./RecordInput";
import { Text } from "./Text";

const pieces = fc.string({ unit: fc.constantFrom("a", "b", "\0", "é", "潮", "\uffee", "🌊", "🌋"), maxLength: 5 });

test("Text compares as its bytes do, to the number", () => {
  const [left, right] = [new Text(), new Text()];
  const property = fc.property(fc.nat(14), pieces, pieces, pieces, (length, shared, a, b) => {
    left.set("x".repeat(length) + shared + a);
    right.load("x".repeat(length) + shared + b);
    expect(left.compareTo(right)).toBe(BinaryComparable.prototype.compareTo.call(left, right));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a Text that is read from a record has that text, and compares as one that was set does", () => {
  const [left, right] = [new Text(), new Text()];
  const input = new RecordInput();
  const property = fc.property(fc.nat(12), pieces, pieces, fc.nat(16), (length, a, b, slack) => {
    const texts = [a, b].map((end) => "x".repeat(length) + end);
    const record = [...texts.flatMap((text) => [...VerbatimText.serialize(text)]), ...Array(slack).fill(0xff)];
    input.source = new DataInput(new Bytes(Uint8Array.from(record)));
    left.readFields(input);
    right.readFields(input);
    expect(left.compareTo(right)).toBe(new Text(texts[0]).compareTo(new Text(texts[1])));
    expect([left.toString(), right.toString()]).toEqual(texts);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
