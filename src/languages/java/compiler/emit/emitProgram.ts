import type { JavaCode } from "../../core";
import type { Class } from "../model/ir";
import { ancestorsOf } from "../model/substitution";
import { isStatic, superclassOf, type ClassSymbol } from "../model/types";
import { emitClass, emitDefinition } from "./classes";
import type { Program } from "./Emitter";
import { emitExpression } from "./expressions";
import { Names } from "./Names";
import { emitConstant } from "./operators";
import { Places } from "./Places";
import { emitStatements } from "./statements";
import { StringOrigins } from "./StringOrigins";

/** Every class becomes a JavaScript class at the top level, after its supertypes. */
export function emitProgram(checked: Class[], stringClass: ClassSymbol, lineOf: Program["lineOf"]): JavaCode {
  const classes = checked.toSorted((a, b) => ancestorsOf(a.symbol).size - ancestorsOf(b.symbol).size);
  const withInitializers = new Set(
    classes.filter((each) => each.staticInitializer.length > 0).map((each) => each.symbol),
  );
  const statics = classes.flatMap(({ fields }) => fields.filter(isStatic));
  const lambdas = new Map<Class, number>();
  const program: Program = {
    names: new Names(),
    places: new Places(),
    strings: new StringOrigins(classes),
    operations: new Set(["StringIdentity"]),
    staticUses: new Map(statics.map((field) => [field, { readers: new Map(), writers: new Map() }])),
    stringClass,
    mayHaveLink: new Set(
      classes.flatMap(({ symbol }) => (symbol.local || symbol.hasOuterInstance ? [...ancestorsOf(symbol)] : [])),
    ),
    needsInitializing: (symbol) =>
      withInitializers.has(symbol) || (!symbol.library && program.needsInitializing(superclassOf(symbol)!)),
    lineOf,
    nextLambda: (owner) => lambdas.set(owner, (lambdas.get(owner) ?? -1) + 1).get(owner)!,
    expression: emitExpression,
    statements: emitStatements,
  };
  for (const { symbol } of classes) program.names.ofClass(symbol);
  const body = [
    ...classes.map((each) => emitClass(each, program)),
    ...classes.map((each) => emitDefinition(each, program)),
  ];

  const imports = [...program.names.classes].filter(([symbol]) => symbol.library);
  const head = [
    `const { ${[...program.operations].map((name) => `${name}: $${name}`).join(", ")} } = $;\n`,
    ...imports.map(([symbol, name]) => `const ${name} = $library("${symbol.name}");\n`),
    "let $jvm, $lookIn, $strings, $turns = 0;\n",
  ];
  const enter = [
    "return (jvm, lookIn) => {\n",
    "[$jvm, $lookIn, $turns] = [jvm, lookIn, 0];\n",
    `$strings = new $StringIdentity([${[...program.strings.literals].map(emitConstant).join(", ")}]);\n`,
    "};\n",
  ];
  return program.places.layOut([...head, ...body, ...enter].join(""));
}
