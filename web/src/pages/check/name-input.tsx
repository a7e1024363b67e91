import type { VNode } from "preact";

const MAX_LENGTH = 120;

interface Props {
  readonly label: string;
  readonly value: string;
  onInput(value: string): void;
}

/** A field for the name of a class or a pupil. Its form cannot be sent while it is blank. */
export function NameInput({ label, value, onInput }: Props): VNode {
  return (
    <label class="field">
      {label}
      <input
        required
        pattern=".*\S.*"
        autocomplete="off"
        maxLength={MAX_LENGTH}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
