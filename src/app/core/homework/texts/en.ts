export default {
  test: (number: number) => `Test ${number}`,
  otherVersion: (title: string) => `${title} (other version)`,
  keptOtherVersion: (title: string) => `The form in this browser differed from the file. It is kept as “${title}”.`,
  readAs: (encoding: string) => `Read it as ${encoding}`,
  noAnswers: "There are no answers in those files.",
  notHomework: (name: string) => `${name} is not a homework, nor an answer to one.`,
  replaced: { solutions: "Your solution has been replaced.", starters: "The starter has been replaced." },
  tookTest: (name: string) => `That input has been added as ${name}.`,
};
