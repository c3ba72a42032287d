import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./field.css";
import "./segmented.css";

export interface ChoiceProps<Value extends string | number> {
  label: string;
  hideLabel?: boolean;
  value: Value;
  options: readonly { value: Value; label: ComponentChildren }[];
  onChange: NoInfer<(value: Value) => void>;
}

/** One of a few choices, all in view. They are radio buttons underneath. */
export function Segmented<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field segmented">
      <legend class={props.hideLabel ? "visually-hidden" : "field-label"}>{props.label}</legend>
      <div class="segmented-options">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
