import fc from "fast-check";
import { expect, test } from "vitest";
import { Bytes } from "../storage/bytes";
import { listOf, mapOf } from "./collections";
import { DataInput } from "./dataInput";
import { DataOutput } from "./dataOutput";
import { BigLongWritable, BooleanWritable, DoubleWritable, FloatWritable, IntWritable, LongWritable } from "./numbers";
import { struct } from "./struct";
import { Text } from "./text";
import { BytesWritable, VIntWritable, VLongWritable } from "./variable";
import { VerbatimText } from "./verbatimText";
import { readVint, writeVint } from "./vint";

// The bytes, hashes and texts here were observed on Hadoop 3.4.2.

const hex = (bytes) => Buffer.from(bytes).toString("hex");

test.each([
  [127, "7f"],
  [128, "8f80"],
  [256, "8e0100"],
  [65536, "8d010000"],
  [2 ** 31 - 1, "8c7fffffff"],
])("the vint %i is %s", (value, expected) => {
  const bytes = new Uint8Array(5);
  expect(hex(bytes.subarray(0, writeVint(bytes, 0, value)))).toBe(expected);
  expect(readVint(bytes, 0)).toBe(value);
});

test("hashes are Java's", () => {
  expect(["", "a", "hello", "hadoop", "é", "中文"].map((text) => Text.hash(text))).toEqual([
    1, 128, 127791473, -337361050, -1017, 16892895,
  ]);
  expect([1, 2.5, 0.1].map((value) => DoubleWritable.hash(value))).toEqual([0, 0, -1717986918]);
  expect([IntWritable.hash(-7), LongWritable.hash(2 ** 32 + 5)]).toEqual([-7, 5]);
});

test("half a surrogate pair is written as a question mark", () => {
  expect(hex(Text.serialize("a\ud83d😀"))).toBe("06613ff09f9880");
});

test("doubles print as in Java", () => {
  const printed = [1, -0, 0.001, 1e-4, 9999999, 1e7, 1.23456789e7].map((value) => DoubleWritable.format(value));
  expect(printed).toEqual(["1.0", "-0.0", "0.001", "1.0E-4", "9999999.0", "1.0E7", "1.23456789E7"]);
});

test.each([
  [FloatWritable, 0.1, "3dcccccd", 1036831949, "0.1"],
  [FloatWritable, -1e10, "d01502f9", -803929351, "-1.0E10"],
  [BooleanWritable, true, "01", 0, "true"],
  [BytesWritable, Uint8Array.of(1, 255), "0000000201ff", 991, "01 ff"],
  [VIntWritable, -113, "8770", -113, "-113"],
  [VIntWritable, 65536, "8d010000", 65536, "65536"],
  [VLongWritable, -(2 ** 40), "83ffffffffff", 0, "-1099511627776"],
  [BigLongWritable, -(2n ** 63n) + 5n, "8000000000000005", 5, "-9223372036854775803"],
  [VerbatimText, Uint8Array.of(97, 255), "0261ff", 3967, "a\ufffd"],
])("type %# has Hadoop's bytes, hash and text", (type, value, bytes, hash, text) => {
  expect([hex(type.serialize(value)), type.hash(value), type.format(value)]).toEqual([bytes, hash, text]);
});

test("lists and maps have the bytes of ArrayWritable and MapWritable", () => {
  expect(hex(listOf(Text).serialize(["a", "é"]))).toBe("00000002016102c3a9");
  expect(hex(mapOf(Text, IntWritable).serialize(new Map([["a", 2]])))).toBe("00000000018c01618500000002");
  const doubles = mapOf(Text, DoubleWritable);
  const className = hex("org.apache.hadoop.io.DoubleWritable");
  expect(hex(doubles.serialize(new Map([["a", 1.5]])))).toBe(`01010023${className}000000018c0161013ff8000000000000`);
  expect(hex(doubles.serialize(new Map()))).toBe("0000000000");
});

test("writeUTF is Java's, and a read past the end is refused", () => {
  const out = new DataOutput();
  out.writeUTF("a\0é中😀");
  expect(hex(out.written())).toBe("000e61c080c3a9e4b8adeda0bdedb880");
  const input = new DataInput(out.bytes, 0, out.length);
  expect(input.readUTF()).toBe("a\0é中😀");
  expect(() => input.readByte()).toThrow("more bytes");
});

const text = fc.string({ unit: "binary", maxLength: 200 });
test.each([
  [Text, text],
  [FloatWritable, fc.float()],
  [VLongWritable, fc.maxSafeInteger()],
  [BytesWritable, fc.uint8Array()],
  [listOf(listOf(VIntWritable)), fc.array(fc.array(fc.integer()))],
  [mapOf(Text, DoubleWritable), fc.array(fc.tuple(text, fc.double())).map((pairs) => new Map(pairs))],
  [struct({ a: listOf(Text), b: BooleanWritable }), fc.record({ a: fc.array(text), b: fc.boolean() })],
])("type %# reads what it wrote, by either way of writing and whatever it read before", (type, values) => {
  const property = fc.property(values, values, (value, before) => {
    const bytes = type.serialize(value);
    const inPlace = new Bytes(3 * bytes.length + 8);
    expect(hex(inPlace.u8.subarray(0, type.write(value, inPlace, 0)))).toBe(hex(bytes));
    expect(type.sizeAt(inPlace, 0)).toBe(bytes.length);
    const hash = new Int32Array(1);
    expect(hex(inPlace.u8.subarray(0, type.writeHashed(value, inPlace, 0, hash)))).toBe(hex(bytes));
    expect(hash[0]).toBe(type.hash(value));
    expect(type.read(inPlace, 0, before)).toEqual(value);
  });
  fc.assert(property, { seed: 1 });
});

test("a text has a sort key unless one of its own bytes is 0xff", () => {
  const bytes = fc.array(fc.constantFrom(0, 0x7f, 0x80, 0xfe, 0xff), { maxLength: 9 });
  const property = fc.property(bytes, bytes, (own, following) => {
    const source = new Bytes(32);
    source.u8.set([own.length, ...own, ...following]);
    expect(VerbatimText.writeSortKey(source, 0, new Bytes(32), 0)).toBe(own.includes(0xff) ? -1 : own.length + 1);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a field may have any name", () => {
  const names = ['"]; throw 1; //', "a b", "0a", "名", "\\", "`${x}`", "__proto__"];
  const type = struct(Object.fromEntries(names.map((name) => [name, IntWritable])));
  const row = Object.fromEntries(names.map((name, i) => [name, i]));
  expect(Object.entries(type.read(new Bytes(type.serialize(row)), 0))).toEqual(Object.entries(row));
});

test("a struct refuses names that JavaScript would reorder", () => {
  expect(() => struct({ shop: Text, 2023: IntWritable })).toThrow("n2023");
});
