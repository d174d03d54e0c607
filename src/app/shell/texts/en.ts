export default {
  stall: {
    question: "Is this job slow, or stuck in a loop?",
    since: (seconds: number) => `It has got no further in its input for ${seconds} s.`,
    wait: "Keep waiting",
    stop: "Stop the job",
  },
  dismiss: "Dismiss",
  insideNotLoaded: "The detailed views could not be loaded. Check the connection, then reload the page.",
  crash: { message: "Spillway could not show this. Your saved jobs are safe.", restart: "Start again" },
  job: { name: "Job and input", title: "How MapReduce counts words", run: "Run" },
  header: {
    tagline: "Hadoop MapReduce, step by step",
    pages: "Pages",
    help: "Help",
    theme: "Switch between light and dark",
  },
  tabs: { step: "Step through", results: "Results", compare: "Compare", code: "Code", lessons: "Lessons" },
};
