import { formatBytes } from "../../../wording/numbers";
import { useConfigInEffect } from "../../core/run/inEffect";
import { useSession } from "../../core/run/session";
import { useWorkspace } from "../../core/state/store";
import { showsWholeJob } from "../../core/workspace/workspace";
import { useTexts } from "../../ui/language";
import { Menu } from "../../ui/Menu";
import { onDemand } from "../../ui/onDemand";
import { texts } from "./texts";

const SettingsForm = onDemand(async () => (await import("./SettingsForm")).SettingsForm);

export function SettingsMenu() {
  const text = useTexts(texts);
  const config = useConfigInEffect();
  const hasCombiner = useSession(({ run }) => run?.jobs[0]?.plan.hasCombiner);
  const label = config
    ? text.summary(formatBytes(config.ringBytes), config.reducers, hasCombiner ? config.combiner : null)
    : text.settings;
  // Beside the whole job, a buffer's size would come before anything has explained it.
  const brief = useWorkspace(({ view }) => view.tab === "step" && showsWholeJob(view));
  const briefLabel = (
    <>
      <span aria-hidden="true">{text.settings}</span>
      <span className="visually-hidden">{label}</span>
    </>
  );
  return (
    <Menu load={SettingsForm.load} label={brief && config ? briefLabel : label} name={text.settings}>
      {() => <SettingsForm />}
    </Menu>
  );
}
