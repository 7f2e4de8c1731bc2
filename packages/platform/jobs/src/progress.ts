export interface ProgressUpdate {
  /** The step under way, such as "Listing projects". */
  doing: string;
  done: number;
  /** Left out where it is not known. */
  total?: number | undefined;
}

export type Progress = (update: ProgressUpdate) => void;

/** What every job takes. */
export interface JobOptions {
  /**
   * Hears how far the job has got.
   * @example ({ doing, done }) => console.error(doing, done)
   */
  progress?: Progress | undefined;
  /**
   * Ends the job, which then rejects with the signal's reason.
   * @example AbortSignal.timeout(60_000)
   */
  signal?: AbortSignal | undefined;
}
