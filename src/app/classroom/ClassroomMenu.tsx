import { lazy, Suspense, useEffect, useState } from "react";
import { defineTexts } from "../../wording/language";
import { useTexts } from "../state/preferences";
import { pause } from "../step/playback";
import { Menu } from "../ui/Menu";
import { fillScreen, setPresenting, usePresenting } from "./modes";
import { storeForOffline, useOffline } from "./offline";
import "./menu.css";

const Presenting = lazy(() => import("./Presenting"));
const DIALOGS = { picture: lazy(() => import("./PictureDialog")), embed: lazy(() => import("./EmbedDialog")) };

const texts = defineTexts(
  {
    menu: "Teach",
    present: "Present in large type",
    fill: "Full screen",
    picture: "Save a picture…",
    embed: "Embed in a page…",
    offline: "This browser can now open Spillway offline.",
  },
  {
    menu: "教学",
    present: "大字演示",
    fill: "全屏",
    picture: "保存为图片…",
    embed: "嵌入网页…",
    offline: "这个浏览器现在可以离线打开 Spillway。",
  },
);

export function ClassroomMenu() {
  const text = useTexts(texts);
  const presenting = usePresenting((state) => state.on);
  const offline = useOffline((state) => state.ready);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const Dialog = dialog && DIALOGS[dialog];
  useEffect(() => storeForOffline(), []);
  function present() {
    // Left on the menu's button, Space would open the menu rather than play.
    (document.activeElement as HTMLElement | null)?.blur();
    fillScreen();
    setPresenting(true);
  }
  return (
    <>
      <Menu label={text.menu}>
        {(close) => (
          <div className="classroom-menu">
            {!(presenting && document.fullscreenElement) && (
              <button onClick={() => (close(), present())}>{presenting ? text.fill : text.present}</button>
            )}
            {(["picture", "embed"] as const).map((id) => (
              <button key={id} aria-haspopup="dialog" onClick={() => (close(), pause(), setDialog(id))}>
                {text[id]}
              </button>
            ))}
            {offline && <p className="muted">{text.offline}</p>}
          </div>
        )}
      </Menu>
      <Suspense>{presenting && <Presenting />}</Suspense>
      <Suspense>{Dialog && <Dialog onClose={() => setDialog(null)} />}</Suspense>
    </>
  );
}
