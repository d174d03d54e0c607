export default {
  dialog: {
    title: "Share this run",
    link: "Link",
    holds: "Whoever opens it gets:",
    builtIn: (job: string) => `The built-in job ${job}, with your settings`,
    code: "Your code and settings. They see the code before it runs",
    sample: "The job's example input",
    input: (input: string) => `A full copy of your input: ${input}`,
    namesOnly: (input: string) => `A request for ${input}, which this tab no longer has`,
    place: "Your tab and step, the cluster's faults, and the same language and detail",
    private: "Nothing is uploaded: it is all inside the link or the file.",
    inputTooLarge: "The input is too large for a link. Share it as a file instead.",
    codeTooLarge: "The code is too large for a link. Share it as a file instead.",
    unreadable: "The input has been changed or removed since you chose it. Choose it again, then share.",
    download: "Download as a file",
    reopen: "To open the file, drop it on Spillway.",
  },
};
