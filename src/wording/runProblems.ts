import type { RunProblem } from "../runtime/problems";
import type { Wording } from "./jobProblems";
import { defineTexts } from "./language";

export const runProblems = defineTexts<Wording<RunProblem>>(
  {
    damagedArchive: ({ file }) => `${file} is damaged or cut short, so it cannot be unpacked. Get a fresh copy of it.`,
    fileChanged: ({ file }) => `${file} was changed or removed while it was being read. Choose it again.`,
    diskFull: () => "There is no room left for temporary files. Free some disk space and run the job again.",
    replayDiverged: () =>
      "This task did something else when it was run again, so its steps cannot be shown. " +
      "A job must depend only on its input and settings.",
    workerCrashed: ({ message }) => `A worker stopped unexpectedly (${message}). Run the job again.`,
  },
  {
    damagedArchive: ({ file }) => `${file} 已损坏或不完整，无法解压。请重新获取这个文件。`,
    fileChanged: ({ file }) => `${file} 在读取过程中被修改或删除了。请重新选择它。`,
    diskFull: () => "没有空间存放临时文件了。请腾出一些磁盘空间，再重新运行作业。",
    replayDiverged: () => "这个任务重放时的行为与第一次不同，因此无法显示它的步骤。作业只能依赖自己的输入和设置。",
    workerCrashed: ({ message }) => `一个工作线程意外停止了（${message}）。请重新运行作业。`,
  },
);
