import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { resultsCsv } from './results.ts';

const lineOf = (name) => ({ rank: 1, name, points: -2, rounds: 3, wins: 1, loners: 0, parts: [-2, null] });
const rowsOf = (names) => Papa.parse(resultsCsv(names.map(lineOf), ['One', 'Two']), { skipEmptyLines: true }).data;

test('numbers are written as numbers, and a name as it is', () => {
  expect(rowsOf(['Zoé "Z", Jr'])).toEqual([
    ['Rank', 'Name', 'Points', 'Rounds', 'Mean', 'Wins', 'Loners', 'One', 'Two'],
    ['1', 'Zoé "Z", Jr', '-2', '3', '-0.67', '1', '0', '-2', ''],
  ]);
});

test.each(['=1+1', '+Ann', '-Bob', '@Cy', '007', '1/2', '1e3', 'TRUE'])('the name %s stays text', (name) => {
  expect(rowsOf([name])[1][1]).toBe(`'${name}`);
});
