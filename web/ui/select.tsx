import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { ChoiceProps } from "./segmented";
import "./field.css";

/** One of many choices, in the platform's own menu. */
export function Select<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  const choose = (index: number): void => {
    const option = props.options[index];
    if (option) props.onChange(option.value);
  };
  return (
    <div class="field">
      <label for={id} class={props.hideLabel ? "visually-hidden" : "field-label"}>
        {props.label}
      </label>
      <select
        id={id}
        class="field-control"
        value={props.value}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {props.options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
