import { JavaClass, JavaObject, type ClassKind, type Implementation, type ProgramClassInfo } from "./JavaObject";
import { inherit } from "./Library";

/**
 * A program's own classes. They serve one `Jvm` after another, so that a task gets the machine code that was made for the
 * one before. `reset` makes them forget it.
 */
export class ProgramClasses {
  readonly byName = new Map<string, JavaClass>();
  /** Each class's static properties before any of its code had run. */
  private readonly unstarted = new Map<Implementation, object>();
  private readonly identity = { hashes: new WeakMap<object, number>(), last: 1 };
  private readonly identityHash = identityHasher(this.identity);

  readonly define = (
    implementation: Implementation<JavaObject>,
    name: string,
    kind: ClassKind,
    parents: Implementation[],
    info: ProgramClassInfo,
  ): void => {
    const type = Object.assign(new JavaClass(name, kind), { implementation, program: info });
    implementation.java = type;
    this.byName.set(name, type);
    inherit(
      type,
      parents.map((parent) => parent.java),
    );
    const { prototype } = implementation;
    if (kind !== "interface" && prototype.hashCode === JavaObject.prototype.hashCode)
      prototype.hashCode = this.identityHash;
    this.unstarted.set(implementation, { ...implementation });
  };

  reset(): void {
    for (const [implementation, statics] of this.unstarted) Object.assign(implementation, statics);
    this.identity.last = 1;
  }
}

/** Gives each object a scattered number of its own, the same ones in each run. */
function identityHasher(identity: { hashes: WeakMap<object, number>; last: number }): (this: object) => number {
  const { hashes } = identity;
  return function () {
    if (!hashes.has(this)) hashes.set(this, (identity.last = (identity.last * 48271) % 0x7fffffff));
    return hashes.get(this)!;
  };
}
