import type { Parser } from "htmlparser2";

/** The part of an array that the parser uses for what is open, innermost first. Each call takes constant time. */
class Nesting<Name> {
  private readonly outermostFirst: Name[] = [];
  private readonly depths = new Map<Name, number[]>();

  constructor(innermostFirst: Name[]) {
    for (const name of innermostFirst.toReversed()) this.unshift(name);
  }

  get length(): number {
    return this.outermostFirst.length;
  }

  /** The parser asks for the others only at the end of the page, which then closes with no names. */
  get 0(): Name | undefined {
    return this.outermostFirst.at(-1);
  }

  unshift(name: Name): void {
    if (!this.depths.has(name)) this.depths.set(name, []);
    this.depths.get(name)!.push(this.outermostFirst.push(name));
  }

  shift(): Name | undefined {
    this.depths.get(this[0]!)?.pop();
    return this.outermostFirst.pop();
  }

  indexOf(name: Name): number {
    const depth = this.depths.get(name)?.at(-1);
    return depth === undefined ? -1 : this.length - depth;
  }

  includes(name: Name): boolean {
    return this.indexOf(name) >= 0;
  }
}

/** With its own private arrays, a tag costs the parser time for each open element, and many pages never close theirs. */
export function withQuickNesting(parser: Parser): Parser {
  const { stack, foreignContext } = parser as unknown as Record<string, unknown[]>;
  return Object.assign(parser, { stack: new Nesting(stack), foreignContext: new Nesting(foreignContext) } as object);
}
