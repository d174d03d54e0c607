import { declare, JavaObject, lambda, Unsupported } from "../../core";
import { Predicate } from "../base/functions";
import { textOf, type Characters } from "../base/interfaces";
import { remembering } from "../base/remembering";
import { Stream } from "../streams/Stream";
import { compiled, CompiledPattern } from "./CompiledPattern";
import * as flags from "./flags";
import { Matcher } from "./Matcher";
import { quotePattern } from "./translate";

const CANON_EQ = 128;

const compiledWithFlags = remembering((key) => new CompiledPattern(key.slice(1), key.charCodeAt(0)));

export class Pattern extends JavaObject {
  static override java = declare(
    this,
    `final class java.util.regex.Pattern implements Serializable
      static final int UNIX_LINES, CASE_INSENSITIVE, COMMENTS, MULTILINE, LITERAL, DOTALL, UNICODE_CASE, UNICODE_CHARACTER_CLASS
      static Pattern compile(String pattern)
      static Pattern compile(String pattern, int flags)
      static boolean matches(String pattern, CharSequence text)
      static String quote(String text)
      Matcher matcher(CharSequence text)
      String[] split(CharSequence text)
      String[] split(CharSequence text, int limit)
      Stream<String> splitAsStream(CharSequence text)
      Predicate<String> asPredicate()
      Predicate<String> asMatchPredicate()
      String pattern() as toString
      int flags()`,
  );
  static readonly UNIX_LINES = flags.UNIX_LINES;
  static readonly CASE_INSENSITIVE = flags.CASE_INSENSITIVE;
  static readonly COMMENTS = flags.COMMENTS;
  static readonly MULTILINE = flags.MULTILINE;
  static readonly LITERAL = flags.LITERAL;
  static readonly DOTALL = flags.DOTALL;
  static readonly UNICODE_CASE = flags.UNICODE_CASE;
  static readonly UNICODE_CHARACTER_CLASS = flags.UNICODE_CHARACTER_CLASS;

  static matches = (pattern: string, text: Characters) => compiled(pattern).matches(textOf(text));
  static quote = quotePattern;

  static compile(pattern: string, given = 0): Pattern {
    if (given & CANON_EQ) throw new Unsupported("Pattern.CANON_EQ");
    const all = given & flags.UNICODE_CHARACTER_CLASS ? given | flags.UNICODE_CASE : given;
    return new Pattern(all ? compiledWithFlags(String.fromCharCode(all) + textOf(pattern)) : compiled(pattern));
  }

  constructor(readonly compiled: CompiledPattern) {
    super();
  }

  matcher(text: Characters): Matcher {
    return new Matcher(this.compiled, textOf(text));
  }

  split(text: Characters, limit = 0): string[] {
    return this.compiled.split(textOf(text), limit);
  }

  splitAsStream(text: Characters): Stream<string> {
    return new Stream(this.split(text));
  }

  asPredicate(): unknown {
    return lambda(Predicate, "test", (text) => this.matcher(text as string).find());
  }

  asMatchPredicate(): unknown {
    return lambda(Predicate, "test", (text) => this.matcher(text as string).matches());
  }

  flags(): number {
    return this.compiled.flags;
  }

  override toString(): string {
    return this.compiled.pattern;
  }
}
