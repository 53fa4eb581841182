import type { AriaAttributes, ComponentChildren, JSX, RefObject } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { extentOf, unfold } from "../state/address.js";
import { Icon, type IconName } from "./icon.js";

interface ButtonProps extends AriaAttributes {
  /** A plain one looks like a link, and fits in a sentence. */
  look?: "small" | "large" | "primary" | "plain";
  icon?: IconName;
  title?: string;
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?(event: MouseEvent): void;
  children: ComponentChildren;
}

export function Button({ look = "small", icon, children, ...attributes }: ButtonProps): JSX.Element {
  const type = attributes.onClick ? "button" : "submit";
  return (
    <button type={type} class={look === "plain" ? look : `button ${look}`} {...attributes}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: { icon: IconName; label: string; onClick(event: MouseEvent): void }): JSX.Element {
  const { icon, label, onClick } = props;
  return (
    <button type="button" class="button square" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** For a form's `onSubmit`, which would otherwise leave the page. */
export function submitting(act: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}

interface SwitchProps {
  on: boolean;
  onChange(on: boolean): void;
  children: ComponentChildren;
}

export function Switch({ on, onChange, children }: SwitchProps): JSX.Element {
  return (
    <label class="switch line">
      <input type="checkbox" role="switch" checked={on} aria-checked={on} onChange={() => onChange(!on)} />
      <span>{children}</span>
    </label>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  options: readonly (readonly [value: T, title: string, extra?: JSX.Element])[];
  value: T;
  onChange(value: NoInfer<T>): void;
  look?: "segments" | "pills" | "tiles";
}

/** Radio buttons, so that the arrow keys and screen readers work as they do everywhere. */
export function Choice<T extends string>(props: ChoiceProps<T>): JSX.Element {
  const { label, options, value, onChange, look = "segments" } = props;
  const group = useId();
  return (
    <div class={`choice row ${look}`} role="radiogroup" aria-label={label}>
      {options.map(([option, title, extra]) => (
        <label key={option} class="line">
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {title} {extra}
        </label>
      ))}
    </div>
  );
}

interface SelectProps {
  label: string;
  options: readonly SelectOption[];
  value?: string;
  onChange(value: string): void;
}

export type SelectOption = readonly [value: string, title: string];

export function Select({ label, options, value = "", onChange }: SelectProps): JSX.Element {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {options.map(([name, title]) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
}

interface TextFieldProps extends AriaAttributes {
  id?: string;
  class?: string;
  label: string;
  type?: "text" | "search";
  placeholder?: string;
  value: string;
  onChange(value: string): void;
}

/** For names, seeds and codes, which a phone must neither capitalize nor correct. */
export function TextField({ label, type = "text", onChange, ...attributes }: TextFieldProps): JSX.Element {
  return (
    <input
      placeholder={label}
      {...attributes}
      type={type as "text"}
      aria-label={label}
      autocapitalize="off"
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function SearchField({ onEnter, ...field }: TextFieldProps & { onEnter?(): void }): JSX.Element {
  return (
    <form class="search line" onSubmit={submitting(() => onEnter?.())}>
      <Icon name="search" />
      <TextField type="search" {...field} />
    </form>
  );
}

/** A click handler that takes a double click as one, for a button whose first click changes what lies under it. */
export function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}

/** For a box of news, which takes the focus as it appears and whenever the news changes. */
export function useFocus(...news: unknown[]): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.focus(), news);
  return box;
}

const COPIED_MS = 1600;

export function CopyButton({ text, children }: { text: string; children: string }): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      setOutcome("Copy it by hand");
    }
    setTimeout(() => setOutcome(undefined), COPIED_MS);
  }
  return (
    <Button icon={outcome === "Copied" ? "check" : "copy"} onClick={copy} aria-live="polite">
      {outcome ?? children}
    </Button>
  );
}

/** A long text to copy, such as a code. */
export function Copyable({ text, children }: { text: string; children: string }): JSX.Element {
  return (
    <div class="code line">
      <code class="grow">{text}</code>
      <CopyButton text={text}>{children}</CopyButton>
    </div>
  );
}

/** The head of a long list, and a button that lengthens it. `list` names it within its view. */
export function firstOf<T>(all: readonly T[], first: number, list: string): [T[], JSX.Element | null] {
  const count = Math.max(first, extentOf(list));
  const more = <Button onClick={() => unfold(list, 3 * count + 6)}>Show more ({all.length - count} left)</Button>;
  return [all.slice(0, count), all.length > count ? more : null];
}
