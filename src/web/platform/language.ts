/**
 * Fetches the player's language. Each is two files: the areas of the first load, and all the rest, which is fetched once
 * any code that has been loaded asks for one of them.
 */
import { signal } from '@preact/signals';
import { bestLanguage, type Language, localeFor } from '../../text/languages.ts';
import { areEnough, type Catalogue, speak } from '../../text/messages.ts';

type Spoken = Catalogue & { readonly language: Language };

const spoken = signal<Spoken>();
let wanted: Language | undefined;

function allAreas(language: Language): Promise<Catalogue['areas']> {
  return import(`../../text/${language}/index.ts`);
}

/** Resolves once the page speaks it. If it cannot be fetched, this rejects, and the page speaks as it did. */
export async function switchLanguage(choice: Language | 'auto'): Promise<void> {
  const language = choice === 'auto' ? bestLanguage(navigator.languages) : choice;
  wanted = language;
  const first: Catalogue['areas'] = await import(`../../text/${language}/first.ts`);
  const areas = areEnough(first) ? first : await allAreas(language);
  if (language !== wanted) return;
  spoken.value = { language, locale: localeFor(language, navigator.languages), areas };
  speak(() => spoken.value as Spoken);
  document.documentElement.lang = language;
}

/** Waits for code that loads on demand, and then for its messages. */
export async function withMessages<Code>(loading: Promise<Code>): Promise<Code> {
  const code = await loading;
  const before = spoken.peek();
  if (before && !areEnough(before.areas)) {
    const areas = await allAreas(before.language);
    // A language that was chosen meanwhile came with all that it needs.
    if (spoken.peek() === before) spoken.value = { ...before, areas };
  }
  return code;
}
