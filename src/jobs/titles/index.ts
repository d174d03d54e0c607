import { catalogue } from "../../wording/language";
import type en from "./en";

export type GalleryJob = keyof typeof en;

export const jobTitles = catalogue<typeof en>(import.meta.glob("./??.ts", { eager: true }));
