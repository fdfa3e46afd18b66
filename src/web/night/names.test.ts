import { expect, test } from 'vitest';
import { MAX_LIST_SIZE, readNames } from './names.ts';

const FIRST = ['Ann', 'Bob', 'Zoé', 'Di'];
const FULL = ['Ann Lee', 'Bob Ray', 'Zoé Roy', 'Di Fox'];

test.each([
  ['a list', 'Ann\r\n\r\n Bob \rZoé\nDi\n', FIRST],
  ['a numbered list', '1. Ann\n2) Bob\n- Zoé\n• Di', FIRST],
  ['one line', 'Ann, Bob, Zoé and Di', FIRST],
  ['couples', 'Ann & Bob\nZoé + Di', FIRST],
  ['several on a line', 'Ann, Bob, Zoé\nDi', FIRST],
  ['a list under a word', 'Players:\nAnn, Bob, Zoé, Di', FIRST],
  ['a column with its title and heading', 'Friday club\n\nNAME\nAnn\nBob\nZoé\nDi\nTotal: 4', FIRST],
  ['cells without headings', '1\tAnn\tann@example.com\tyes\n2\tBob\t\tno\n3\tZoé\t555 0100\t\n4\tDi\t\tno', FIRST],
  ['names beside towns', 'Ann Lee,Troy\nBob Ray,Flint\nZoé Roy,Troy\nDi Fox,Alma', FULL],
  ['two parts without headings', 'Ann\tLee\nBob\tRay\nZoé\tRoy\nDi\tFox', FULL],
  [
    'headings under a title',
    'Sign-up,,\n,,\nTown,Player name,Paid\nTroy,Ann,5\nAlma,Bob,\n,,\n,Zoé,\n,Di,\nTotal,,5',
    FIRST,
  ],
  ['French headings', 'sep=;\nNom;Prénom;Dû\nLee;Ann;2,50\nRay;Bob;2,50\nRoy;Zoé;0\nFox;Di;0', FULL],
  ['a column of partners', 'Name,Partner\nAnn,Bob\nZoé,Di', FIRST],
  ['Chinese', '姓名\n王小明、陳美玲、林大同', ['王小明', '陳美玲', '林大同']],
  ['a comma within quotes', 'Name,Paid\n"Lee, Ann",yes\nBob,no', ['Lee, Ann', 'Bob']],
  ['a list with two on one line', 'Ann Lee\nBob Ray, Jr.\nZoé Roy, Di', ['Ann Lee', 'Bob Ray Jr.', 'Zoé Roy', 'Di']],
  ['a nickname', '"Bud" Miller\nAnn\nBob', ['"Bud" Miller', 'Ann', 'Bob']],
])('names are read from %s', (_, text, names) => {
  expect(readNames(text)).toMatchObject({ names, problem: undefined });
});

test('what is not taken as a name is told', () => {
  const { leftOut } = readNames('Friday club\nName,Town\nAnn,Troy\n,Alma\nBob,Flint');
  expect(leftOut).toEqual(['Friday club', 'Alma']);
});

test('rows that could be read in several ways offer each of them', () => {
  const text = 'Ann,Bob\nZoé,Di';
  expect(readNames(text).ways.map((_, way) => readNames(text, { way }).names)).toEqual([
    ['Ann Bob', 'Zoé Di'],
    FIRST,
    ['Ann', 'Zoé'],
    ['Bob', 'Di'],
  ]);
});

test.each([
  ['Ann\nBob\nANN', { kind: 'twice', name: 'ANN' }],
  ['Ann\ncy', { kind: 'twice', name: 'cy' }],
  ['Ann Bob Carol Dave Ed Fay Gus', { kind: 'tooLong', name: 'Ann Bob Carol Dave Ed Fay Gus' }],
  [Array.from({ length: 200 }, (_, at) => `P${at}`).join(), { kind: 'tooMany' }],
  ['PK\u0003\u0004\0\0', { kind: 'notText' }],
  ['a'.repeat(MAX_LIST_SIZE + 1), { kind: 'tooLarge' }],
])('a list that cannot be used names the cause (%#)', (text, problem) => {
  expect(readNames(text, { taken: ['Cy'] }).problem).toEqual(problem);
});
