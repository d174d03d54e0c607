import { pool, run } from "../harness";

export const engine = { pool, run: ({ job, source, files, settings }) => run(source ?? job, files, settings) };
