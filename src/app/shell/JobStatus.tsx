import { isHidden } from "../../runtime/input/names";
import type { UserFile } from "../../runtime/run";
import { describeProblem } from "../../wording/failure";
import { defineTexts } from "../../wording/language";
import { formatBytes, formatCount, formatPercent, formatSeconds } from "../../wording/numbers";
import { useIsHeld } from "../share/trust";
import { useLanguage, useTexts } from "../state/preferences";
import { cancel, useSession } from "../state/session";

const texts = defineTexts(
  {
    status: "Job status",
    example: "the example",
    folder: "an empty folder",
    several: (first: string, others: number) => `${first} and ${formatCount(others)} more`,
    running: (input: string) => `Running on ${input}`,
    succeeded: (input: string, time: string) => `Succeeded on ${input} in ${time}`,
    failed: (input: string, reason: string) => `Failed on ${input}: ${reason}`,
    cancelled: (input: string) => `Cancelled on ${input}`,
    changed: (input: string) => `Press Run to use the new settings on ${input}`,
    held: "Not run: the code is waiting for you to accept it",
    opening: "Opening the files",
    progress: "Progress",
    cancel: "Cancel",
  },
  {
    status: "作业状态",
    example: "示例",
    folder: "空文件夹",
    several: (first, others) => `${first} 等 ${formatCount(others + 1)} 个文件`,
    running: (input) => `正在处理 ${input}`,
    succeeded: (input, time) => `成功：${input}，用时 ${time}`,
    failed: (input, reason) => `失败：${input}：${reason}`,
    cancelled: (input) => `已取消：${input}`,
    changed: (input) => `点击“运行”，用新设置处理 ${input}`,
    held: "尚未运行：代码正在等你确认",
    opening: "正在打开文件",
    progress: "进度",
    cancel: "取消",
  },
);

export function JobStatus() {
  const text = useTexts(texts);
  const language = useLanguage();
  const { status, run, setup } = useSession();
  const held = useIsHeld(setup.source);

  function describe(files: UserFile[] | null): string {
    if (!files?.length) return setup.files ? text.folder : text.example;
    const read = files.filter(({ name }) => !isHidden(name));
    const { name } = read[0] ?? files[0];
    const names = read.length > 1 ? text.several(name, read.length - 1) : name;
    return `${names} (${formatBytes(read.reduce((sum, { data }) => sum + data.size, 0))})`;
  }

  const finished = status.phase === "finished" ? run : null;
  let message = status.phase === "finished" ? "" : text[status.phase](describe(setup.files));
  if (held) message = text.held;
  else if (finished?.failure) {
    const { problem, task } = finished.failure;
    const where = task && problem.code.startsWith("endless") ? ` (${task.type} ${task.index})` : "";
    message = text.failed(describe(finished.files) + where, describeProblem(problem, language));
  } else if (finished) message = text.succeeded(describe(finished.files), formatSeconds(finished.milliseconds));

  const progress = status.phase === "running" ? status.progress : null;
  return (
    <div className="job-status" data-failed={Boolean(finished?.failure)}>
      <p role="status" aria-label={text.status} className="truncate" title={message}>
        {message}
      </p>
      {status.phase === "running" && (setup.files || setup.source !== null) && (
        <>
          <span className="muted">
            {progress ? `map ${formatPercent(progress.map)} reduce ${formatPercent(progress.reduce)}` : text.opening}
          </span>
          <progress
            aria-label={text.progress}
            value={progress ? 0.8 * progress.map + 0.2 * progress.reduce : undefined}
          />
          <button className="button small" onClick={cancel}>
            {text.cancel}
          </button>
        </>
      )}
    </div>
  );
}
