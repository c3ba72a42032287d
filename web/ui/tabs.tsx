import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import "./tabs.css";

export interface Tab<Id extends string = string> {
  id: Id;
  label: ComponentChildren;
  /** Called only for the tab that is open. */
  render(): ComponentChildren;
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly Tab<Id>[];
  /** The open tab. Leave it out and the tabs keep track themselves. */
  value?: Id;
  onChange?(id: Id): void;
}

export function Tabs<Id extends string>(props: TabsProps<Id>): JSX.Element {
  const { label, tabs, value, onChange } = props;
  const prefix = useId();
  const [chosen, setChosen] = useState<Id>();
  const open = tabs.find(({ id }) => id === (value ?? chosen)) ?? tabs[0];
  const choose = (id: Id): void => {
    setChosen(id);
    onChange?.(id);
  };
  const moveByKey = (event: KeyboardEvent & { currentTarget: HTMLElement }, from: number): void => {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const tab = event.currentTarget.parentElement?.children[(to + tabs.length) % tabs.length];
    (tab as HTMLElement).focus();
    (tab as HTMLElement).click();
  };
  return (
    <div class="stack">
      <div class="tabs no-print" role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            id={`${prefix}-${tab.id}`}
            type="button"
            role="tab"
            aria-selected={tab === open}
            aria-controls={prefix}
            tabIndex={tab === open ? 0 : -1}
            onClick={() => choose(tab.id)}
            onKeyDown={(event) => moveByKey(event, index)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div key={open?.id} id={prefix} role="tabpanel" aria-labelledby={`${prefix}-${open?.id}`}>
        {open?.render()}
      </div>
    </div>
  );
}
