/** The rule for a person's name, wherever one is typed. */
import { MAX_NAME_LENGTH } from './protocol.ts';

/** One letter may be written with several code points, so this is what bounds a name's size. In UTF-16 units. */
export const MAX_NAME_SIZE = 100;

/** White space, and the symbols that fonts draw as nothing: the empty Braille cell and the null notehead. */
const SPACES = /[\s\u2800\u{1d159}]+/gu;
/** Controls, broken surrogates, and marks that would reorder the text around a name. Joiners stay: scripts need them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const INVISIBLE = /\p{DI}/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/**
 * What a reader takes as part of the letter before: a mark, a skin tone, a joined emoji or a flag's second half.
 * `Intl.Segmenter` is missing from our oldest Firefox and varies by version, and a page must count as the server does.
 */
const ATTACHED = /\u200d\p{ExtPict}|[\p{M}\p{EMod}\p{DI}]|(\p{RI})\p{RI}/gu;

/** A person's name, in any script, tidied. Undefined if it looks blank or too long. */
export function parseName(text: string): string | undefined {
  const name = text.replace(SPACES, ' ').replace(UNPRINTABLE, '').trim().normalize();
  const fits = name.length <= MAX_NAME_SIZE && [...name.replace(ATTACHED, '$1')].length <= MAX_NAME_LENGTH;
  return fits && VISIBLE.test(name.replace(INVISIBLE, '')) ? name : undefined;
}

/** Equal for names that differ only in case, width, spacing or what cannot be seen. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').replace(SPACES, '').toUpperCase();
}

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}
