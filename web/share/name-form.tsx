import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { TextField } from "../ui/text-field";

interface NameFormProps {
  suggestion: string;
  onName(name: string): void;
}

export function NameForm({ suggestion, onName }: NameFormProps): JSX.Element {
  const [name, setName] = useState(suggestion);
  const submit = (event: Event): void => {
    event.preventDefault();
    onName(name.trim() || suggestion);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <TextField label="Name" value={name} onInput={setName} autoFocus />
      <div>
        <Button type="submit" variant="primary" icon="save">
          Save
        </Button>
      </div>
    </form>
  );
}
