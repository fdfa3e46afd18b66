import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { askBot, deal, solve, viewOf } from '../index.ts';
import { playOut, recordOf } from '../rules/testing.ts';
import { euchre, start } from './testing.ts';

const line = (value) => `${JSON.stringify(value)}\n`;
const answersIn = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((answer) => JSON.parse(answer));
const refusal = (words) => expect.objectContaining({ error: expect.stringContaining(words) });

const inPlay = recordOf('order, discard TH, JH');
const over = playOut(inPlay);

test('referee answers each line, whatever its ending, and skips blank ones', async () => {
  const run = await euchre(['referee'], `\ufeff${JSON.stringify(recordOf())}\r\n\r\n \n${JSON.stringify(over)}`);
  expect(run).toEqual({
    status: 0,
    stderr: '',
    stdout: [
      '{"toAct":"N","legal":["pass","order","order alone"],"winners":"","points":null}\n',
      '{"toAct":null,"legal":[],"winners":"NNNNN","points":[2,0]}\n',
    ].join(''),
  });
});

test('a bad line is answered with its fault, the command goes on, and it exits 1', async () => {
  const bad = ['{"dealer"\n', line([]), line({ ...inPlay, actions: ['play JH'] }), line('x'.repeat(200_000))];
  const run = await euchre(['referee'], [...bad, line(inPlay)].join(''));
  expect(answersIn(run)).toEqual([
    refusal('not valid JSON'),
    refusal('record: expected an object'),
    { error: 'actions[0] "play JH": N must pass or order in round one', code: 'wrongPhase' },
    refusal('64 KiB'),
    expect.objectContaining({ toAct: 'E' }),
  ]);
  expect(run).toMatchObject({ status: 1, stderr: '' });
});

test('a line is answered before the next is sent, and a reader that leaves is no failure', async () => {
  const child = start(['solve']);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (let round = 0; round < 2; round++) {
    child.stdin.write(line(inPlay));
    expect(JSON.parse((await answers.next()).value).toAct).toBe('E');
  }
  child.stdout.destroy();
  child.stdin.write(line(inPlay));
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('bot answers as the library does, and only for the seat to act', async () => {
  const views = Array.from({ length: 40 }, (_, seed) => viewOf(deal({ seed, dealer: 'W' }), 'N'));
  const input = [...views, viewOf(inPlay, 'S'), viewOf(over, 'S'), inPlay].map(line).join('');
  const run = await euchre(['bot', '--level', 'easy', '--seed', '7'], input);
  const actions = views.map((view) => ({ action: askBot(view, 'easy', 7) }));
  expect(answersIn(run)).toEqual([...actions, refusal("E's turn"), refusal('over'), refusal('one seat')]);
  expect(run.status).toBe(1);
});

test('solve answers only in play', async () => {
  const run = await euchre(['solve'], [inPlay, recordOf('order'), over].map(line).join(''));
  const makerTricks = { AC: 5, KC: 5, QC: 5, AD: 5, QD: 5 };
  expect(answersIn(run)).toEqual([{ toAct: 'E', makerTricks }, refusal('not begun'), refusal('over')]);
});

test('solve keeps a long input’s answers in order, and still exits 1 for a bad line deep within it', async () => {
  const records = Array.from({ length: 500 }, (_, seed) => deal({ seed })).map((record) => ({
    ...record,
    actions: ['order', `discard ${record.upCard}`],
  }));
  const [input, output] = [records.map(line).join(''), records.map((record) => line(solve(record))).join('')];
  const run = await euchre(['solve'], `${input.repeat(30)}{}\n${input}`);
  const error = line({ error: 'dealer: expected N, E, S or W, got nothing', code: 'badInput' });
  expect(run.stdout === output.repeat(30) + error + output).toBe(true);
  expect(run.status).toBe(1);
});

test('advise gives every legal action its odds, the best first, and a reason', async () => {
  const thin = recordOf('', { N: '9H QH KH AC KD', E: 'JH JD AH QC AD' });
  const views = [viewOf(recordOf(), 'N'), viewOf(thin, 'N'), viewOf(inPlay, 'S'), viewOf(thin, 'N')];
  const advise = (seed) => euchre(['advise', '--samples', '200', '--seed', seed], views.map(line).join(''));
  const [run, other] = await Promise.all([advise('1'), advise('2')]);
  const [certain, first, refused, again] = answersIn(run);
  expect(certain).toMatchObject({
    options: [
      { action: 'order alone', points: 4, outcomes: { march: 1, made: 0, euchred: 0 }, standing: 'best' },
      { standing: 'worse' },
      { standing: 'worse' },
    ],
    reason: expect.stringContaining('cannot be euchred'),
  });
  expect(first.options.find(({ action }) => action === 'pass').outcomes).toBeNull();
  expect(first.options[0].error).toBeGreaterThan(0);
  expect([refused, again, run.status]).toEqual([refusal("E's turn"), first, 1]);
  expect(answersIn(other)[1]).not.toEqual(first);
});

test('advise says when it has practised a game less, and calls an action worse only beyond its margin', async () => {
  const views = [{ players: 3 }, { players: 2, deckSize: 32 }, {}].map((rules) =>
    viewOf(recordOf('', { rules, dealer: 'S' }), { 3: 'W', 2: 'N' }[rules.players] ?? 'W'),
  );
  const [three, two, standard] = answersIn(await euchre(['advise', '--samples', '100'], views.map(line).join('')));
  for (const { options, note } of [three, two]) {
    expect(note).toContain('has practised this game less');
    expect(options.map(({ action }) => action).sort()).toEqual(['order', 'pass']);
    const [best, other] = options;
    expect(other.standing === 'worse').toBe(best.win - other.win > other.margin);
  }
  expect(standard).not.toHaveProperty('note');
});

test('a bad flag is named', async () => {
  const run = await euchre(['bot', '--level', 'grandmaster']);
  expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('easy, medium, hard, expert') });
  expect((await euchre(['advise', '--samples', '0'])).stderr).toMatch(/--samples.*from 1 to 100000/);
});

test('a mistyped command is named', async () => {
  expect(await euchre(['refree'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("unknown command 'refree'"),
  });
});
