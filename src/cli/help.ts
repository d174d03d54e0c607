import { BUILT_IN_JOBS } from "../jobs/programs";

const JOB_LINES = BUILT_IN_JOBS.join(", ").replace(/(.{50,}?) /g, "$1\n          ");

export const HELP = `Hadoop MapReduce's data path, in a browser tab or on the command line.

Usage:
  spillway [--port N]
      Serve the app on localhost
  spillway run JOB INPUT... OUTPUT [options] [-- ARG...]
      Run a job. ARGs replace its driver's arguments
  spillway streaming -input INPUT -output OUTPUT -mapper COMMAND [FLAG...]
      Run Python scripts, with the flags of mapred streaming
  spillway check JOB INPUT... [options] [-- ARG...]
      Rerun a job in other ways that Hadoop might, and compare the results
  spillway test EXERCISE JOB [--json] [--main NAME] [--lang zh]
      Judge an answer, which may also be a handed-in file. EXERCISE is a homework
      file or a built-in id, such as wordcount
  spillway export JOB DIR [-D KEY=VALUE] [--main NAME] [--lang zh] [-- ARG...]
      Write a new folder with what a real cluster needs to run a job

  JOB     A source file, a folder or zip of sources, or one of:
          ${JOB_LINES}
  INPUT   A text file, a .gz, .zip or .tar.gz, a folder, a glob, or - for standard input.
          The job words also reads .docx, .pdf, .epub, .html, .srt and .vtt
  OUTPUT  A folder that does not exist yet

Options:
  -D KEY=VALUE    A Hadoop setting, such as mapreduce.job.reduces=3
  --main NAME     Where the program starts, if it could in several places
  --bind PATH=FILE
                  The file or folder that stands for a path in the program
  --source-encoding NAME
                  The encoding of the sources that are not UTF-8
  --encoding NAME The encoding of the files that are not UTF-8, such as gbk
  --encoding FILE=NAME
                  The encoding of one file
  --leave-out FILE
                  Run without a file, a folder, or an ending such as '*.png'
  --text DIR      Save the text that was extracted from documents
  --report FILE   Write the splits, spills and counters as JSON
  --keep DIR      Keep each map's file.out and file.out.index
  --trace FILE    Write every step as a line of JSON
  -h, --help      Show this text
  --version       Show the version

Example:
  spillway run words book.txt counts`;
