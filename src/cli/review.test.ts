import { mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { botGame } from '../coach/testing/games.ts';
import { MISSED_MARCH, UNNAMED_DISCARD } from '../coach/testing/hands.ts';
import { deal, egn, emn, readEgn } from '../egn/testing.ts';
import { fileOfGame, writeEgn } from '../egn/write.ts';
import { euchre } from './testing.ts';

const folder = mkdtempSync(join(tmpdir(), 'review-'));
afterAll(() => rmSync(folder, { recursive: true }));

const unfinished = { ...MISSED_MARCH, actions: ['pass'] };
const game = { rules: {}, startScore: [3, 4], hands: [MISSED_MARCH, UNNAMED_DISCARD, unfinished] };
const TEXT = writeEgn(fileOfGame(game, { names: { N: 'Ann' } }), [{ hand: 0, action: 5, text: 'Too clever.' }]);

function saved(name, text = TEXT) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test('--json has the final score, and an entry for each deal', async () => {
  const { status, stdout, stderr } = await euchre(['review', '-', '--json'], TEXT);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const { score, deals, seats, warnings } = JSON.parse(stdout);
  expect(score).toEqual([5, 4]);
  expect(deals.map(({ outcome }) => outcome)).toEqual(['made', 'made', 'unfinished']);
  expect(deals[0].decisions[5]).toMatchObject({ seat: 'N', played: 'play 9H', grade: 'blunder' });
  expect(deals[1].decisions[1]).toEqual({ action: 1, seat: 'W', played: 'discard ?', grade: 'unknown' });
  expect(seats.N.costliest[0]).toMatchObject({ deal: 0, action: 5 });
  expect(warnings).toContain('deal 3 is unfinished, and scores nothing');
});

test('a game for three is reported with three scores, no partners, and a word on the coach’s margins', async () => {
  const text = writeEgn(fileOfGame(botGame('easy', 'three', { players: 3, handsToPlay: 2, stickTheDealer: true })));
  const [{ stdout }, refused] = await Promise.all(
    [[], ['--seat', 'N']].map((flags) => euchre(['review', '-', ...flags], text)),
  );
  expect(stdout).toMatch(/East against South against West\nFinal score: \d–\d–\d/);
  expect(stdout.match(/practised this game less/g)).toHaveLength(1);
  expect(stdout).not.toMatch(/partner|North/);
  expect(refused.stderr).toContain('expected E, S, W or');
});

test('the report keeps to the seat asked for, and a file annotated in place keeps its own notes', async () => {
  const path = saved('game.egn');
  const { stdout } = await euchre(['review', path, '--seat', 'ann', '--annotate', path]);
  expect(stdout).toMatch(/Hand 1, trick 1 · Ann \(N\): Play 9♥\n +\[\?\?\] Blunder\. Better: Play/);
  expect(stdout).toContain('Note: Too clever.');
  expect(stdout.match(/^.*: accuracy \d+/gm)).toEqual([expect.stringContaining('Ann')]);
  const notes = readEgn(readFileSync(path)).notes.filter(({ hand, action }) => hand === 0 && action === 5);
  expect(notes).toMatchObject([
    { text: 'Too clever.' },
    { mark: '??', text: expect.stringContaining('Nobody can beat') },
  ]);
  expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test('annotating again, even for another seat, renews the coach’s notes and doubles none', async () => {
  const path = saved('twice.egn');
  await euchre(['review', path, '--annotate', path]);
  const once = readFileSync(path, 'utf8');
  await euchre(['review', path, '--seat', 'E', '--annotate', path]);
  expect(readFileSync(path, 'utf8')).toBe(once);
});

const MATCH = emn([
  ['abcd', TEXT],
  ['edcb', egn([deal()], { initialScore: [2, 7], teamNames: ['Reds', 'Blues'] })],
]);

test('--game chooses a game of a match', async () => {
  const { stdout } = await euchre(['review', '-', '--game', '2', '--json'], MATCH);
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, score: [3, 7], seats: { N: { name: 'Eve' } } });
  expect((await euchre(['review', '-', '--game', '2'], MATCH)).stdout).toContain(
    'Reds: Eve (N) and Cy (S), against Blues',
  );
});

test('names and notes cannot steer the terminal', async () => {
  const hostile = TEXT.replace('Ann', 'A\\u001b[2Jnn\\u009b\\u202e').replace('Too clever.', '\\u001b]0;x\\u0007\\rToo');
  const { stdout } = await euchre(['review', '-'], hostile);
  expect(stdout).toContain('A[2Jnn');
  expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
});

test.each([
  ['a missing file', () => [join(folder, 'no\x1b.egn')], /no\.egn: no such file or directory/],
  ['another kind of file', () => [saved('list.json', '{"a":1}'), '--json'], /list\.json: this is another kind of file/],
  ['a match with no game chosen', () => [saved('m.emn', MATCH)], /2 games: choose one, from --game 1 to --game 2/],
  ['a game that is not there', () => [saved('m.emn', MATCH), '--game', '3'], /no game 3: the file holds 2/],
  [
    'annotating a match onto itself',
    () => [saved('m.emn', MATCH), '--game', '1', '--annotate', join(folder, 'm.emn')],
    /would replace the match/,
  ],
  ['an unknown seat', () => [saved('seat.egn'), '--seat', 'Zed'], /--seat: expected N, E, S, W .* got "Zed"/],
])('%s is refused on standard error', async (_, args, message) => {
  expect(await euchre(['review', ...args()])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a huge file is refused by its size', async () => {
  const path = saved('huge.egn');
  truncateSync(path, 2 ** 26);
  expect((await euchre(['review', path])).stderr).toContain('the limit is 2 MB');
});
