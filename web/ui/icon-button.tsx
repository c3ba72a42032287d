import type { JSX } from "preact";
import { Button, type ButtonProps } from "./button";
import { classes } from "./classes";
import type { IconName } from "./icon";

interface IconButtonProps extends ButtonProps {
  icon: IconName;
  label: string;
}

export function IconButton({ label, ...rest }: IconButtonProps): JSX.Element {
  const look = classes("button-square", rest.class);
  return <Button variant="quiet" aria-label={label} title={label} {...rest} class={look} />;
}
