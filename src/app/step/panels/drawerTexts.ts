import { defineTexts } from "../../../wording/language";

export const drawerTexts = defineTexts(
  { counters: "Counters", soFar: "the job, as of this step", log: "Log", client: "the client's" },
  { counters: "计数器", soFar: "整个作业，截至这一步", log: "日志", client: "客户端" },
);
