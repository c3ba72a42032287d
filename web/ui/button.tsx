import type { ButtonHTMLAttributes, JSX } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./icon";
import "./button.css";

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  variant?: "primary" | "quiet";
  icon?: IconName;
  class?: string;
}

export function Button({ variant, icon, children, ...rest }: ButtonProps): JSX.Element {
  const look = classes("button", variant && `button-${variant}`, rest.class);
  return (
    <button type="button" {...rest} class={look}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
