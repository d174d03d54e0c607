import { TYPED_ARRAYS } from "../../core/values";
import type { Expression, ExpressionOf } from "../model/ir";
import { haveSameSignature } from "../model/members";
import { ancestorsOf, erasure } from "../model/substitution";
import { ownType } from "../model/types";
import type { ArrayType, ClassSymbol, ClassType, LocalVariable, PrimitiveType } from "../model/types";
import { emitCall, emitNew, withJvm } from "./calls";
import { Emitter } from "./Emitter";
import { emitBinary, emitConcatenation, emitConstant, emitConversion, emitUnary } from "./operators";
import { emitAssignment, emitElement, emitField } from "./variables";

export function emitExpression(expression: Expression, emitter: Emitter): string {
  const code = emitPlain(expression, emitter);
  const sharesEmpty = emitter.program.strings.watched.get(expression);
  return sharesEmpty === undefined ? code : `$strings.made(${code}, ${sharesEmpty})`;
}

function emitPlain(expression: Expression, emitter: Emitter): string {
  const { names } = emitter;
  const { pos, type } = expression;
  switch (expression.kind) {
    case "constant":
      return emitConstant(expression.value);
    case "local":
      return names.ofLocal(expression.variable);
    case "this":
      return emitter.self;
    case "field":
      return emitField(expression, emitter);
    case "length":
      return `${emitter.value(expression.array)}.length`;
    case "index":
      return emitElement(expression, emitter);
    case "call":
      return emitCall(expression, emitter);
    case "new":
      return emitNew(expression, emitter);
    case "newArray":
      return emitNewArray(expression, emitter);
    case "array":
      return emitArray(expression, emitter);
    case "classLiteral":
      return emitter.classObject(expression.of);
    case "unary":
      return emitUnary(expression, emitter);
    case "binary":
      return emitBinary(expression, emitter);
    case "concat":
      return emitConcatenation(expression, emitter);
    case "conditional":
      return `(${emitter.value(expression.condition)} ? ${emitter.bare(expression.whenTrue)} : ${emitter.bare(expression.whenFalse)})`;
    case "assign":
      return emitAssignment(expression, true, emitter);
    case "current":
      return emitter.currents.get(expression)!;
    case "convert":
      return emitConversion(expression.operand, type as PrimitiveType, emitter);
    case "unbox":
      return `${emitter.value(expression.operand)}.value`;
    case "cast":
      return emitter.at(pos) + emitter.cast(emitter.bare(expression.operand), type);
    case "view":
      return emitter.value(expression.operand);
    case "instanceof":
      return emitInstanceOf(expression, emitter);
    case "sequence":
      return `(${emitter.value(expression.effect)}, ${emitter.value(expression.value)})`;
    case "lambda":
      return emitLambda(expression, emitter);
    case "switch":
      // The function is no Java method, so its call is kept out of stack traces.
      return `(() => {\n${emitter.program.statements([expression.body], emitter)}${emitter.program.places.mark(null)}})()${emitter.at(expression.end)}`;
    case "link":
      return emitLink(expression, emitter);
    case "enumLink":
      return `{ name: ${emitConstant(expression.name)}, ordinal: ${expression.ordinal} }`;
    case "linkOf":
      return linkOf(expression.object, emitter);
    case "outer":
      return `${linkOf(expression.object, emitter)}.${outerKey(expression.inner, emitter)}`;
    case "captured":
      return `${linkOf(expression.object, emitter)}.${capturedKey(expression.variable, emitter)}`;
    case "invalid":
      throw new Error("A program with a problem cannot be emitted");
  }
}

const outerKey = (inner: ClassSymbol, { names }: Emitter) => `$outer${names.ofClass(inner)}`;

/** A class and its superclass share a link, and may capture different variables of one name. */
const capturedKey = (variable: LocalVariable, { names }: Emitter) => `${names.ofLocal(variable)}$${variable.pos}`;

function linkOf(object: Expression, emitter: Emitter): string {
  return object.kind === "this" && emitter.isConstructor ? "$link" : `${emitter.value(object)}.$$link`;
}

function emitLink({ of, outer }: ExpressionOf<"link">, emitter: Emitter): string {
  const entries = [...(of.local?.captures ?? [])].map(
    (each) => `${capturedKey(each, emitter)}: ${emitter.names.ofLocal(each)}`,
  );
  // Before `super(…)` there is no object yet, and only its link may be used.
  const self = of.local?.isBeforeSuper ? "{ $$link: $link }" : emitter.self;
  const instance = outer && (outer.kind === "this" ? self : emitter.call("nonNull", emitter.value(outer)));
  if (instance) entries.unshift(`${outerKey(of, emitter)}: ${instance}`);
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "null";
}

function emitNewArray({ type, lengths, pos }: ExpressionOf<"newArray">, emitter: Emitter): string {
  const sizes = emitter.list(lengths).join(", ");
  const { element } = type as ArrayType;
  const code =
    lengths.length > 1
      ? emitter.call("newArrays", emitter.classObject(type), `[${sizes}]`)
      : emitter.call("newArray", emitter.classObject(element), sizes);
  return emitter.at(pos) + code;
}

const MOST_ARGUMENTS = 255;

function emitArray({ type, elements }: ExpressionOf<"array">, emitter: Emitter): string {
  const { element } = erasure(type) as ArrayType;
  const values = emitter.list(elements).join(", ");
  const typed = element.kind === "primitive" && TYPED_ARRAYS[element.name as keyof typeof TYPED_ARRAYS];
  if (!typed) return emitter.call("arrayOf", emitter.classObject(element), `[${values}]`);
  // `of` is twice as quick, but a call cannot have very many arguments.
  return elements.length <= MOST_ARGUMENTS ? `${typed.name}.of(${values})` : `new ${typed.name}([${values}])`;
}

function emitInstanceOf({ operand, of, binding }: ExpressionOf<"instanceof">, emitter: Emitter): string {
  let value = emitter.value(operand);
  if (binding) {
    const name = emitter.names.unique(binding, binding.name);
    emitter.bindings.push(name);
    value = `(${name} = ${value})`;
  }
  const isOwnClass = of.kind === "class" && !of.symbol.library && of.symbol.form !== "interface";
  return isOwnClass
    ? `(${value} instanceof ${emitter.names.ofClass(of.symbol)})`
    : emitter.call("isInstance", value, emitter.classObject(of));
}

function emitLambda(
  { type, method, parameters, body, bound, isReference, pos }: ExpressionOf<"lambda">,
  emitter: Emitter,
): string {
  const { names, program } = emitter;
  let outermost = emitter;
  while (outermost.parent) outermost = outermost.parent;
  const host = outermost.method.replace("<init>", "new").replace("<clinit>", "static");
  const inner = new Emitter(
    program,
    emitter.owner,
    isReference ? emitter.method : `lambda$${host}$${program.nextLambda(emitter.owner)}`,
    emitter,
  );
  const receiver = bound && emitter.call("nonNull", emitter.value(bound.value!));
  for (const parameter of parameters) inner.declare(parameter);
  const code = inner.body(program.statements(body.kind === "block" ? body.statements : [body], inner));
  const arrow = `(${withJvm(
    method,
    parameters.map((parameter) => names.ofLocal(parameter)),
  ).join(", ")}) => ${code}`;
  const { symbol } = type as ClassType;
  const meant = [...ancestorsOf(symbol)]
    .flatMap((each) => each.methods(method.name))
    .filter((each) => haveSameSignature(method, each, ownType(symbol)));
  const [key, ...aliases] = new Set([method, ...meant].flatMap((each) => names.allOfMethod(each)));
  const plain = emitter.call("lambda", names.ofClass(symbol), `"${key}"`, arrow) + emitter.at(pos);
  const made = aliases.length > 0 ? emitter.call("withAliases", plain, `"${key}"`, JSON.stringify(aliases)) : plain;
  return bound ? `((${names.ofLocal(bound.variable)}) => (${made}))(${receiver})` : made;
}
