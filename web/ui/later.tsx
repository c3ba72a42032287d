import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Its children first appear after the rest has been painted, which spares the page one long task. */
export function Later({ children }: { children: ComponentChildren }): JSX.Element {
  const [isDue, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return <>{isDue && children}</>;
}
