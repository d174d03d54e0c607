import { prepareInput } from "./prepareInput";

export const inputService = { prepareInput };
