import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseEntry } from '../../data/export-file.ts';
import { nextPair } from '../../data/ladder.ts';
import { idOf, merged } from '../../data/past-game.ts';
import { awaitingReview, exclusionOf } from '../../data/rating.ts';
import { SUMMARY, summaryOf } from '../../data/summary.ts';
import { gameAfter, MARCH } from '../../table/testing.ts';
import { insightsFrom } from './insights.ts';
import { kindsIn } from './kinds.ts';
import { accuracyTrend, callsIn, talliesOf } from './stats.ts';

const lines = readFileSync(new URL('../../data/samples/export-1.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');
const { past } = parseEntry(lines[4]);

const sample = (name) => readFileSync(new URL(`../../data/samples/${name}`, import.meta.url), 'utf8').trim();
const [three, two, shared] = sample('export-1-other-games.jsonl')
  .split('\n')
  .slice(1)
  .map((line) => parseEntry(line).past);

test('the frozen games for three, for two and on a shared device open, each with its kind and all its scores', () => {
  const summaries = [three, two, shared].map(summaryOf);
  expect(JSON.parse(sample('summary-1-other-games.json')).map(SUMMARY.read)).toEqual(summaries);
  expect(kindsIn([...summaries, summaryOf(past)])).toEqual(['Four players', 'Three players', 'Two players, 32 cards']);
  expect(summaries[2].teams).toEqual([['Ann'], ['Bo'], ['Cy']]);
  expect(parseEntry(JSON.stringify({ type: 'game', past: { ...three, seat: 'N' } }))).toBeNull();
});

test('in cutthroat a player is measured against the better of the other two', () => {
  const fromEachSeat = ['E', 'S', 'W'].map((seat) => summaryOf({ ...three, seat }));
  expect(fromEachSeat.filter(({ us, them }) => us > them)).toHaveLength(1);
  expect(fromEachSeat[1].score).toEqual(fromEachSeat.map(({ us }) => us).map((_, at, all) => all[(at + 1) % 3]));
});

test('only one person’s game for four, with 24 cards, counts for the rating, the ladder and the milestones', () => {
  const withEights = {
    ...past.game,
    rules: { deckSize: 28 },
    hands: past.game.hands.map((hand) => ({ ...hand, kitty: undefined })),
  };
  const others = [three, two, { ...past, game: withEights }, { ...past, isShared: true }].map(summaryOf);
  expect(others.map(exclusionOf)).toEqual(['otherGame', 'otherGame', 'otherGame', 'shared']);
  expect(others.flatMap(({ feats }) => feats)).toEqual([]);
  expect([nextPair(others), nextPair([summaryOf(past)])]).toEqual(['easy', 'expert']);
  expect(awaitingReview(others)).toEqual(others.slice(0, 3));
});

test('a second copy of a game has the same id, and cannot wash out its marks', () => {
  const copy = { ...past, finishedAt: 5, usedUndo: false, usedHints: true, accuracy: undefined };
  expect(idOf(copy)).toBe(past.id);
  expect(idOf({ ...past, seat: 'N' })).not.toBe(past.id);
  expect(merged(copy, past)).toMatchObject({ finishedAt: 5, usedUndo: true, usedHints: true, accuracy: 91 });
});

test('games are counted from the player’s own seat', () => {
  const south = summaryOf(past);
  const east = summaryOf({ ...past, seat: 'E', kind: 'online' });
  expect(south).toMatchObject({ us: 10, them: 0, calls: { made: 3, euchred: 0, loners: 1, loneMarches: 1 } });
  expect(callsIn([south, east, east])).toEqual({ made: 3, euchred: 2, loners: 1, loneMarches: 1 });
  expect(talliesOf([east, south, south])).toEqual([
    { against: 'hard', played: 2, won: 2 },
    { against: 'friends', played: 1, won: 0 },
  ]);
});

test('a call that someone else made for the player is not theirs, after an export or in a merged copy too', () => {
  const isCall = (action) => /^(order|call)/.test(action);
  const standIns = past.game.hands.map(({ actions }) => [actions.findIndex(isCall)].filter((index) => index >= 0));
  const { past: imported } = parseEntry(
    JSON.stringify({ type: 'game', past: { ...past, standIns, accuracy: undefined } }),
  );
  for (const game of [imported, merged(past, imported), merged(imported, past)]) {
    expect(summaryOf(game)).toMatchObject({ hadStandIn: true, calls: { made: 0, loners: 0 }, accuracy: undefined });
  }
  expect(summaryOf(past).hadStandIn).toBeUndefined();
});

test('cards that went down after a claim do not mark a game as partly played for the player', () => {
  const claimed = { ...past, seat: 'S', game: gameAfter(MARCH) };
  expect([[4], [12, 16, 20]].map((cards) => summaryOf({ ...claimed, standIns: [cards] }).hadStandIn)).toEqual([
    true,
    false,
  ]);
});

test('the accuracy chart averages runs of reviewed games, oldest first, and leaves out the old scale', () => {
  const [best, random] = [0, 4].map((lost) => ({ quality: { lost, risk: 4, areas: { lead: [1, 0, 0] } } }));
  const games = [best, best, { accuracy: 91 }, best, random].map((game, age) => ({ ...game, finishedAt: 10 - age }));
  expect(accuracyTrend(games, 2)).toEqual({ points: [57.5, 100], reviewed: 4, mean: 78.75, from: 6, to: 10 });
  expect(accuracyTrend(games, 30).points).toEqual([15, 100, 100, 100]);
  expect(accuracyTrend([], 30)).toBeNull();
});

test('an online game is listed with the other people in it', () => {
  const person = (name) => ({ name, bot: null, away: false });
  const players = { ...past.players, N: person('Ann'), E: person('Bo'), S: person('Me') };
  expect(summaryOf({ ...past, kind: 'online', players }).names).toEqual(['Ann', 'Bo']);
});

test('a leak is a habit, and not one or two slips, however costly', () => {
  const usual = { areas: { order3: [3, 1, 0.25], defence: [9, 1, 0.5], lead: [3, 0, 0], alone: [1, 1, 2] } };
  const { leaks, byArea } = insightsFrom([
    usual,
    usual,
    usual,
    { areas: { ...usual.areas, lead: [3, 1, 4], stopLoner: [2, 2, 9] } },
  ]);
  expect(leaks).toEqual([
    { area: 'alone', decisions: 4, marked: 4, points: 2 },
    { area: 'defence', decisions: 36, marked: 4, points: 0.5 },
    { area: 'order3', decisions: 12, marked: 4, points: 0.25 },
  ]);
  expect([byArea.lead.points, byArea.stopLoner.points, byArea.discard.points]).toEqual([1, null, null]);
});
