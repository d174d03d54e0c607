import type { Surroundings } from "../../library";

/** A line that has grown this long is passed on without its end. */
const LONGEST_LINE = 2 ** 16;

/** Java prints pieces of lines, and a log takes whole ones. */
export class LinePrinter {
  private unfinished = "";

  constructor(private readonly console: Surroundings["console"]) {}

  readonly print = (text: string): void => {
    let start = 0;
    for (let end; (end = text.indexOf("\n", start)) >= 0; start = end + 1) {
      this.console.log(this.unfinished + text.slice(start, end > start && text[end - 1] === "\r" ? end - 1 : end));
      this.unfinished = "";
    }
    this.unfinished += text.slice(start);
    if (this.unfinished.length > LONGEST_LINE) this.flush();
  };

  flush(): void {
    if (this.unfinished !== "") this.console.log(this.unfinished);
    this.unfinished = "";
  }
}
