import type { ComponentChildren, JSX } from "preact";
import { classes } from "./classes";
import { Icon } from "./icon";
import "./step-list.css";

interface StepProps {
  href: string;
  title: string;
  summary: string;
  done?: boolean;
  /** It stands apart from the numbered steps. */
  aside?: boolean;
  children?: ComponentChildren;
}

/** Levels or lessons, numbered like stones in a diagram. */
export function StepList({ children }: { children: ComponentChildren }): JSX.Element {
  return <ol class="step-list">{children}</ol>;
}

export function Step({ href, title, summary, done, aside, children }: StepProps): JSX.Element {
  return (
    <li class={classes("step-item", done && "step-done", aside && "step-aside")}>
      <div>
        <a href={href}>
          {title}
          {done && <span class="visually-hidden"> (done)</span>}
        </a>
        <p class="muted">{summary}</p>
        {children}
      </div>
      <Icon name={done ? "check" : "next"} />
    </li>
  );
}
