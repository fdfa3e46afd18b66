import { expect, test } from 'vitest';

interface Sentence {
  readonly code: string;
  readonly isRight: boolean;
}

/**
 * A test for each group of sentences, so that none nears the time limit, and one that every code in `codes` came up in
 * some group.
 */
export function testSentences(groups: Readonly<Record<string, () => Sentence[]>>, codes: readonly string[]): void {
  const seen = new Map<string, Set<string>>();
  function check(name: string): Set<string> {
    const sentences = groups[name]();
    const said = new Set(sentences.map(({ code }) => code));
    seen.set(name, said);
    expect(sentences.filter(({ isRight }) => !isRight).slice(0, 3)).toEqual([]);
    return said;
  }

  test.each(Object.keys(groups))('%s: each sentence speaks to the choice made, and is true of the deal', (name) => {
    check(name);
  });

  test('every sentence has come up', () => {
    const said = Object.keys(groups).flatMap((name) => [...(seen.get(name) ?? check(name))]);
    expect(codes.filter((code) => !said.includes(code))).toEqual([]);
  });
}
