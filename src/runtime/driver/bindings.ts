import { RunError } from "../problems";
import type { Binding, PrivateFile, StoredInput } from "../run";
import type { FileTree } from "./fileTree";
import { joinPath, lastName, plainPath, within } from "./paths";

/** Lets the user's inputs stand for the paths that a program was written with. */
export class Bindings {
  readonly made: Binding[] = [];
  /** The inputs that some job or path has taken. */
  private readonly used = new Set<string>();
  private listed?: { inputs: PrivateFile[]; files: Map<string, PrivateFile> };

  constructor(
    private readonly tree: FileTree,
    private readonly given: StoredInput[],
  ) {}

  /** The user's inputs, in their order. */
  get inputs(): PrivateFile[] {
    return this.list().inputs;
  }

  /** The same, by their plain paths. */
  private get files(): Map<string, PrivateFile> {
    return this.list().files;
  }

  /** Puts each input at its own path. */
  placeInputs(): void {
    for (const [path, file] of this.files) this.tree.put(path, file);
  }

  use(files: Pick<PrivateFile, "input">[]): void {
    for (const { input } of files) if (input !== undefined) this.used.add(input);
  }

  /** One file or folder takes the path's place. Several are put in a folder there, as is one that a glob is to find. */
  bind(binding: Binding, asFolder = binding.to.length > 1): void {
    const path = plainPath(binding.path);
    this.tree.remove(path);
    for (const name of binding.to) {
      const source = plainPath(name);
      const found = this.inputsAt(source);
      if (found.length === 0) throw new RunError({ code: "unknownBinding", name });
      const target = asFolder ? this.placeIn(path, source) : path;
      for (const [other, file] of found) {
        const place = joinPath(target, within(source, other)!);
        // A mapper that asks for its file's name expects the one in its program.
        this.tree.put(
          place,
          binding.by === "user" && lastName(place) !== lastName(other) ? { ...file, name: place } : file,
        );
      }
      this.use(found.map(([, file]) => file));
    }
    this.made.push(binding);
  }

  /** Binds a path to the user's one file or folder of the same last name, and tells whether there is one. */
  bindByName(spelling: string): boolean {
    const name = lastName(plainPath(spelling));
    const namesakes = new Set(
      [...this.files.keys()].flatMap((path) => {
        const names = path.split("/");
        return names.includes(name) ? [names.slice(0, names.lastIndexOf(name) + 1).join("/")] : [];
      }),
    );
    if (namesakes.size === 1) this.bind({ path: spelling, to: [...namesakes], by: "name" });
    return namesakes.size === 1;
  }

  /** The inputs that nothing has taken. */
  remaining(): string[] {
    return this.inputs.map(({ name }) => name).filter((name) => !this.used.has(name));
  }

  /** Most tasks never ask. */
  private list() {
    if (this.listed) return this.listed;
    const inputs = this.given.map((input) => ({ ...input, input: input.name }));
    return (this.listed = { inputs, files: new Map(inputs.map((file) => [plainPath(file.name), file])) });
  }

  private inputsAt(path: string): [string, PrivateFile][] {
    const file = this.files.get(path);
    return file ? [[path, file]] : [...this.files].filter(([other]) => within(path, other) !== undefined);
  }

  private placeIn(folder: string, source: string): string {
    const short = joinPath(folder, lastName(source));
    return this.tree.has(short) ? joinPath(folder, source.replaceAll("../", "")) : short;
  }
}
