import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./button";
import { TextField } from "./text-field";
import "./copy-field.css";

const OUTCOME_SHOWN_MS = 2000;

interface CopyFieldProps {
  label: string;
  hint: string;
  text: string;
  /** Without this it is one line. */
  rows?: number;
}

/** Text to take away, with a button that copies it. */
export function CopyField({ label, hint, text, rows }: CopyFieldProps): JSX.Element {
  const [outcome, setOutcome] = useState<"copied" | "blocked">();
  useEffect(() => {
    if (outcome !== "copied") return;
    const timer = setTimeout(() => setOutcome(undefined), OUTCOME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("blocked");
    }
  };
  return (
    <div class="copy-field">
      <TextField
        {...{ label, rows }}
        hint={outcome === "blocked" ? "Copying is blocked here: select the text instead." : hint}
        value={text}
        multiline={rows !== undefined}
      />
      <Button
        icon={outcome === "copied" ? "check" : "copy"}
        title={`Copy the ${label.toLowerCase()}`}
        disabled={!text}
        onClick={copy}
      >
        <span aria-live="polite">{outcome === "copied" ? "Copied" : "Copy"}</span>
      </Button>
    </div>
  );
}
