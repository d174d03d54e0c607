import { prepareFiles } from "./prepareFiles";
import { previewDecodings } from "./transcode";

export const inputService = { prepareFiles, previewDecodings };
