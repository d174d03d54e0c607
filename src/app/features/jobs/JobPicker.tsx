import { catalogEntry } from "../../../jobs/catalog";
import { jobTitles } from "../../../jobs/titles";
import { useWorkspace } from "../../core/state/store";
import { useTexts } from "../../ui/language";
import { Menu } from "../../ui/Menu";
import { onDemand } from "../../ui/onDemand";
import { texts } from "./texts";
import "./jobPicker.css";

const JobChoices = onDemand(async () => (await import("./JobChoices")).JobChoices);

export function JobPicker() {
  const text = useTexts(texts);
  const titles = useTexts(jobTitles);
  const job = useWorkspace(({ setup }) => setup.job);
  const entry = catalogEntry(job.example);
  const title = entry ? titles[entry.name] : job.example;
  return (
    <Menu load={JobChoices.load} label={text.job(job.name ?? (job.program ? text.edited(title) : title))}>
      {(close) => <JobChoices close={close} />}
    </Menu>
  );
}
