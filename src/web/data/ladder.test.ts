import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BOT_PAIRS } from '../../table/cast.ts';
import { nameOf, seatingOf } from '../table/seating.ts';
import { parseEntry } from './export-file.ts';
import { firstOf, newsOf } from './firsts.ts';
import { nextPair } from './ladder.ts';
import { PAST_GAME } from './past-game.ts';
import { newSoloGame, pairIn, playersOf, SOLO_GAME } from './solo-game.ts';
import { summaryOf } from './summary.ts';

const { past } = parseEntry(readFileSync(new URL('samples/export-1.jsonl', import.meta.url), 'utf8').split('\n')[4]);

/** Takes the games in the order that they were played, and numbers them so. */
function historyOf(...games) {
  return games.map((game, index) => ({ id: String(index), us: 10, them: 7, ...game })).reverse();
}

test('each pair has its own names and levels, which a save and the history keep', () => {
  const seated = BOT_PAIRS.map((opponents) => {
    const solo = v.parse(SOLO_GAME, newSoloGame({ rules: {}, partner: 'expert', opponents }));
    const kept = PAST_GAME.read(PAST_GAME.write({ ...past, players: playersOf(solo) }));
    expect([pairIn(solo), summaryOf(kept).against]).toEqual([opponents, opponents]);
    return ['W', 'E'].map((seat) => `${nameOf(seat, seatingOf(kept))} ${kept.players[seat].bot}`).join(', ');
  });
  expect(seated).toEqual([
    'Sam easy, Dot easy',
    'Hank easy, Mei medium',
    'Walt medium, Gloria medium',
    'Otis hard, Helen hard',
    'Raj expert, June expert',
  ]);
});

test('the next pair is above the strongest that was beaten, whatever came after', () => {
  expect(nextPair([])).toBe('easy');
  expect(nextPair(historyOf({ against: 'easy' }))).toBe('mixed');
  const games = historyOf({ against: 'medium', usedUndo: true }, { against: 'medium', us: 2 }, { against: 'easy' });
  expect(nextPair(games)).toBe('hard');
  expect(nextPair(historyOf({ against: 'expert' }))).toBeNull();
});

test('a loss, a tie, a short game, a daily deal and a game with friends move nobody up', () => {
  const others = [{ them: 11 }, { them: 10 }, { us: 5, them: 0 }, { against: 'daily' }, { against: 'friends' }];
  expect(nextPair(historyOf(...others.map((game) => ({ against: 'hard', ...game }))))).toBe('easy');
});

test('a game is news only for what it was the first to do', () => {
  const loner = (hand) => ({ milestone: 'loner', hand });
  const games = historyOf(
    { against: 'medium', feats: [loner(3)] },
    { against: 'medium', feats: [loner(0), { milestone: 'comeback' }] },
    { against: 'easy', feats: [{ milestone: 'from a later release' }] },
    { against: 'expert' },
    { against: 'hard' },
  );
  expect(['0', '1', '2', '3', '4'].map((id) => newsOf(id, games))).toEqual([
    { beaten: 'medium', isStepUp: true, milestones: ['loner'] },
    { isStepUp: false, milestones: ['comeback'] },
    { beaten: 'easy', isStepUp: false, milestones: [] },
    { beaten: 'expert', isStepUp: true, milestones: [] },
    { beaten: 'hard', isStepUp: false, milestones: [] },
  ]);
  expect(firstOf('loner', games)).toMatchObject({ game: { id: '0' }, hand: 3 });
});
