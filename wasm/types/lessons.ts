export interface LessonOptions {
  /** Adds a worked answer for each region. */
  explain?: boolean;
}

export interface LessonReportFields {
  explanations?: unknown[];
}
