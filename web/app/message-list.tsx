import type { JSX } from "preact";
import { dismiss, messages } from "../storage/messages";
import { Button } from "../ui/button";
import { IconButton } from "../ui/icon-button";
import { Notice } from "../ui/notice";
import "./message-list.css";

/** They float over the page, so that nothing moves under a finger when one arrives. */
export function MessageList(): JSX.Element {
  return (
    <section class="messages stack tight no-print" aria-label="Messages" aria-live="polite">
      {messages.value.map(({ topic, tone, text, action }) => (
        <Notice key={topic} tone={tone}>
          <div class="message">
            <p>{text}</p>
            <IconButton icon="close" label="Dismiss" onClick={() => dismiss(topic)} />
            {action && <Button onClick={action.run}>{action.label}</Button>}
          </div>
        </Notice>
      ))}
    </section>
  );
}
