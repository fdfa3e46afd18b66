import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decisionsOf } from '../../coach/decisions.ts';
import { accuracyOf, COACH_VERSION } from '../../coach/grades.ts';
import { reassess } from '../../coach/review.ts';
import { accuracyIn } from '../../coach/summary.ts';
import { botGame, southsFindings, thoughtless } from '../../coach/testing/games.ts';
import { parseEntry } from './export-file.ts';
import { joinedReviews, keptAt, readReview, writeReview } from './kept-review.ts';
import { merged } from './past-game.ts';
import { awaitingReview, exclusionOf, ratingOf } from './rating.ts';
import { summaryOf } from './summary.ts';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const { past: old } = parseEntry(sample('export-1.jsonl').split('\n')[4]);
const frozen = JSON.parse(sample('review-1.json'));

const game = botGame('medium', 'kept', { handsToPlay: 3 }, thoughtless('kept').random);
const findings = southsFindings(game);
const review = JSON.parse(JSON.stringify(writeReview(findings)));
const past = { ...old, usedUndo: false, accuracy: undefined, game, review };

function recalled(stored) {
  const own = decisionsOf(game).filter(({ seat }) => seat === 'S');
  return reassess(
    game,
    own.map((decision) => ({ decision, options: keptAt(readReview(stored), decision)?.options })),
  );
}

test('a kept review gives back the very findings that were kept, and the same accuracy', () => {
  expect(recalled(review)).toEqual(findings);
  expect(accuracyOf(summaryOf(past).quality)).toBe(accuracyIn(findings, 'S'));
});

test('kept figures are used as they are, unless they are not of the legal actions', () => {
  const [key, [risk, unit, best, ...others]] = Object.entries(review.decisions).find(([, entry]) => entry);
  const withBest = (row) => ({ ...review, decisions: { ...review.decisions, [key]: [risk, unit, row, ...others] } });
  expect(recalled(withBest(best.with(2, 1234))).find(({ options }) => options).options[0].win).toBe(0.1234);
  expect(recalled(withBest(best.with(0, 'fly away')))).toEqual(findings);
});

test('a review of version 1 still opens', () => {
  expect(summaryOf({ ...old, review: frozen }).quality).toMatchObject({ coach: 1, risk: expect.any(Number) });
});

test('parts of a review are joined, and it counts once the player’s own decisions are all there', () => {
  const [early, late] = [findings.slice(0, 4), findings.slice(4)].map((part) => ({
    ...past,
    review: writeReview(part),
  }));
  expect([early, merged(early, late)].map(summaryOf).map(exclusionOf)).toEqual(['unreviewed', null]);
  expect(merged({ ...past, review: undefined }, past).review).toEqual(review);
});

test('a better coach’s review wins, a damaged one loses, and a newer release’s is never written over', () => {
  const [better, newer] = [{ ...review, coach: COACH_VERSION + 1, decisions: {} }, { version: 2 }];
  for (const [winner, loser] of [
    [better, review],
    [review, { decisions: 7 }],
    [newer, review],
  ]) {
    expect([joinedReviews(winner, loser), joinedReviews(loser, winner)]).toEqual([winner, winner]);
  }
  expect(parseEntry(JSON.stringify({ type: 'game', past: { ...past, review: 7 } })).past.game).toEqual(game);
});

test('an earlier coach’s review counts until it is made again, and an old accuracy never does', () => {
  const earlier = summaryOf({ ...past, review: { ...review, coach: COACH_VERSION - 1 } });
  const released = summaryOf({ ...old, usedUndo: false });
  expect(awaitingReview([summaryOf(past), earlier, released])).toEqual([earlier, released]);
  expect(ratingOf([earlier, released]).games).toBe(1);
});

test('undo, hints and turns that were played for the player do not count', () => {
  const aided = [{ usedUndo: true }, { usedHints: true }].map((marks) => summaryOf({ ...past, ...marks }));
  expect(aided.map(exclusionOf)).toEqual(['undo', 'hints']);
  expect(ratingOf(aided)).toBeNull();
  const turns = (isLeftOut) =>
    game.hands.map((_, hand) =>
      findings.filter((one) => one.hand === hand && isLeftOut(one)).map(({ index }) => index),
    );
  expect(summaryOf(past).quality.lost).toBeGreaterThan(0);
  expect(summaryOf({ ...past, standIns: turns(({ loss }) => loss > 0) }).quality.lost).toBe(0);
  expect(exclusionOf(summaryOf({ ...past, standIns: turns(() => true) }))).toBe('noDecisions');
});
