import type { ComponentChildren, JSX } from "preact";
import "./page-header.css";

interface PageHeaderProps {
  title: string;
  /** One line on what the page is for. */
  lead?: ComponentChildren;
  /** The page's actions. */
  children?: ComponentChildren;
}

export function PageHeader({ title, lead, children }: PageHeaderProps): JSX.Element {
  return (
    <div class="page-header">
      <div>
        <h1>{title}</h1>
        {lead && <p class="muted">{lead}</p>}
      </div>
      {children && <div class="row no-print">{children}</div>}
    </div>
  );
}
