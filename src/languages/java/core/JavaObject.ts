// `Object` and `Class` are defined by each other, so they share a file.

/** The root of every object but strings and arrays. */
export class JavaObject {
  /** Every declared class has its own. A helper class without one counts as its parent. */
  declare static java: JavaClass;

  equals(other: unknown): boolean {
    return this === other;
  }

  /** One number for a whole library class, so that runs repeat. A program's own objects are numbered by `ProgramClasses`. */
  hashCode(): number {
    return stringHash(this.getClass().name);
  }

  toString(): string {
    return `${this.getClass().name}@${(this.hashCode() >>> 0).toString(16)}`;
  }

  getClass(): JavaClass {
    return (this.constructor as typeof JavaObject).java;
  }
}

export function stringHash(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

/** A JavaScript class that carries a Java class's code. */
export type Implementation<T = object> = (abstract new (...args: never[]) => T) & { prototype: T; java: JavaClass };

export type ClassKind = "class" | "interface" | "enum" | "record" | "array" | "primitive";

/** What a debugger needs to show an object's field: its Java name, its JavaScript property and its type as written. */
export interface FieldInfo {
  name: string;
  key: string;
  type: string;
  isStatic: boolean;
  /** For a static field: the methods that read it, and those that assign it. */
  readers?: { className: string; method: string }[];
  writers?: { className: string; method: string }[];
}

/** What the compiler records of one of the program's own classes. */
export interface ProgramClassInfo {
  simpleName: string;
  canonicalName: string | null;
  isAbstract: boolean;
  isPublic: boolean;
  fields: FieldInfo[];
  /** The static method that is the constructor without parameters. Inner classes have none. */
  nullaryConstructor: string | null;
  /** The static method that is `main(String[])`. */
  main: string | null;
}

/** `java.lang.Class`. There is one for each class, so `===` compares them. */
export class JavaClass extends JavaObject {
  superclass: JavaClass | null = null;
  /** Itself and all that it extends or implements. */
  readonly ancestors = new Set<JavaClass>([this]);
  implementation: Implementation | null = null;
  /** A library class's declaration. */
  declaration = "";
  program: ProgramClassInfo | null = null;
  component: JavaClass | null = null;
  private array: JavaClass | null = null;

  /** @param name The binary name, such as `java.util.Map$Entry`. */
  constructor(
    readonly name: string,
    readonly kind: ClassKind,
  ) {
    super();
  }

  arrayType(): JavaClass {
    if (!this.array) {
      const letter = this.kind === "primitive" ? PRIMITIVE_LETTERS[this.name] : `L${this.name};`;
      this.array = new JavaClass(`[${this.component ? this.name : letter}`, "array");
      this.array.component = this;
      this.array.superclass = JavaObject.java;
    }
    return this.array;
  }

  isAssignableFrom(other: JavaClass): boolean {
    if (other.ancestors.has(this)) return true;
    if (this === JavaObject.java) return other.kind !== "primitive";
    if (!other.component) return false;
    if (this.component) return this.component.isAssignableFrom(other.component);
    return this.name === "java.lang.Cloneable" || this.name === "java.io.Serializable";
  }

  getName(): string {
    return this.name;
  }

  getSimpleName(): string {
    if (this.component) return `${this.component.getSimpleName()}[]`;
    return this.program?.simpleName ?? this.name.replace(/.*[.$]/, "");
  }

  getCanonicalName(): string | null {
    if (this.component) return `${this.component.getCanonicalName()}[]`;
    return this.program ? this.program.canonicalName : this.name.replaceAll("$", ".");
  }

  getTypeName(): string {
    return this.component ? `${this.component.getTypeName()}[]` : this.name;
  }

  getPackageName(): string {
    return this.name.slice(0, Math.max(0, this.name.lastIndexOf(".")));
  }

  getSuperclass(): JavaClass | null {
    return this.superclass;
  }

  getComponentType(): JavaClass | null {
    return this.component;
  }

  isInterface(): boolean {
    return this.kind === "interface";
  }

  isEnum(): boolean {
    return this.kind === "enum";
  }

  isArray(): boolean {
    return this.kind === "array";
  }

  isPrimitive(): boolean {
    return this.kind === "primitive";
  }

  /** Runs the static initializers of a program's class, if they have not run. */
  initialize(): void {
    (this.implementation as { $$initialize?(): void } | null)?.$$initialize?.();
  }

  getEnumConstants(): JavaObject[] | null {
    if (this.kind !== "enum") return null;
    this.initialize();
    const type = this.implementation as Implementation<JavaObject>;
    // The constants come first, and a later static field may hold one of them again.
    return [...new Set(Object.values(type).filter((value) => value instanceof type))];
  }

  override hashCode(): number {
    return stringHash(this.name);
  }

  override toString(): string {
    if (this.kind === "primitive") return this.name;
    return `${this.kind === "interface" ? "interface" : "class"} ${this.name}`;
  }
}

const PRIMITIVE_LETTERS: Record<string, string> = {
  boolean: "Z",
  byte: "B",
  char: "C",
  short: "S",
  int: "I",
  long: "J",
  float: "F",
  double: "D",
  void: "V",
};

export const primitiveClasses: Record<string, JavaClass> = Object.fromEntries(
  Object.keys(PRIMITIVE_LETTERS).map((name) => [name, new JavaClass(name, "primitive")]),
);

/** Strings are JavaScript's own, so their class exists before the library declares its members. */
export const stringClass = new JavaClass("java.lang.String", "class");

/**
 * Declares a library class in Java's own words: a header line, then a line for each member.
 * docs/architecture.md gives the form.
 */
export function declare(implementation: abstract new (...args: never[]) => unknown, declaration: string): JavaClass {
  const [, kind, name] = /\b(class|interface|enum) ([\w.$]+)/.exec(declaration)!;
  const type = name === stringClass.name ? stringClass : new JavaClass(name, kind as ClassKind);
  type.implementation = implementation as Implementation;
  type.declaration = declaration.trim();
  return type;
}

JavaObject.java = declare(
  JavaObject,
  `class java.lang.Object
    Object()
    boolean equals(Object other)
    int hashCode()
    String toString()
    final Class<?> getClass()
    protected Object clone() throws CloneNotSupportedException as $.clone`,
);

// Members named `$.…` need more than this file knows, and are in `operations.ts`.
JavaClass.java = declare(
  JavaClass,
  `final class java.lang.Class<T>
    String getName()
    String getSimpleName()
    String getCanonicalName()
    String getTypeName()
    String getPackageName()
    Class<? super T> getSuperclass()
    Class<?> getComponentType()
    boolean isInterface()
    boolean isEnum()
    boolean isArray()
    boolean isPrimitive()
    boolean isAssignableFrom(Class<?> other)
    T[] getEnumConstants()
    boolean isInstance(Object value) as $.classIsInstance
    T cast(Object value) as $.classCast
    <U> Class<? extends U> asSubclass(Class<U> parent) as $.asSubclass
    T newInstance() throws InstantiationException, IllegalAccessException as $.newInstance
    static native Class<?> forName(String name) throws ClassNotFoundException as $.forName`,
);
