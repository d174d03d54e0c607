import { catalogue } from "../../../../wording/language";
import type en from "./en";

export const noteTexts = catalogue<typeof en>(import.meta.glob("./??.ts", { eager: true }));
