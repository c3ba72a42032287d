import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon";
import "./notice.css";

const icons = { info: "info", success: "check", warning: "warning", error: "warning" } as const;

type Tone = keyof typeof icons;

interface NoticeProps {
  tone?: Tone;
  children?: ComponentChildren;
}

export function Notice({ tone = "info", children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice notice-${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon name={icons[tone]} />
      <div>{children}</div>
    </div>
  );
}

interface NoticeListProps {
  tone?: Tone;
  notices: readonly { message: string }[];
}

/** A report's warnings or assumptions, in one box. */
export function NoticeList({ tone, notices }: NoticeListProps): JSX.Element | null {
  const messages = [...new Set(notices.map(({ message }) => message))];
  if (messages.length === 0) return null;
  return (
    <Notice tone={tone}>
      {messages.map((message) => (
        <p key={message}>{message}</p>
      ))}
    </Notice>
  );
}
