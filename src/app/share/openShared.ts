import { BUILT_IN_JOBS } from "../../jobs/programs";
import { DEFAULT_JOB } from "../../jobs/catalog";
import { defineTexts } from "../../wording/language";
import { dismissNotice, notify, notifyUnknownJob } from "../code/notices";
import { usePreferences } from "../state/preferences";
import { showCode, start, useSession } from "../state/session";
import { usePosition } from "../step/cursor";
import { goToAnchor } from "../step/navigation";
import { type Bundle, unpackBundle } from "./bundle";
import { fromFragment } from "./fragment";
import { LinkError } from "./linkProblem";
import { SharedRun } from "./sharedRun";
import { hold } from "./trust";

type Carrier = "link" | "file";

const texts = defineTexts(
  {
    damaged: (carrier: Carrier) =>
      `This ${carrier} is damaged or cut short, so it cannot be opened. Ask for it to be sent again.`,
    oversized: () => "This link holds more than a link may, so it was not opened. Ask for the run as a file.",
    newer: (carrier: Carrier) =>
      `This ${carrier} was made by a newer Spillway. Reload the page to update it, then try again.`,
  },
  {
    damaged: (carrier) => `这个${carrier === "link" ? "链接" : "文件"}已损坏或不完整，无法打开。请让对方重新发送。`,
    oversized: () => "这个链接的内容超过了上限，没有打开。请让对方改用文件分享。",
    newer: (carrier) =>
      `这个${carrier === "link" ? "链接" : "文件"}来自更新版本的 Spillway。请刷新页面完成更新后再试。`,
  },
);

/** Resolves to whether the link could be opened. If not, the user has been told why. */
export function openSharedLink(fragment: string): Promise<boolean> {
  return open(fromFragment(fragment), "link");
}

export function openSharedFile(file: Blob): Promise<boolean> {
  return open(file, "file");
}

async function open(payload: Blob | Promise<Blob>, carrier: Carrier): Promise<boolean> {
  let bundle: Bundle<SharedRun>;
  try {
    bundle = await unpackBundle(await payload, SharedRun);
  } catch (error) {
    const problem = error instanceof LinkError ? error.problem : "damaged";
    notify((language) => texts[language][problem](carrier));
    return false;
  }
  const { job, source, settings, scaled, language, detail, step } = bundle.content;
  const files = bundle.files.length > 0 ? bundle.files : null;
  const known = BUILT_IN_JOBS.includes(job);
  if (!known && (source === null || files === null)) {
    notifyUnknownJob(job);
    return false;
  }
  dismissNotice();
  usePreferences.setState({ language, detail });
  const setup = { job: known ? job : DEFAULT_JOB, source, files, settings, scaled };
  if (source !== null) {
    // The step belongs to the setup that was sent, which the user may change while the code waits.
    hold(source, () => {
      const now = useSession.getState().setup;
      void runTo(now.files === files && now.settings === settings && now.scaled === scaled ? step : null);
    });
    showCode(setup);
    usePosition.setState({ position: null });
  } else {
    useSession.setState({ setup });
    void runTo(step);
  }
  return true;
}

async function runTo(step: SharedRun["step"]): Promise<void> {
  useSession.setState({ tab: "step" });
  let run = await start();
  const plan = run?.jobs[0]?.plan;
  if (!run || !plan || !step) return;
  const drifted = Object.entries(step.resolved).filter(([key, value]) => plan.settings[key] !== value);
  if (drifted.length > 0) run = await start({ settings: { ...run.setup.settings, ...Object.fromEntries(drifted) } });
  if (run) await goToAnchor(step.anchor);
}
