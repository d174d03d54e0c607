import { useEffect, useState } from "react";
import { currentWorkspace } from "../../core/state/store";
import { jobName } from "../../core/workspace/workspace";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { saveFile } from "../../ui/saveFile";
import { type Picture, takePicture, toPng } from "./picture/takePicture";
import { toolTexts } from "./toolTexts";
import "./dialogs.css";

interface View {
  element: HTMLElement;
  name: string;
  /** For the file's name. */
  id: string;
}

function viewsOnScreen(screen: string): View[] {
  const page = document.getElementById("page")!;
  const found = [...page.querySelectorAll<HTMLElement>(".card[aria-label], .picture, .step-bar-telling > section")];
  const views = found.map((element) => {
    // A chart's label goes on to describe it.
    const name = element.ariaLabel!.split(": ")[0];
    return { element, name, id: element.dataset.panel ?? name.toLowerCase() };
  });
  return [{ element: page, name: screen, id: "screen" }, ...views.filter(({ element }) => element.offsetWidth > 0)];
}

export default function PictureDialog({ onClose }: { onClose(): void }) {
  const text = useTexts(toolTexts).picture;
  const [views] = useState(() => viewsOnScreen(text.screen));
  const [view, setView] = useState(views[0]);
  const [taken, setTaken] = useState<{ view: View; picture: Picture } | "failed" | null>(null);
  useEffect(() => {
    takePicture(view.element, view.name).then(
      (picture) => setTaken({ view, picture }),
      () => setTaken("failed"),
    );
  }, [view]);
  const shown = taken === "failed" ? null : taken;

  async function save(format: "svg" | "png", picture: Picture) {
    const name = `${jobName(currentWorkspace().setup.job)}-${view.id.replace(/[^\p{L}\p{N}]+/gu, "-")}.${format}`;
    saveFile(name, format === "svg" ? new Blob([picture.svg]) : await toPng(picture));
  }

  return (
    <Dialog title={text.title} className="classroom-dialog" onClose={onClose}>
      <fieldset>
        <legend>{text.view}</legend>
        {views.map((option, i) => (
          <label key={i}>
            <input type="radio" name="view" checked={option === view} onChange={() => setView(option)} />
            {option.name}
          </label>
        ))}
      </fieldset>
      {shown ? (
        <img className="picture-preview" src={shown.picture.address} alt={text.preview(shown.view.name)} />
      ) : (
        <p className="picture-preview" role="alert">
          {taken && text.failed}
        </p>
      )}
      <div className="dialog-row">
        <p className="muted">{text.note}</p>
        {(["svg", "png"] as const).map((format) => (
          <button
            key={format}
            className="button primary"
            disabled={shown?.view !== view}
            onClick={() => void save(format, shown!.picture).catch(() => setTaken("failed"))}
          >
            <Icon name="download" /> {text.save(format.toUpperCase())}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
