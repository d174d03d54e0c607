/** A job file as it was written, and as workers run it. */
export interface Program {
  source: string;
  code: string;
}
