import type { ComponentChildren, JSX } from "preact";
import { classes } from "./classes";
import "./card.css";

interface CardProps {
  title?: ComponentChildren;
  /** Controls beside the title. */
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Card({ title, actions, children, ...rest }: CardProps): JSX.Element {
  return (
    <section class={classes("card", rest.class)}>
      {(title || actions) && (
        <div class="card-head">
          {title && <h2>{title}</h2>}
          {actions && <div class="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
