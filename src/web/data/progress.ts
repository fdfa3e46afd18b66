/**
 * What a player has achieved beyond their games. Each kind is one small value, which is exported and imported with the
 * rest once it is listed in `export-file.ts`.
 *
 *     const badges = new Progress({
 *       name: 'badges',
 *       format: defineFormat(v.looseObject({ won: v.array(v.string()) })),
 *       blank: { won: [] },
 *       merge: (here, other) => ({ ...here, won: [...new Set([...here.won, ...other.won])] }),
 *     });
 *     badges.change({ won: [...badges.read().won, 'loner'] });
 *     badges.current.value;  // redraws a component when it changes, in any tab
 */
import type { Format } from './format.ts';
import { LocalValue } from './local-value.ts';
import { Problem } from './problems.ts';

interface Kind<T> {
  /** Storage and exported files know it by this, so it may never change. */
  readonly name: string;
  readonly format: Format<T>;
  readonly blank: T;
  /** Joins what two devices know. It must lose nothing, and merging the same again must change nothing. */
  merge(here: T, other: T): T;
}

export class Progress<T> extends LocalValue<T> {
  readonly name: string;
  readonly #kind: Kind<T>;

  constructor(kind: Kind<T>) {
    super({ key: `right-bower.progress.${kind.name}`, what: 'progress', format: kind.format, blank: () => kind.blank });
    this.name = kind.name;
    this.#kind = kind;
  }

  /** Undefined while there is nothing to export. */
  exported(): object | undefined {
    const value = this.read();
    return value === this.#kind.blank ? undefined : this.#kind.format.write(value);
  }

  /** Merges in what `exported` gave on some device, and tells whether that brought anything new. */
  import(exported: unknown): boolean | Problem {
    const other = this.#kind.format.read(exported);
    if (other instanceof Problem) return other;
    const here = this.read();
    const merged = this.#kind.merge(here, other);
    const isNews = JSON.stringify(merged) !== JSON.stringify(here);
    if (isNews) this.change(merged);
    return isNews;
  }
}
