import { around } from "./box";

const TOKENS =
  /(\/\/.*)|("[^"]*"|`[^`]*`)|\b(\d+)\b|\b(const|let|for|of|if|else|while|return|function|class|new|import|from|export|default|break|continue|type)\b/g;
const TOKEN_CLASSES = ["comment", "string", "number", "keyword"];

export const CODE_LINE = 18;

function highlight(line: string) {
  const pieces = [];
  let done = 0;
  for (const match of line.matchAll(TOKENS)) {
    const kind = TOKEN_CLASSES[match.slice(1).findIndex(Boolean)];
    pieces.push(
      line.slice(done, match.index),
      <span key={match.index} className={kind}>
        {match[0]}
      </span>,
    );
    done = match.index + match[0].length;
  }
  return [...pieces, line.slice(done)];
}

const indentOf = (line: string) => line.search(/\S|$/);

/** The lines, from 0 and half-open, of each function in the file that could be this part of a job. */
function findFunctions(lines: string[], part: string): [number, number][] {
  const names = lines.flatMap((line) => new RegExp(`\\b${part}:\\s*(\\w+),?\\s*$`).exec(line)?.[1] ?? []);
  const pattern = new RegExp(`^\\s*(?:function |const )?(?:${[part, ...names].join("|")})\\s*(?:\\(|[:=].*=>)`);
  return lines.flatMap((line, first): [number, number][] => {
    if (!pattern.test(line)) return [];
    const last = lines.findIndex(
      (other, i) => i >= first && indentOf(other) <= indentOf(line) && /\S/.test(other) && !/[{(]\s*$/.test(other),
    );
    return [[first, last < 0 ? lines.length : last + 1]];
  });
}

interface CodeProps {
  source: string;
  /** The function to show. Without one, the whole file. */
  part?: "map" | "reduce";
  /** The running line, from 1. */
  line?: number | null;
  rows: number;
  /** The job's position in its chain, to tell whose function is meant before any line of it has run. */
  stage?: number;
}

export function Code({ source, part, line = null, rows, stage = 0 }: CodeProps) {
  const lines = source.trimEnd().split(/\r?\n/);
  const found = part ? findFunctions(lines, part) : [];
  const range = line === null ? (found[stage] ?? found[0]) : found.find(([first, end]) => first < line && line <= end);
  const [first, end] = range ?? [0, lines.length];
  const numbers = Array.from({ length: end - first }, (_, i) => first + i);
  const shown = around(numbers, line === null ? 0 : line - 1 - first, rows);
  const indent = Math.min(...shown.filter((i) => /\S/.test(lines[i])).map((i) => indentOf(lines[i])));
  return (
    <pre className="code" lang="en">
      {shown.map((i) => (
        <span key={i} className="code-line" aria-current={i + 1 === line ? "step" : undefined} title={lines[i].trim()}>
          {highlight(
            lines[i]
              .slice(indent)
              .replace(/(?<=[(,] ?\w+): [\w<>[\]]+(?:, \w+>)?/g, (type) => (i === first && part ? "" : type)),
          )}
          {"\n"}
        </span>
      ))}
    </pre>
  );
}
