/**
 * The player's choices. Reading `settings.value` in a component redraws it when they change, in any tab.
 *
 *     changeSettings({ sound: !settings.value.sound });
 */
import { computed } from '@preact/signals';
import * as v from 'valibot';
import { LEVELS } from '../../rules/levels.ts';
import { isObject, parseRules, type Rules } from '../../rules/options.ts';
import { SEATS } from '../../rules/seats.ts';
import { BOT_PAIRS, PORTRAITS } from '../../table/cast.ts';
import { parseName } from '../../table/name.ts';
import { LANGUAGE_TAGS } from '../../text/languages.ts';
import { defineFormat } from './format.ts';
import { LocalValue } from './local-value.ts';

export const PACES = ['slow', 'normal', 'fast'] as const;
export const FELTS = ['green', 'blue', 'wine', 'slate'] as const;
export const CARD_BACKS = ['red', 'blue', 'green', 'black'] as const;

function oneOf<const T extends string>(values: readonly T[], usual: NoInfer<T>): v.GenericSchema<unknown, T> {
  return v.fallback(v.picklist(values), usual);
}

function onOrOff(usual: boolean): v.GenericSchema<unknown, boolean> {
  return v.fallback(v.boolean(), usual);
}

/** Undefined until the player has chosen, so that an import from a device where they never did takes nothing away. */
function ifChosen<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

function rulesOrStandard(input: unknown): Rules {
  try {
    return parseRules(input);
  } catch {
    return {};
  }
}

/** Empty for someone who gives none. */
const NAME = v.pipe(
  v.string(),
  v.transform((text) => parseName(text) ?? ''),
);

/** The people who are to share this device. Names beyond `count` are kept for another day. */
const SHARING = v.object({
  count: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(SEATS.length)),
  names: v.pipe(v.array(NAME), v.maxLength(SEATS.length)),
  /** Where two people play with two bots. */
  arePartners: v.boolean(),
});
export type Sharing = Readonly<v.InferOutput<typeof SHARING>>;

/** Each setting has a fallback, so one that is missing, damaged or from a newer version costs only itself. */
const SETTINGS = v.object({
  /** Empty for a player who has taken theirs away. */
  name: ifChosen(NAME),
  portrait: ifChosen(v.picklist(PORTRAITS)),
  partner: oneOf(LEVELS, 'expert'),
  opponents: oneOf(BOT_PAIRS, 'medium'),
  /** For the next game. A game in progress keeps its own rules and levels. */
  rules: v.pipe(v.optional(v.unknown(), {}), v.transform(rulesOrStandard)),
  sharing: ifChosen(SHARING),
  /** `instant` is for programs that drive the page. It is not offered, as it leaves no guard against a double tap. */
  pace: oneOf([...PACES, 'instant'], 'normal'),
  sound: onOrOff(true),
  remarks: onOrOff(true),
  phrases: onOrOff(true),
  largeIndex: onOrOff(false),
  fourColour: onOrOff(false),
  tapTwice: onOrOff(false),
  playForced: onOrOff(true),
  dealNext: onOrOff(true),
  shortcuts: onOrOff(true),
  haptics: onOrOff(true),
  felt: oneOf(FELTS, 'green'),
  cardBack: oneOf(CARD_BACKS, 'red'),
  language: oneOf(['auto', ...LANGUAGE_TAGS], 'auto'),
  /** Whether the first screen still offers the guided game. */
  offerLesson: onOrOff(true),
  /** Whether a review shows all the hands. It is switched there, and not in Settings. */
  faceUp: onOrOff(true),
});

export type Settings = Readonly<v.InferOutput<typeof SETTINGS>>;

export function settingsFrom(chosen: unknown): Settings {
  return v.parse(SETTINGS, chosen);
}

/** Only what the player has changed is stored. */
const chosen = new LocalValue<object>({
  key: 'right-bower.settings',
  what: 'settings',
  format: defineFormat(v.looseObject({})),
  // Whatever this release understands of a newer one's settings is worth starting from.
  blank: (stored) => (isObject(stored) ? settingsFrom(stored) : {}),
});

export const settings = computed(() => settingsFrom(chosen.current.value));

export function changeSettings(change: Partial<Settings>): void {
  chosen.change(change);
}
