/** The controls of every form: a switch, a line of text, a choice among a few, and a choice among many. */
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps {
  readonly label: string;
  readonly about?: string;
  readonly disabled?: boolean;
}

interface Control {
  readonly 'aria-labelledby': string;
  readonly 'aria-describedby': string;
  readonly disabled: boolean | undefined;
}

/** The whole row is the control's target, but only the label is its name. */
function Field(props: FieldProps & { children: (control: Control) => JSX.Element }): JSX.Element {
  const { label, about, disabled, children } = props;
  const [name, description] = [useId(), useId()];
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `children` makes the control
    <label class="field">
      <span>
        <b id={name}>{label}</b>
        <small id={description}>{about}</small>
      </span>
      {children({ 'aria-labelledby': name, 'aria-describedby': description, disabled })}
    </label>
  );
}

export function Switch(props: FieldProps & { checked: boolean; onChange: (checked: boolean) => void }): JSX.Element {
  const { checked, onChange } = props;
  return (
    <Field {...props}>
      {(control) => (
        <input
          {...control}
          type="checkbox"
          class="switch"
          checked={checked}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

const TEXT_KINDS = {
  name: { autocomplete: 'given-name' },
  code: { autocomplete: 'off', inputMode: 'numeric' },
  cards: { autocomplete: 'off', autocapitalize: 'characters', spellcheck: false, placeholder: 'JD AH 9H AC 10S QH' },
} as const;

interface TextFieldProps {
  readonly kind: keyof typeof TEXT_KINDS;
  readonly label: string;
  readonly value: string;
  readonly problem: string | undefined;
  readonly onInput: (text: string) => void;
}

const MAX_TYPED = 200;

export function TextField({ kind, label, value, problem, onInput }: TextFieldProps): JSX.Element {
  const [field, note] = [useId(), useId()];
  return (
    <div class="text-field">
      <label for={field}>{label}</label>
      <input
        id={field}
        class="input"
        dir="auto"
        value={value}
        maxLength={MAX_TYPED}
        {...TEXT_KINDS[kind]}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && note}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {problem && (
        <p id={note} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: string | number | undefined;
  readonly show: (option: T) => ComponentChildren;
  readonly onChange: (option: T) => void;
}

/** `long` is for options that will not fit on one line of a phone. */
export function Choice<T extends string | number>(props: ChoiceProps<T> & { long?: boolean }): JSX.Element {
  const { label, options, value, show, onChange } = props;
  const name = useId();
  return (
    <fieldset class={props.long ? 'choice long' : 'choice'}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option} class="button">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {show(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<const T extends string | number>(props: FieldProps & ChoiceProps<T>): JSX.Element {
  const { options, value, show, onChange } = props;
  return (
    <Field {...props}>
      {(control) => (
        <select
          {...control}
          class="input"
          value={value}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex])}
        >
          {options.map((option) => (
            <option key={option} value={option}>
              {show(option)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
