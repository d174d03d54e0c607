// A student's side: the homeworks that they have been given, and who they are.
import { create } from "zustand";
import { FileError, parseFile } from "../../../exercises/homework/files";
import type { Answer, StudentsCopy } from "../../../exercises/homework/homework";
import { decodePayload } from "../links/fragment";
import { Shelf } from "../storage/shelf";
import { discard, keep } from "./vault";

type Student = Pick<Answer, "name" | "number">;

const titles = new Shelf<string>("localStorage", "spillway.homework.received.");
const students = new Shelf<Student>("localStorage", "spillway.homework.student");

export const useReceived = create(() => readReceived());

function readReceived() {
  return { received: titles.keys().map((id) => ({ id, title: titles.get(id) ?? "" })) };
}

export async function receive(homework: StudentsCopy): Promise<void> {
  titles.put(homework.id, homework.title);
  useReceived.setState(readReceived());
  await keep(homework.id, "students", homework);
}

/** Throws a `LinkError` or a `FileError`. */
export async function readLink(payload: string): Promise<StudentsCopy> {
  const file = parseFile(await (await decodePayload(payload)).text());
  if (file.kind !== "students") throw new FileError("damaged");
  return file.content;
}

/** The work on it stays, and is there if it is opened again. */
export async function forgetReceived(id: string): Promise<void> {
  titles.remove(id);
  useReceived.setState(readReceived());
  await discard(id, (part) => part === "students");
}

export function lastStudent(): Student {
  return students.get("") ?? { name: "", number: "" };
}

export function rememberStudent(student: Student): void {
  students.put("", student);
}
