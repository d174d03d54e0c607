import { useEffect, useState } from "react";
import { takeFiles } from "../../core/openFiles";
import { droppedFiles } from "./droppedFiles";

/** Takes files dropped anywhere on the page, and returns whether some are being dragged over it. */
export function useFileDrop(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragenter" | "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) =>
      addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && handle(event), listening);
    const accept = (event: DragEvent) => {
      event.preventDefault();
      setDragging(true);
    };
    // An element that has just come under the pointer gets only the first of these before a drop.
    on("dragenter", accept);
    on("dragover", accept);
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
