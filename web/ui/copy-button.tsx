import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./button";

const OUTCOME_SHOWN_MS = 2000;

interface CopyButtonProps extends ButtonProps {
  text: string;
}

export function CopyButton({ text, children, ...rest }: CopyButtonProps): JSX.Element {
  const [outcome, setOutcome] = useState<"Copied" | "Copying is blocked">();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), OUTCOME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      setOutcome("Copying is blocked");
    }
  };
  return (
    <Button icon={outcome === "Copied" ? "check" : "copy"} {...rest} onClick={copy}>
      <span aria-live="polite">{outcome ?? children ?? "Copy"}</span>
    </Button>
  );
}
