import { expect, test } from 'vitest';
import { standingsOf, withDeal } from '../../../rules/game.ts';
import { legalActions } from '../../../rules/legal.ts';
import { parseRecord } from '../../../rules/notation.ts';
import { replay } from '../../../rules/record.ts';
import { resultOf } from '../../../rules/result.ts';
import { STANDARD } from '../../../rules/shape.ts';
import { botAt } from '../../../table/cast.ts';
import learn from '../../../text/en/learn.ts';
import { messagesOf } from '../../../text/messages.ts';
import { shortCard } from '../../../text/words.ts';
import { lessonGame } from './lesson-table.ts';
import { actionOf, gameAt, LESSONS } from './lessons.ts';

const t = messagesOf('learn');

const positionAt = ({ deal, steps }, count = steps.length) =>
  replay(parseRecord({ ...deal, actions: steps.slice(0, count).map(actionOf) }));

test('the lessons are one legal game, which ends as their texts say', () => {
  for (const [index, { deal }] of LESSONS.entries()) {
    expect(withDeal({ rules: {}, hands: gameAt(index).hands.slice(0, -1) }, deal)).toEqual(gameAt(index));
  }
  expect(LESSONS.map((lesson) => resultOf(positionAt(lesson)))).toMatchObject([
    { outcome: 'made', makerTricks: 4 },
    { outcome: 'euchred', makerTricks: 2 },
    { outcome: 'made', makerTricks: 4 },
    { outcome: 'march' },
    { outcome: 'march', points: [4, 0] },
  ]);
  expect(standingsOf(gameAt(LESSONS.length)).map(({ score }) => score[0])).toEqual([0, 1, 3, 4, 6, 10]);
});

test.each(LESSONS)('in $name the learner is prompted at every turn of their own, briefly', (lesson) => {
  lesson.steps.forEach((step, index) => {
    const position = positionAt(lesson, index);
    expect(typeof step === 'object').toBe(position.toAct === 'S');
    if (typeof step !== 'object') return;
    for (const key of [step.say, step.ask ?? step.say]) expect(t(key).length, key).toBeLessThanOrEqual(140);
    const [, card] = /^(?:play|discard) (..)/.exec(step.action) ?? [];
    if (card && legalActions(position).length > 1) expect(t(step.say)).toContain(shortCard(card));
  });
});

test('every prompt in the catalogue belongs to a step', () => {
  const prompts = Object.keys(learn).filter((key) => /\.(?!(title|first|picture|second|result)$)/.test(key));
  const used = LESSONS.flatMap(({ steps }) => steps.flatMap((step) => [step.ask, step.say])).filter(Boolean);
  expect(used.toSorted()).toEqual(prompts.toSorted());
});

const IN_ORDER = LESSONS.flatMap(({ name, steps }) => [
  ...['first', 'picture', 'second'].map((part) => `${name}.${part}`),
  ...steps.flatMap((step) => [step.ask, step.say]).filter(Boolean),
  `${name}.result`,
]).map((key) => learn[key]);

test.each([
  [/\b(leads?|led)\b/i, 'leads, which is to play first'],
  [/\btrick/i, 'those four cards are a trick'],
  [/follow suit/i, 'follow suit: if you have a card of the suit that was led'],
  [/\btrump/i, 'made trump, and it beats all the others'],
  [/trumped|trump with|can trump/i, 'trumped the last trick: she won it with a trump'],
  [/bower/i, 'the highest card of all: the right bower'],
  [/a euchre/i, 'That is called a euchre'],
  [/\bpass/i, 'pass, which says no'],
  [/order it up/i, '“order it up” to make its suit trump'],
  [/\bcall\b/i, '“call” (name)'],
  [/\bdraw/i, '“draws” trumps: your opponents have to use theirs up'],
  [/picks? it up/i, '“picks it up”, and keeps that card'],
  [/discard/i, 'discards: puts one card away'],
  [/march/i, 'is called a march'],
  [/sits out/i, '“sits out”, playing no cards'],
])('%s is explained where it is first used', (word, explanation) => {
  expect(IN_ORDER.find((text) => word.test(text))).toContain(explanation);
});

test('the texts call the bots what the table calls them', () => {
  const { partner, opponents } = lessonGame(0);
  expect([botAt('N', partner, STANDARD), botAt('W', opponents, STANDARD), botAt('E', opponents, STANDARD)]).toEqual([
    'Ruth',
    'Walt',
    'Gloria',
  ]);
  expect(IN_ORDER.filter((text) => /\b(North|East|South|West)\b/.test(text))).toEqual([]);
});
