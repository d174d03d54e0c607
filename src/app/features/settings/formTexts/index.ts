import { catalogue } from "../../../../wording/language";
import type en from "./en";

export const formTexts = catalogue<typeof en>(import.meta.glob("./??.ts", { eager: true }));
