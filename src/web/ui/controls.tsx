import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { useUnfolded } from "../state/address.js";
import { Icon } from "./icon.js";

interface SwitchProps {
  on: boolean;
  onChange(on: boolean): void;
  children: ComponentChildren;
}

export function Switch({ on, onChange, children }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={on} aria-checked={on} onChange={() => onChange(!on)} />
      <span>{children}</span>
    </label>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  options: readonly (readonly [value: T, content: ComponentChildren])[];
  value: T;
  onChange(value: NoInfer<T>): void;
  look?: "segments" | "pills" | "tiles";
}

/** Radio buttons, so that the arrow keys and screen readers work as they do everywhere. */
export function Choice<T extends string>(props: ChoiceProps<T>): JSX.Element {
  const { label, options, value, onChange, look = "segments" } = props;
  const group = useId();
  return (
    <div class={`choice ${look}`} role="radiogroup" aria-label={label}>
      {options.map(([option, content]) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {content}
        </label>
      ))}
    </div>
  );
}

interface TextFieldProps {
  id?: string;
  class?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
  label: string;
  type?: "text" | "search";
  placeholder: string;
  value: string;
  onChange(value: string): void;
}

/** For names, seeds and codes, which a phone must neither capitalize nor correct. */
export function TextField({ label, type = "text", onChange, ...attributes }: TextFieldProps): JSX.Element {
  return (
    <input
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

/** A click handler that takes a double click as one, for a button whose first click changes what lies under it. */
export function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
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
    <button type="button" class="button small" onClick={copy} aria-live="polite">
      <Icon name={outcome === "Copied" ? "check" : "copy"} />
      {outcome ?? children}
    </button>
  );
}

interface PagerProps {
  /** From 1. */
  page: number;
  pages: number;
  onChange(page: number): void;
}

export function Pager({ page, pages, onChange }: PagerProps): JSX.Element | null {
  if (pages <= 1) return null;
  return (
    <div class="pager">
      <button type="button" class="button" disabled={page <= 1} onClick={() => onChange(page - 1)}>
        Previous
      </button>
      <span>
        Page {page} of {pages}
      </span>
      <button type="button" class="button" disabled={page >= pages} onClick={() => onChange(page + 1)}>
        Next
      </button>
    </div>
  );
}

/** One page of a list. A page past either end gives the nearest one. */
export function pageOf<T>(
  all: readonly T[],
  wanted: number,
  size: number,
): { items: T[]; page: number; pages: number } {
  const pages = Math.ceil(all.length / size);
  const page = Math.max(1, Math.min(pages, Math.floor(wanted) || 1));
  return { items: all.slice((page - 1) * size, page * size), page, pages };
}

/** The head of a long list, and a button that lengthens it. `list` names it within its view. */
export function useFirst<T>(all: readonly T[], first: number, list: string): [T[], JSX.Element | null] {
  const [asked, setCount] = useUnfolded(list);
  const count = Math.max(first, asked);
  const more = (
    <button type="button" class="button small more" onClick={() => setCount(3 * count + 6)}>
      Show more ({all.length - count} left)
    </button>
  );
  return [all.slice(0, count), all.length > count ? more : null];
}
