import { lazy, Suspense, useState } from "react";
import { defineTexts } from "../../wording/language";
import { useTexts } from "../state/preferences";

const ShareDialog = lazy(() => import("./ShareDialog"));
const texts = defineTexts("Share", "分享");

export function ShareButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className="button quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {useTexts(texts)}
      </button>
      <Suspense>{open && <ShareDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
