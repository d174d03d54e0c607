/** The engine asks for a class. Instances of a new one for each task would make V8 compile all that uses them again. */
export function classFor<T extends object>(create: () => T): new () => T {
  return class {
    constructor() {
      return create();
    }
  } as new () => T;
}
