/**
 * Messages, in ICU syntax. Each area of the product has one file a language, and the English one defines the keys.
 *
 *     // en/table.ts
 *     export default { tricks: '{count, plural, one {# trick} other {# tricks}}' };
 *     // fr/table.ts
 *     export default { tricks: '{count, plural, one {# pli} other {# plis}}' } satisfies typeof english;
 *
 *     const t = messagesOf('table');
 *     t('tricks', { count: 2 });
 */
import { IntlMessageFormat } from 'intl-messageformat';
import type * as english from './en/index.ts';

export type Area = keyof typeof english;
export type Key<A extends Area> = keyof (typeof english)[A] & string;
export type Values = Readonly<Record<string, string | number | boolean | Date>>;

/** Its source, or on the site, where the build has parsed it already, its parts. */
type Message = ConstructorParameters<typeof IntlMessageFormat>[0];

export interface Catalogue {
  /** The language with the reader's region, such as `en-GB`, which decides how dates and numbers are written. */
  readonly locale: string;
  readonly areas: Readonly<Record<Area, Readonly<Record<string, Message>>>>;
}

/** An angle bracket in a message is only text. */
export const PARSING = { ignoreTag: true, shouldParseSkeletons: true };

let currentCatalogue: () => Catalogue;
const asked = new Set<Area>();
const formats = new WeakMap<Catalogue, Map<Message, IntlMessageFormat>>();

/** Each program calls this first. It is asked at every message, so a signal that `source` reads redraws the text. */
export function speak(source: () => Catalogue): void {
  currentCatalogue = source;
}

export function currentLocale(): string {
  return currentCatalogue().locale;
}

/** Whether a message has nothing to fill in. */
export function isPlain(message: Message): message is string {
  return typeof message === 'string' && !message.includes('{');
}

function formatOf(message: Message, catalogue: Catalogue): IntlMessageFormat {
  const known = formats.get(catalogue) ?? new Map<Message, IntlMessageFormat>();
  const format = known.get(message) ?? new IntlMessageFormat(message, catalogue.locale, undefined, PARSING);
  formats.set(catalogue, known.set(message, format));
  return format;
}

/** Whether these areas include every one that the code loaded so far has asked for. */
export function areEnough(areas: Catalogue['areas']): boolean {
  return [...asked].every((area) => area in areas);
}

/** Call it at the top of a module, so that the site knows to fetch the area before it runs any of the module's functions. */
export function messagesOf<A extends Area>(area: A): (key: Key<A>, values?: Values) => string {
  asked.add(area);
  return (key, values) => {
    const catalogue = currentCatalogue();
    const message = catalogue.areas[area][key];
    return isPlain(message) ? message : String(formatOf(message, catalogue).format(values));
  };
}
