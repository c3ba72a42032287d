import type { JSX } from "preact";
import { numberStyle, theme } from "../state/settings";
import { Segmented } from "../ui/segmented";

export function SettingsForm(): JSX.Element {
  return (
    <>
      <Segmented
        label="Theme"
        value={theme.value}
        options={[
          { value: "system", label: "Automatic" },
          { value: "light", label: "Light" },
          { value: "dark", label: "Dark" },
        ]}
        onChange={(choice) => {
          theme.value = choice;
        }}
      />
      <Segmented
        label="Numbers"
        value={numberStyle.value}
        options={[
          { value: "fractions", label: "Fractions, 2¾" },
          { value: "decimals", label: "Decimals, 2.75" },
        ]}
        onChange={(choice) => {
          numberStyle.value = choice;
        }}
      />
      <p class="muted">Yose calculates on this device. Your positions are sent nowhere.</p>
    </>
  );
}
