import { declare, IllegalArgumentException, Unsupported } from "../../core";
import { remembering } from "../base/remembering";
import { BadPattern, UnsupportedPattern } from "./PatternReader";
import { translate, type Translation } from "./translate";

export class PatternSyntaxException extends IllegalArgumentException {
  static override java = declare(
    this,
    `class java.util.regex.PatternSyntaxException extends IllegalArgumentException
      PatternSyntaxException(String description, String pattern, int index)
      String getDescription()
      String getPattern()
      int getIndex()`,
  );

  constructor(
    private readonly description: string,
    private readonly pattern: string,
    private readonly index: number,
  ) {
    const caret = index >= 0 && index < pattern.length ? `\n${pattern.slice(0, index).replace(/[^\t]/g, " ")}^` : "";
    super(`${description}${index >= 0 ? ` near index ${index}` : ""}\n${pattern}${caret}`);
  }

  getDescription(): string {
    return this.description;
  }

  getPattern(): string {
    return this.pattern;
  }

  getIndex(): number {
    return this.index;
  }
}

type Mode = "find" | "prefix" | "whole";

const isInsidePair = (text: string, at: number) =>
  (text.charCodeAt(at) & 0xfc00) === 0xdc00 && (text.charCodeAt(at - 1) & 0xfc00) === 0xd800;

/** A Java pattern as RegExps. */
export class CompiledPattern {
  readonly translation: Translation;
  /** What it matches, if that is always the same text. */
  readonly literal: string | null;
  private readonly regExps = new Map<string, RegExp>();
  private readonly finder: RegExp;
  /** JavaScript's `split` differs from Java's only over groups and empty matches. */
  private readonly splitsAlike: boolean;

  constructor(
    readonly pattern: string,
    readonly flags: number,
  ) {
    try {
      this.translation = translate(pattern, flags);
    } catch (error) {
      if (error instanceof BadPattern) throw new PatternSyntaxException(error.description, pattern, error.index);
      throw error instanceof UnsupportedPattern ? this.unsupported(error.feature) : error;
    }
    const { source, canBeEmpty } = this.translation;
    this.finder = new RegExp(source, "gu");
    this.splitsAlike = !canBeEmpty && !/\((?!\?)/.test(source);
    const isLiteral = /^(?:[a-zA-Z]|\\u\{(?!d[89a-f]..\})\w+\})+$/.test(source);
    this.literal = isLiteral
      ? source.replace(/\\u\{(\w+)\}/g, (_, hex) => String.fromCodePoint(parseInt(hex, 16)))
      : null;
  }

  unsupported(feature: string): Unsupported {
    return new Unsupported(`${feature} in the pattern ${this.pattern}`);
  }

  /** @param withPlaces Whether to find out where each group is, which is slower. */
  exec(text: string, from: number, mode: Mode, withPlaces = false): RegExpExecArray | null {
    if (from > 0 && isInsidePair(text, from)) {
      // After an empty match Java steps into the middle of an emoji, where a RegExp would step back.
      const broken = `${text.slice(0, from - 1)}\ufffd${text.slice(from)}`;
      return this.exec(broken, from, mode, withPlaces);
    }
    const regExp = mode === "find" && !withPlaces ? this.finder : this.regExp(mode, withPlaces);
    regExp.lastIndex = from;
    return regExp.exec(text);
  }

  matches(text: string): boolean {
    const regExp = this.regExp("whole", false);
    regExp.lastIndex = 0;
    return regExp.test(text);
  }

  private regExp(mode: Mode, withPlaces: boolean): RegExp {
    const key = withPlaces ? `${mode} with places` : mode;
    let regExp = this.regExps.get(key);
    if (!regExp) {
      const source = `(?:${this.translation.source})${mode === "whole" ? "$" : ""}`;
      regExp = new RegExp(source, `u${mode === "find" ? "g" : "y"}${withPlaces ? "d" : ""}`);
      this.regExps.set(key, regExp);
    }
    return regExp;
  }

  split(text: string, limit: number): string[] {
    const isQuick = this.literal === null && this.splitsAlike && limit <= 0;
    const parts = isQuick ? text.split(this.finder) : this.cut(text, limit);
    if (limit === 0 && text !== "") while (parts[parts.length - 1] === "") parts.pop();
    return parts;
  }

  private cut(text: string, limit: number): string[] {
    const parts: string[] = [];
    const { literal } = this;
    let start = 0;
    if (literal !== null) {
      for (
        let at;
        parts.length + 1 !== limit && (at = text.indexOf(literal, start)) >= 0;
        start = at + literal.length
      ) {
        parts.push(text.slice(start, at));
      }
    } else {
      for (let from = 0, match; parts.length + 1 !== limit && (match = this.exec(text, from, "find"));) {
        const end = match.index + match[0].length;
        if (end > 0) parts.push(text.slice(start, match.index));
        start = end;
        from = end === match.index ? end + 1 : end;
      }
    }
    parts.push(text.slice(start));
    return parts;
  }

  /** Every match replaced with the same text, or null if that needs a Matcher. */
  replaceSimply(text: string, replacement: string): string | null {
    const { canBeEmpty } = this.translation;
    return canBeEmpty || replacement.includes("$") || replacement.includes("\\")
      ? null
      : text.replace(this.finder, replacement);
  }
}

export const compiled = remembering((pattern) => new CompiledPattern(pattern, 0));
