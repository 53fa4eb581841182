import type { Problem } from "../errors.js";
import {
  BALANCE,
  HOW_IT_PLAYS,
  type Loosening,
  START,
  type Values,
  WHAT_CHANGES,
  WHAT_MAY_BE_DRAWN,
} from "./definitions.js";
import type { FixedRecipe } from "./values.js";

const ALL = { ...BALANCE, ...HOW_IT_PLAYS, ...WHAT_CHANGES, ...WHAT_MAY_BE_DRAWN, ...START };
const BY_GROUP = {
  Balance: BALANCE,
  "How it plays": HOW_IT_PLAYS,
  "What changes": WHAT_CHANGES,
  "What may be drawn": WHAT_MAY_BE_DRAWN,
  Start: START,
};

export type SettingKey = keyof typeof ALL;

/** Everything but the seed and the set that shapes a randomized game. */
export type Settings = { [Key in SettingKey]: (typeof ALL)[Key]["default"] };

/** As a program states them, where a fixed recipe may also be text: `radar: pipe=4 + stone=2`. */
export interface StatedSettings extends Partial<Omit<Settings, "fixed">> {
  fixed?: string | readonly string[] | Record<string, string | FixedRecipe>;
}

export interface Definition extends Values<unknown> {
  key: SettingKey;
  /** The flag without its dashes, and the key in a settings file. */
  name: string;
  /** For a form. */
  label: string;
  group: keyof typeof BY_GROUP;
  help: string;
  loosens?: Loosening;
}

export const GROUPS = Object.keys(BY_GROUP) as Definition["group"][];

export const SETTINGS: Definition[] = GROUPS.flatMap((group) =>
  (Object.keys(BY_GROUP[group]) as SettingKey[]).map((key) => {
    const name = key.replace(/[A-Z]/g, "-$&").toLowerCase();
    return { key, name, group, ...ALL[key] };
  }),
);

export const DEFINITIONS = Object.fromEntries(SETTINGS.map((one) => [one.key, one])) as Record<SettingKey, Definition>;

export const DEFAULT_SETTINGS = Object.fromEntries(SETTINGS.map((one) => [one.key, one.default])) as Settings;

/** A warning for each setting that was changed to no avail, because another one leaves it nothing to do. */
export function overruledSettings({ prerequisites, reach, placeTolerance, imports }: Settings): Problem[] {
  const isPlaceHeld = placeTolerance !== "free" && placeTolerance !== DEFAULT_SETTINGS.placeTolerance;
  const messages = [
    prerequisites === "on" &&
      reach === "order" &&
      "prerequisites adds none, as reach: order draws on all earlier research",
    isPlaceHeld && imports && "place-tolerance holds no good's cost, as imports lets a place stop making it alone",
  ];
  return messages.flatMap((message) => (message ? { code: "setting-overruled", severity: "warning", message } : []));
}

/** The guarantees that the settings give up, each with the name of the setting that does. */
export function guaranteesGivenUp(settings: Settings): { setting: string; guarantee: string }[] {
  return SETTINGS.flatMap(({ key, name, loosens }) =>
    loosens?.applies(settings[key]) ? [{ setting: name, guarantee: loosens.what }] : [],
  );
}
