import { plural } from "../../../../wording/numbers";

export default {
  settings: "Settings",
  summary: (buffer: string, reducers: number, combiner: boolean | null) =>
    reducers === 0
      ? "No reducers"
      : `${buffer} buffer · ${plural(reducers, "reducer")}${combiner === null ? "" : ` · combiner ${combiner ? "on" : "off"}`}`,
};
