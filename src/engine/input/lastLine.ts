import { NO_BYTES } from "../io/bytes";

/**
 * The line that a reader handed out last, and where the UTF-8 that it was decoded from lies. Those bytes never
 * change. A line is a slice of a larger string, whose characters cost several times as much to read as bytes do.
 */
export const lastLine = { text: "", bytes: NO_BYTES, at: 0, length: 0 };
