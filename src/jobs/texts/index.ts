import { catalogue } from "../../wording/language";
import type en from "./en";

/** What each gallery job teaches. */
export const jobTexts = catalogue<typeof en>(import.meta.glob("./??.ts", { eager: true }));
