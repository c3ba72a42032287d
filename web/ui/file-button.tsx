import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./button";

interface FileButtonProps extends ButtonProps {
  accept?: string;
  onFile(file: File): void;
}

export function FileButton({ accept, onFile, children, ...rest }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Otherwise choosing the same file again would raise no event.
    input.value = "";
  };
  return (
    <>
      <Button icon="open" {...rest} onClick={() => picker.current?.click()}>
        {children ?? "Open"}
      </Button>
      <input ref={picker} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}
