import type { ComponentChildren, JSX } from "preact";
import { Badge } from "./badge";
import { classes } from "./classes";
import "./card.css";

interface CardProps {
  title?: ComponentChildren;
  /** Controls beside the title. */
  actions?: ComponentChildren;
  class?: string;
  /** What it shows is still being worked out. */
  busy?: boolean;
  /** What it shows is from before a mistake in the input. */
  outdated?: boolean;
  children?: ComponentChildren;
}

export function Card({
  title,
  actions,
  busy,
  outdated,
  children,
  ...rest
}: CardProps): JSX.Element {
  return (
    <section class={classes("card", rest.class)} aria-busy={busy}>
      {(title || actions) && (
        <div class="card-head">
          {title && <h2>{title}</h2>}
          {actions && <div class="row">{actions}</div>}
        </div>
      )}
      {outdated && (
        <p class="card-outdated">
          <Badge tone="warning">Last answer before the mistake</Badge>
        </p>
      )}
      {children}
    </section>
  );
}
