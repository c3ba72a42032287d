import type { JSX } from "preact";
import { classes } from "./classes";
import "./progress.css";

interface ProgressProps {
  label: string;
  /** From 0 to 1. Leave it out if the end is not known. */
  fraction?: number;
}

export function Progress({ label, fraction }: ProgressProps): JSX.Element {
  const percent = fraction === undefined ? undefined : Math.round(fraction * 100);
  return (
    <div
      class={classes("progress", percent === undefined && "progress-endless")}
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
    >
      <div style={percent === undefined ? undefined : { translate: `${percent - 100}%` }} />
    </div>
  );
}
