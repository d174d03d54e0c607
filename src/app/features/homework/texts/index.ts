import { catalogue } from "../../../../wording/language";
import type en from "./en";

export const texts = catalogue<typeof en>(import.meta.glob("./??.ts", { eager: true }));
