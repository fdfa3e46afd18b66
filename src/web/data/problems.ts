/** What can go wrong with stored data. This layer throws nothing, and says nothing: it returns one of these. */
import { signal } from '@preact/signals';

export class Problem {
  readonly kind: 'blocked' | 'full' | 'damaged' | 'newer';

  constructor(kind: Problem['kind']) {
    this.kind = kind;
  }
}

/** For an error thrown by IndexedDB or by local storage. */
export function problemFrom(error: unknown): Problem {
  const name = error instanceof DOMException ? error.name : '';
  return new Problem(name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'blocked');
}

export function valueOr<T>(result: T | Problem, otherwise: T): T {
  return result instanceof Problem ? otherwise : result;
}

/** Something that happened while nobody was waiting for an answer. Play goes on from memory, and the shell tells of it. */
export type Incident =
  | { readonly type: 'notSaved'; readonly what: 'game' | 'settings' | 'seat' | 'progress'; readonly problem: Problem }
  | { readonly type: 'unreadableSave'; readonly problem: Problem }
  | { readonly type: 'otherTab' };

export const incident = signal<Incident | null>(null);
