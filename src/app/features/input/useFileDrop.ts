import { useEffect, useState } from "react";
import { takeFiles } from "../../core/openFiles";
import { droppedFiles } from "./droppedFiles";

/** Takes files dropped anywhere on the page, and returns whether some are being dragged over it. */
export function useFileDrop(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) =>
      addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && handle(event), listening);
    on("dragover", (event) => {
      event.preventDefault();
      setDragging(true);
    });
    on("dragleave", (event) => setDragging(event.relatedTarget !== null));
    on("drop", (event) => {
      event.preventDefault();
      setDragging(false);
      void droppedFiles(event.dataTransfer!).then(takeFiles);
    });
    return () => listening.abort();
  }, []);
  return dragging;
}
