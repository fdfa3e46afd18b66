/** A small value in local storage, which unlike the database can be read before the first frame is drawn. */
import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Format, fromJson } from './format.ts';
import { incident, problemFrom, valueOr } from './problems.ts';

interface Place<T> {
  readonly key: string;
  readonly what: 'settings' | 'seat' | 'progress';
  readonly format: Format<T>;
  /** What to start from where nothing is stored, or nothing that can be read. */
  blank(stored: unknown): T;
}

export class LocalValue<T> {
  readonly #place: Place<T>;
  readonly #current: Signal<T>;
  /** While storage fails, memory stands in for it. */
  #isUnsaved = false;

  constructor(place: Place<T>) {
    this.#place = place;
    this.#current = signal(this.read());
    globalThis.addEventListener?.('storage', ({ key }) => {
      if (key?.startsWith(place.key)) this.#current.value = this.read();
    });
  }

  /** Follows changes made in any tab. */
  get current(): ReadonlySignal<T> {
    return this.#current;
  }

  /** What is stored at this instant, of which another tab may not yet have told. */
  read(): T {
    if (this.#isUnsaved) return this.#current.peek();
    const { key, format, blank } = this.#place;
    try {
      const stored = fromJson(localStorage.getItem(this.#ownKey()) ?? localStorage.getItem(key));
      return valueOr(format.read(stored), blank(stored));
    } catch {
      return blank(undefined);
    }
  }

  change(changes: Partial<T>): void {
    const { what, format } = this.#place;
    const changed = { ...this.read(), ...changes };
    this.#current.value = changed;
    try {
      localStorage.setItem(this.#ownKey(), JSON.stringify(format.write(changed)));
      this.#isUnsaved = false;
    } catch (error) {
      if (!this.#isUnsaved) incident.value = { type: 'notSaved', what, problem: problemFrom(error) };
      this.#isUnsaved = true;
    }
  }

  #ownKey(): string {
    const { key, format } = this.#place;
    return format.isNewer(fromJson(localStorage.getItem(key))) ? format.besideNewer(key) : key;
  }
}
