export default {
  language: "Language of the code",
  files: {
    group: "Source files",
    add: "Add a file",
    menu: "This file",
    name: "Name of the file",
    rename: "Rename",
    remove: "Remove the file",
    taken: "Another file has that name.",
    ending: (endings: string) => `Its name must end in ${endings}.`,
    faulty: "has an error",
  },
  streaming: {
    group: "Streaming command",
    mapper: "Mapper",
    combiner: "Combiner",
    reducer: "Reducer",
    none: "none",
    flags: "Other flags",
    flagsHint: "-files, -D, -cmdenv…, or paste a whole hadoop jar command",
  },
  start: {
    main: "Starts in",
    choose: "Choose…",
    args: "Arguments",
    argsHint: "your files, then the output",
  },
};
