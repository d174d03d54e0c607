import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { Icon } from "./Icon";
import { placeNear } from "./placeNear";
import "./ui.css";

interface MenuProps {
  label: ReactNode;
  /** Names the menu where its label is a value. */
  name?: string;
  small?: boolean;
  /** Fetches the code of its content, whose size decides where the menu goes. */
  load?(): Promise<void>;
  children(close: () => void): ReactNode;
}

/** A button that opens a popover. The browser closes it on Escape or on a click outside. */
export function Menu({ label, name, small, load, children }: MenuProps) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const popover = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!open) return;
    void placeNear(popover.current!, button.current!, load?.());
    // Safari on iOS 17 closes a popover on a tap outside only if something is listening for that tap.
    const listening = new AbortController();
    document.body.addEventListener("pointerdown", () => {}, listening);
    return () => listening.abort();
  }, [open, load]);
  return (
    <>
      <button ref={button} className={`button menu-button ${small ? "small" : ""}`} popoverTarget={id}>
        {name && name !== label && <span className="visually-hidden">{name}: </span>}
        <span className="truncate">{label}</span>
        <Icon name="down" />
      </button>
      <div
        ref={popover}
        id={id}
        popover="auto"
        className="popover"
        onToggle={(event) => event.target === popover.current && setOpen(event.newState === "open")}
      >
        {open && children(() => document.getElementById(id)?.hidePopover())}
      </div>
    </>
  );
}
