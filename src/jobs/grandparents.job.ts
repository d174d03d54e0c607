import { defineJob, struct, table, Text } from "spillway";

const Family = table({ child: Text, parent: Text });
const Relative = struct({ is: Text, name: Text });

// A table joined with itself: each person gathers their children and
// their parents.
export default defineJob({
  mapOutput: { key: Text, value: Relative },
  map(offset, line, context) {
    const row = Family.row(line);
    if (!row) return;
    context.write(row.parent, { is: "child", name: row.child });
    context.write(row.child, { is: "parent", name: row.parent });
  },
  reduce(person, relatives, context) {
    const children: string[] = [];
    const parents: string[] = [];
    // Keep the name, not the object: the next value overwrites it.
    for (const { is, name } of relatives) {
      (is === "child" ? children : parents).push(name);
    }
    parents.sort();
    for (const child of children.sort()) {
      for (const parent of parents) context.write(child, parent);
    }
  },
});
