import { defineJob, NullWritable, Text, tokens } from "spillway";

// Address, method, path and status, as in: 192.0.2.1 GET /home 200
function fault(fields: string[]) {
  if (fields.length !== 4) return "Not four fields";
  if (!/^[1-5]\d\d$/.test(fields[3])) return "Bad status";
  if (/\.(css|js|png)$/.test(fields[2])) return "Not a page";
  return null;
}

// With no reducers there is no ring, sort or shuffle: each map
// writes a part file of its own.
export default defineJob({
  mapOutput: { key: Text, value: NullWritable },
  map(offset, line, context) {
    const fields = [...tokens(line)];
    if (fields.length === 0) return;
    const reason = fault(fields);
    context.counter("Lines", reason ?? "Kept").increment();
    if (reason) console.log(`${reason}: ${line}`);
    else context.write(fields.join("\t"), null);
  },
  settings: { "mapreduce.job.reduces": 0 },
});
