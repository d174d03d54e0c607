import type { Tools } from "../tools";
import type * as calls from "./calls";

type Service = typeof calls;

export type Method = keyof Service;
export type RequestOf<M extends Method> = Parameters<Service[M]>[0];
export type ResultOf<M extends Method> = Awaited<ReturnType<Service[M]>>;
export type EventOf<M extends Method> = Parameters<Service[M]>[1] extends Tools<infer Event> ? Event : never;
