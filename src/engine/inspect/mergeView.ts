import { IFileReader } from "../io/ifileReader";
import type { MergePass } from "../io/merger";
import type { PairTypes } from "../io/writable";
import type { MergeInput, MergeView, WrittenPair } from "./frame";
import { pairOf } from "./pairs";

const INPUTS = 10;
/** About this many records are shown over all the inputs. */
const ROWS = 12;

export function mergeView({ facts, queue }: MergePass, types: PairTypes, output: WrittenPair[]): MergeView {
  const winner = queue.heap[0] ?? null;
  const positions = Array.from({ length: Math.min(INPUTS, queue.inputs.length) }, (_, i) => i);
  if (winner !== null && winner >= INPUTS) positions[INPUTS - 1] = winner;
  const ahead = Math.min(5, Math.floor(ROWS / positions.length) - 1);

  const inputs = positions.map((position): MergeInput => {
    const stream = queue.inputs[position];
    const reader = stream instanceof IFileReader ? stream : null;
    const live = queue.heap.includes(position);
    const records = live ? [stream.record, ...(reader?.preview(ahead) ?? [])] : [];
    const taken = (reader?.records ?? 1) - (live ? 1 : 0);
    return { position, label: facts.inputs[position], records: records.map((raw) => pairOf(types, raw)), taken };
  });
  return { facts, inputs, winner, output };
}
