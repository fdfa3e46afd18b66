import { expect, test } from 'vitest';
import { isSameName, parseName } from './name.ts';

test.each(['Zoë', '阿嬤', 'سارة', 'می\u200cخواهم', '👩\u200d🌾', '<b>Ann</b>', "O'Neil"])(
  '%s is a name as it stands',
  (name) => {
    expect(parseName(name)).toBe(name);
  },
);

test('spaces are tidied, and controls and reordering marks dropped', () => {
  expect(parseName('  Mary \n Ann\u0007\u202e ')).toBe('Mary Ann');
});

test.each(['', '   ', '\u200b', '\u3164', '\u2800', '\u2800 \u200d\u2800', '\u0301', 'x'.repeat(25)])(
  '%j is refused',
  (text) => {
    expect(parseName(text)).toBeUndefined();
  },
);

test.each(['श्रीमती लक्ष्मीनारायण त्रिपाठी', 'ประสิทธิ์ศักดิ์ ศรีสุวรรณ์วงศ์', '🇨🇦'.repeat(24), '👩🏽\u200d🌾'.repeat(14)])(
  '%s is counted as a reader sees it',
  (name) => {
    expect([...name].length).toBeGreaterThan(24);
    expect(parseName(name)).toBe(name);
  },
);

test('marks cannot make a name of any size', () => {
  expect(parseName(`x${'\u0301'.repeat(100)}`)).toBeUndefined();
});

test('names are the same whatever their case, width, spacing or hidden characters', () => {
  for (const name of ['MARY ANN', 'Ｍａｒｙ Ａｎｎ', 'MaryAnn', 'Mary\u200b Ann']) {
    expect(isSameName(name, 'Mary Ann')).toBe(true);
  }
  expect(isSameName('Mary Anne', 'Mary Ann')).toBe(false);
  expect(isSameName('राम', 'रमा')).toBe(false);
});
