import type { Surroundings } from "../../library";

/** A line that has grown this long is passed on without its end. */
const LONGEST_LINE = 2 ** 16;

/** Java prints pieces of lines, and a log takes whole ones. */
export class LinePrinter {
  private unfinished = "";

  constructor(private readonly console: Surroundings["console"]) {}

  readonly print = (text: string): void => {
    const lines = text.split(/\r?\n/);
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop()!;
    for (const line of lines) this.console.log(line);
    if (this.unfinished.length > LONGEST_LINE) this.flush();
  };

  flush(): void {
    if (this.unfinished !== "") this.console.log(this.unfinished);
    this.unfinished = "";
  }
}
