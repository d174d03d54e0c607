import { catalogue } from "../../../../wording/language";
import type en from "./en";

export const dialogTexts = catalogue<typeof en>(import.meta.glob("./??.ts", { eager: true }));
