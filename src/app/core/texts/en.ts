import { formatBytes, formatCount } from "../../../wording/numbers";

export default {
  misfit: (file: string) => `This job cannot use ${file}, so it is running on its own example.`,
  insist: "Use my input anyway",
  notSavedHere: "This address names a job that is not saved in this browser. To send a job to someone, use Share.",
  unknownJob: (name: string) =>
    `There is no job called “${name}”, so this link was not opened. The Job menu lists them all.`,
  deleted: (name: string) => `${name} was deleted.`,
  endedItsTab:
    "The page was lost while this job ran, so it has not been run again. Look for something in it that grows without end.",
  lastPrinted: "The last that it printed:",
  readMore: "Read about this",
  helpNotLoaded: "The manual could not be loaded. Check the connection, then reload the page.",
  undo: "Undo",
  acceptFirst: "This code came from someone else. Read it, then press “Run this code”.",
  input: {
    example: "the example",
    emptyFolder: "an empty folder",
    several: (first: string, others: number) => `${first} and ${formatCount(others)} more`,
  },
  obstacles: {
    held: "Not run: the code is waiting for you to accept it",
    missingFiles: (input: string) => `Choose ${input} again to go on`,
    refusedSetting: (reason: string) => `Not run: ${reason}`,
    whyMissing: (limit: number) =>
      `Files are kept only while their tab is open, and outlast a reload only up to ${formatBytes(limit)}.`,
    chooseFiles: "Choose the files",
    example: "Use the example instead",
    showCode: "Show the code",
  },
  sources: {
    countedAsInput: (name: string) => `${name} holds a program, and was taken as input.`,
    removed: (name: string) => `${name} was removed.`,
    openAsJob: "Open it as a job",
  },
};
