import type { FieldInfo, ProgramClassInfo } from "../../core/JavaObject";
import { describeType } from "../model/describe";
import type { Class, Method } from "../model/ir";
import { findMethods, haveSameSignature, overriddenBy } from "../model/members";
import { ancestorsOf, erasure, isSubclass } from "../model/substitution";
import { isIdentical } from "../model/subtyping";
import { BOOLEAN, isAbstract, isStatic, isString, ownType, superclassOf, VOID } from "../model/types";
import type { ClassSymbol, FieldSymbol, MethodSymbol } from "../model/types";
import { withJvm } from "./calls";
import { Emitter, type Program } from "./Emitter";
import { emitConstant } from "./operators";

export function emitClass(checked: Class, program: Program): string {
  const { symbol, fields, methods } = checked;
  const { names } = program;
  const name = names.ofClass(symbol);
  const initial = (field: FieldSymbol) =>
    emitConstant(field.constant() ?? (field.type === BOOLEAN ? false : field.type.kind === "primitive" ? 0 : null));
  const members = [
    ...fields.map((field) => `${isStatic(field) ? "static " : ""}${names.ofField(field)} = ${initial(field)};\n`),
    program.needsInitializing(symbol) ? emitStaticInitializer(checked, program) : "",
    ...methods.map((method) => emitMethod(method, checked, program)),
    program.places.mark(null),
    ...bridgesOf(checked, program).map(([from, to]) => `${from}(...args) {\nreturn this.${to}(...args);\n}\n`),
  ];
  return `${program.places.mark(null)}class ${name} extends ${names.ofClass(superclassOf(symbol)!)} {\n${members.join("")}}\n`;
}

function emitStaticInitializer(checked: Class, program: Program): string {
  const emitter = new Emitter(program, checked, "<clinit>");
  const name = program.names.ofClass(checked.symbol);
  return [
    "static $$isReady = false;\nstatic $$hasFailed = false;\n",
    `static $$initialize() {\nreturn ${name}.$$isReady ? ${name} : ${emitter.call("initialize", name)};\n}\n`,
    `static $$runInitializers() ${emitter.body(program.statements(checked.staticInitializer, emitter))}\n`,
  ].join("");
}

function emitMethod({ symbol, parameters, body, pos }: Method, owner: Class, program: Program): string {
  const { names } = program;
  const emitter = new Emitter(program, owner, symbol.name);
  const { isConstructor } = emitter;
  const locals = parameters.map((parameter) => names.ofLocal(parameter));
  for (const parameter of parameters) emitter.declare(parameter);
  const isEntry = isConstructor || isStatic(symbol);
  let code =
    isEntry && program.needsInitializing(owner.symbol)
      ? `${program.places.mark(null)}${names.ofClass(owner.symbol)}.$$initialize();\n`
      : "";
  // A caller that knows only a generic supertype can pass anything. Java's bridge methods cast, at the class's line.
  const overridden = isEntry ? [] : overriddenBy(symbol);
  for (const [i, type] of symbol.parameters.entries()) {
    const isNarrower = overridden.some((other) => !isIdentical(erasure(other.parameters[i]), erasure(type)));
    if (isNarrower) code += `${emitter.reach(owner.pos)}${emitter.cast(locals[i], type)};\n`;
  }
  code += program.statements(body, emitter) + (isConstructor ? "return $this;\n" : "");
  const list = isConstructor ? ["$link", ...locals] : withJvm(symbol, locals);
  return `${emitter.at(pos)}${isEntry ? "static " : ""}${names.ofMethod(symbol)}(${list.join(", ")}) ${emitter.body(code)}\n`;
}

/** The further names by which a class's methods are called, each with the method's own name. */
function bridgesOf({ symbol, methods }: Class, { names }: Program): [string, string][] {
  const bridges = new Map<string, string>();
  const add = (keys: string[], method: MethodSymbol) => {
    for (const key of keys) if (key !== names.ofMethod(method)) bridges.set(key, names.ofMethod(method));
  };
  for (const method of methods) add(names.allOfMethod(method.symbol), method.symbol);
  // An inherited method may implement an interface that its own class does not know of.
  const site = ownType(symbol);
  const added = [...ancestorsOf(symbol)].filter(
    (each) => each.form === "interface" && !isSubclass(superclassOf(symbol)!, each),
  );
  for (const wanted of added.flatMap((each) => [...each.memberNames()].flatMap((name) => each.methods(name)))) {
    const found = findMethods(site, wanted.name).find((method) => haveSameSignature(method, wanted, site));
    if (found && !isStatic(found) && !isSubclass(found.owner, wanted.owner)) add(names.allOfMethod(wanted), found);
  }
  return [...bridges];
}

export function mainOf(symbol: ClassSymbol): MethodSymbol | undefined {
  return symbol.methods("main").find((method) => {
    const [first, ...others] = method.parameters;
    const takesStrings = first?.kind === "array" && isString(first.element) && others.length === 0;
    return takesStrings && isStatic(method) && method.modifiers.has("public") && method.returnType === VOID;
  });
}

function canonicalName({ name, simpleName, outer }: ClassSymbol): string | null {
  if (!outer) return name;
  const outerName = name === `${outer.name}$${simpleName}` ? canonicalName(outer) : null;
  return outerName && `${outerName}.${simpleName}`;
}

/** Gives a class its `Class` object. This is written once all code is, when the uses of its fields are known. */
export function emitDefinition({ symbol, fields }: Class, { names, staticUses }: Program): string {
  const nullary = symbol.methods("<init>").find(({ parameters }) => parameters.length === 0);
  const main = mainOf(symbol);
  const describeField = (field: FieldSymbol): FieldInfo => {
    const uses = staticUses.get(field);
    const info = {
      name: field.name,
      key: names.ofField(field),
      type: describeType(field.type),
      isStatic: isStatic(field),
    };
    return uses ? { ...info, readers: [...uses.readers.values()], writers: [...uses.writers.values()] } : info;
  };
  const info: ProgramClassInfo = {
    simpleName: symbol.simpleName,
    canonicalName: canonicalName(symbol),
    isAbstract: isAbstract(symbol),
    isPublic: symbol.modifiers.has("public"),
    fields: fields.map(describeField),
    nullaryConstructor:
      nullary && !symbol.hasOuterInstance && !symbol.local && symbol.form !== "enum" ? names.ofMethod(nullary) : null,
    main: main ? names.ofMethod(main) : null,
  };
  const parents = symbol.supertypes().map((parent) => names.ofClass(parent.symbol));
  return `$define(${names.ofClass(symbol)}, ${emitConstant(symbol.name)}, "${symbol.form}", [${parents.join(", ")}], ${JSON.stringify(info)});\n`;
}
