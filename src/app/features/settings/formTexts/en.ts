export default {
  sizes: "Sizes",
  scaled: "Scaled to the input",
  hadoop: "Hadoop's defaults",
  scaledNote: "Grey values were chosen so that there is something to see. Inputs of 64 MB or more get Hadoop's sizes.",
  ownProgramNote:
    "A Java or Python program of your own may count on one reducer and on one map for a small file, so it gets Hadoop's defaults. Scale them to see more maps and spills.",
  hadoopNote: "Grey sizes are Hadoop's own. A small input then has one map and one spill.",
  other: "Another setting",
  otherHint: "any.other.key=value",
  add: "Add",
  remove: "Remove",
  all: "Every setting",
  reset: "Clear my settings",
  origins: {
    job: "From the job.",
    link: "From the link. It goes when you choose another job.",
    lesson: "From the lesson.",
    opening: "From the short example. It goes when you choose another job or input.",
    comparison: "From Compare. It goes when you choose another job or input.",
    answer: "Your answer about this table. It goes when you choose another job or input.",
    check: "From Check my job. It goes when you choose another job or input.",
  },
};
