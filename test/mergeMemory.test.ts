import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { IFileReader } from "../src/engine/ifile/ifileReader";
import { IFileWriter } from "../src/engine/ifile/ifileWriter";
import { typeOrder } from "../src/engine/job/comparators";
import { Merger } from "../src/engine/merge/merger";
import { StepCounter } from "../src/engine/stepCounter";
import { Scratch } from "../src/engine/storage/scratch";
import { Text } from "../src/engine/writable/text";
import { MemoryFile } from "../src/runtime/memoryStorage";
import { collectGarbage } from "../src/runtime/node/heap";

test("a merge to disk lets go of the segments that it took from memory", async () => {
  const scratch = new Scratch(new MemoryFile());
  const merger = new Merger({ order: typeOrder(Text), scratch, steps: new StepCounter(), writer: new IFileWriter() });
  const plan = { reason: "memory", partition: 0, factor: 10 };
  const fetched = [];
  const onDisk = [..."abc"].map((key) => {
    // One record with an empty value, the end marker, and room for a checksum.
    const bytes = Uint8Array.of(2, 1, 1, key.charCodeAt(0), 0, 0xff, 0xff, 0, 0, 0, 0);
    fetched.push(new WeakRef(bytes));
    const segment = { label: {}, rawLength: bytes.length, open: () => IFileReader.inMemory(bytes), close() {} };
    return merger.writePass(merger.merge([segment], plan));
  });
  const { queue } = merger.merge(onDisk, plan);

  await nextTurn();
  collectGarbage();
  expect(fetched.map((bytes) => bytes.deref())).toEqual([undefined, undefined, undefined]);
  let keys = "";
  while (queue.next()) keys += String.fromCharCode(queue.record.key.u8[queue.record.keyAt + 1]);
  expect(keys).toBe("abc");
});
