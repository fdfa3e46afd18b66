import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSeen } from '../rules/cards.ts';
import { standingOf, standingsOf } from '../rules/game.ts';
import { SEATS } from '../rules/seats.ts';
import { anyRules, randomGame } from '../rules/testing.ts';
import { seededRandom } from '../search/random.ts';
import { houseRulesOf } from '../text/rules.ts';
import { rulesWithoutEgn } from './ruleset.ts';
import { deal, egn, RULE_SETS, readEgn } from './testing.ts';
import { fileOfGame, writeEgn } from './write.ts';

const gamesUnder = (rules) => Array.from({ length: 8 }, (_, seed) => randomGame(rules, seed, seededRandom(seed)));
// EGN does not record the order of the kitty.
const comparable = (game) => ({
  ...game,
  hands: game.hands.map((hand) => ({ ...hand, kitty: hand.kitty.toSorted() })),
});

test.each(RULE_SETS)('a game reads back the same under %j', (rules) => {
  for (const game of gamesUnder(rules)) {
    const file = readEgn(writeEgn(fileOfGame(game, { seat: 'S' })));
    expect(comparable(file.game)).toEqual(comparable(game));
    expect(file.warnings).toEqual([]);
  }
});

test('under any rules a game reads back with its cards, actions and scores, and lacks only the rules that are named', () => {
  const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
    const game = randomGame(rules, seed, seededRandom(seed));
    const file = readEgn(writeEgn(fileOfGame(game, { seat: 'S' })));
    expect(comparable(file.game).hands).toEqual(comparable(game).hands);
    expect([standingsOf(file.game), file.seat, file.warnings]).toEqual([standingsOf(game), 'S', []]);
    const [before, after] = [rules, file.game.rules].map((each) =>
      houseRulesOf(each).map((key) => `${key} ${each[key]}`),
    );
    expect(before).toEqual(expect.arrayContaining(after));
    const lost = houseRulesOf(rules).filter((key) => !file.game.rules[key]);
    expect(rulesWithoutEgn(rules)).toEqual(expect.arrayContaining(lost));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each(RULE_SETS)('with its hands and discards struck out, nothing false is read from a game under %j', (rules) => {
  for (const game of gamesUnder(rules)) {
    const bare = JSON.stringify(JSON.parse(writeEgn(fileOfGame(game))), (key, value) =>
      key === 'playerCards' || key === 'discard' ? undefined : value,
    );
    const read = readEgn(bare).game;
    expect(standingOf(read).score).toEqual(standingOf(game).score);
    read.hands.forEach(({ hands, actions, kitty = [] }, index) => {
      const truth = game.hands[index];
      expect(Object.keys(hands)).toEqual(Object.keys(truth.hands));
      for (const seat in hands) expect(truth.hands[seat]).toEqual(expect.arrayContaining(hands[seat].filter(isSeen)));
      expect(truth.kitty).toEqual(expect.arrayContaining(kitty.filter(isSeen)));
      expect(actions.map((action, at) => (action.includes('?') ? truth.actions[at] : action))).toEqual(truth.actions);
    });
  }
});

test('the coach’s notes follow those in the file, and all else is kept', () => {
  const line = { branchIndex: 1, phases: [{ phaseNumber: 1, type: 'TRICK_PLAY', tricks: [['As']] }] };
  const metadata = {
    gameId: 'g1',
    date: '2026-01-02T03:04',
    players: [{ name: 'A', playerIds: [{ id: '1', source: 'club' }] }],
  };
  const file = readEgn(
    egn([{ ...deal({ play: { playAnnotations: { 0: ['Theirs'] } } }), alternativeLines: [line] }], metadata),
  );
  const added = [
    { hand: 0, action: 1, text: 'On the discard' },
    { hand: 0, action: 2, mark: '?', text: 'Lead trump' },
  ];
  const text = writeEgn(file, added);
  expect(JSON.parse(text)).toMatchObject({
    metadata,
    deals: [
      {
        alternativeLines: [line],
        phases: [
          { callAnnotations: { 16: ['On the discard'] } },
          { playAnnotations: { 0: ['Theirs', '[?] Lead trump'] } },
        ],
      },
    ],
  });
});

// As the first release wrote them.
const COACH_NOTES = [
  '[??] Right Bower on “Discard J♦”. Better: Discard Q♦, with a 60.0% chance to win the game against 50.0%.',
  '[?] Right Bower, à propos de «\u00a0Écarter J♦\u00a0». Mieux\u00a0: Écarter Q♦, avec 60,0 % de chances.',
  '[?!] Right Bower 對「棄掉 J♦」的評語。更好的選擇：棄掉 Q♦。',
];

test.each(COACH_NOTES)('new notes by the coach replace %s, and people’s own stay', (old) => {
  const own = ['[?] Right Bower on the first trick was better.', 'Right Bower on “Pass”. Better: says who?'];
  const file = readEgn(egn([deal({ bidding: { callAnnotations: { 0: [...own, old] } } })]));
  expect(file).toMatchObject({ coached: ['W'], seat: 'W' });
  const annotations = (text) => JSON.parse(text).deals[0].phases[0].callAnnotations;
  expect(annotations(writeEgn(file))).toEqual({ 0: [...own, old] });
  const added = [{ hand: 0, action: 1, mark: '??', text: COACH_NOTES[0].slice(5) }];
  const text = writeEgn(file, added);
  expect(annotations(text)).toEqual({ 0: own, 16: [COACH_NOTES[0]] });
  expect(writeEgn(readEgn(text), added)).toBe(text);
});

test('the coach adds no note that would put a file over the limit', () => {
  const playAnnotations = { ...new Array(100).fill(new Array(50).fill('a')) };
  const text = writeEgn(readEgn(egn([deal({ play: { playAnnotations } })])), [{ hand: 0, action: 0, text: 'More' }]);
  expect(readEgn(text).notes).toHaveLength(5000);
});

test.each([
  ['1.4', { date: '2026-01-02 03:04' }],
  ['1.5', { date: '2026-01-02' }],
  ['1.5', { date: '' }],
  ['1.6', { date: '2026-01-02', teamNames: ['Reds', 'Blues'] }],
])('version %s is written for %j', (version, metadata) => {
  expect(JSON.parse(writeEgn(readEgn(egn([deal()], metadata))))).toMatchObject({ version, metadata });
});

test('a game remembers its player’s seat, as does a solo game from the first release', () => {
  const { game } = readEgn(egn());
  const seatIn = (details) => readEgn(writeEgn(readEgn(writeEgn(fileOfGame(game, details))))).seat;
  expect(SEATS.map((seat) => seatIn({ seat, date: new Date(0) }))).toEqual(SEATS);
  expect(seatIn({ date: new Date(0) })).toBe('S');
  expect(seatIn({ names: { N: 'Ann' }, date: new Date(0) })).toBeNull();
});

test('a note too long for the schema is split, not cut', () => {
  const text = '🂡'.repeat(1500);
  const { notes } = readEgn(writeEgn(readEgn(egn()), [{ hand: 0, action: 0, text }]));
  expect(notes.map((note) => [...note.text].length)).toEqual([1024, 476]);
});

test('what a version 1.0 kitty proved is still known once the kitty is dropped', () => {
  const file = readEgn(egn([deal({ state: { kitty: ['Jc', 'Kh', 'Js'] } })]));
  expect(writeEgn(file)).not.toContain('kitty');
  expect(readEgn(writeEgn(file)).game).toEqual(file.game);
});

test('the rules with no EGN form are named', () => {
  expect(rulesWithoutEgn({ mustHoldTrump: true, joker: true, lonerLead: 'eldest' })).toEqual(['mustHoldTrump']);
  expect(rulesWithoutEgn({ aceNoFace: true, players: 3, deckSize: 24 })).toEqual(['aceNoFace']);
  expect(RULE_SETS.flatMap(rulesWithoutEgn)).toEqual([]);
});

test('a daily deal reads back as a game for points', () => {
  const [game] = gamesUnder({ handsToPlay: 2 });
  expect(readEgn(writeEgn(fileOfGame({ ...game, isForPoints: true }))).game.isForPoints).toBe(true);
});

test('a game in which a passed hand was dealt again reads back with that rule', () => {
  const rules = { redealPassed: true, handsToPlay: 2 };
  const { hands } = randomGame({ stickTheDealer: true, handsToPlay: 2 }, 1, seededRandom(1));
  const game = { rules, hands: [{ ...hands[0], actions: new Array(8).fill('pass') }, ...hands] };
  const file = readEgn(writeEgn(fileOfGame(game)));
  expect([file.game.rules, file.warnings]).toEqual([rules, []]);
});
