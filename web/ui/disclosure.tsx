import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon";
import "./disclosure.css";

interface DisclosureProps {
  title: ComponentChildren;
  hint?: ComponentChildren;
  /** Whether it starts open. */
  open?: boolean;
  children?: ComponentChildren;
}

/** Depth for those who ask. What it holds is not rendered, so not calculated, while it is shut. */
export function Disclosure({ title, hint, open = false, children }: DisclosureProps): JSX.Element {
  const [isOpen, setOpen] = useState(open);
  return (
    <details class="disclosure" open={isOpen} onToggle={(e) => setOpen(e.currentTarget.open)}>
      <summary>
        <Icon name="next" />
        <span>
          {title} {hint && <span class="disclosure-hint">{hint}</span>}
        </span>
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
