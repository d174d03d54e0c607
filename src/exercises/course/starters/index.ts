import type { LanguageId, Program } from "../../../languages/program";
import { typescriptProgram } from "../../../languages/typescript";
import { javaStarter } from "./java";
import { pythonStarter } from "./python";
import type { Sketch } from "./sketch";
import { typescriptStarter } from "./typescript";

export function startersOf(sketch: Sketch): Record<LanguageId, Program> {
  return {
    java: { language: "java", files: [{ name: `${sketch.name}.java`, text: javaStarter(sketch) }] },
    python: { language: "python", files: pythonStarter(sketch) },
    typescript: typescriptProgram(typescriptStarter(sketch)),
  };
}
