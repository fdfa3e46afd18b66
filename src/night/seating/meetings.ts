/**
 * Who has met whom. A round is a row of slots, which holds one table after another and then those who sit out. Two slots
 * half a table apart are *matched*: as partners at a table of four players, or as rivals at a table of two fixed pairs.
 */
export type Row = number[];

/** Which meetings count as the same one. */
export type KeyOf = (one: number, other: number) => number;

export class Meetings {
  /** How often a match was made again, counting the third time as two. */
  repeats = 0;
  /** The like for opponents, and more lightly for meeting at all. */
  sameness = 0;
  readonly tableSize: number;
  private readonly keyOf: KeyOf;
  private readonly matched: Int32Array;
  private readonly opposed: Int32Array;

  constructor(tableSize: number, keys: number, keyOf: KeyOf) {
    this.tableSize = tableSize;
    this.keyOf = keyOf;
    this.matched = new Int32Array(keys);
    this.opposed = new Int32Array(keys);
  }

  /** Among people numbered from 0. */
  static among(people: number, tableSize: number): Meetings {
    return new Meetings(
      tableSize,
      people * people,
      (one, other) => Math.min(one, other) * people + Math.max(one, other),
    );
  }

  timesMatched(one: number, other: number): number {
    return this.matched[this.keyOf(one, other)];
  }

  matchOf(slot: number): number {
    return slot ^ (this.tableSize / 2);
  }

  private count(row: Row, slot: number, other: number, step: 1 | -1): void {
    const key = this.keyOf(row[slot], row[other]);
    const isMatch = other === this.matchOf(slot);
    const counts = isMatch ? this.matched : this.opposed;
    if (step < 0) counts[key]--;
    if (isMatch) this.repeats += step * counts[key];
    this.sameness += step * (this.matched[key] + (isMatch ? 1 : 3) * this.opposed[key]);
    if (step > 0) counts[key]++;
  }

  /** Counts the meetings at a row's tables, which fill its first `seated` slots, or takes them back. */
  add(row: Row, seated: number, step: 1 | -1 = 1): void {
    for (let slot = 0; slot < seated; slot++) {
      for (let other = slot + 1; other % this.tableSize > 0; other++) this.count(row, slot, other, step);
    }
  }

  /** Puts someone else in a slot at a table. */
  replace(row: Row, slot: number, person: number): void {
    for (let turn = 1; turn < this.tableSize; turn++) this.count(row, slot, slot ^ turn, -1);
    row[slot] = person;
    for (let turn = 1; turn < this.tableSize; turn++) this.count(row, slot, slot ^ turn, 1);
  }
}
