import { expect, test } from 'vitest';
import { botGame } from '../../coach/testing/games.ts';
import { partsOf, underAction } from '../../rules/actions.ts';
import { recordsOf } from '../../rules/game.ts';
import { PRESETS } from '../../rules/options.ts';
import { replay } from '../../rules/record.ts';
import { resultOf } from '../../rules/result.ts';
import { bySeat } from '../../rules/seats.ts';
import { STANDARD, shapeOf } from '../../rules/shape.ts';
import { refusalOf } from '../../rules/testing.ts';
import { draw, seededRandom } from '../../search/random.ts';
import { ENGLISH } from '../../text/english.ts';
import { LANGUAGE_TAGS } from '../../text/languages.ts';
import { createRemarker, remarkOn, WAYS } from './remarks.ts';

const BOTS = ['N', 'E', 'W'];
const RULE_SETS = [...Object.values(PRESETS), { partnersBest: true, farmersHand: 'goUnder' }];
const OCCASIONS = Object.keys(ENGLISH.areas.remarks).filter((key) => key !== 'said');

/** Each moment that the screen would show, with every card face up. */
function momentsOf(game) {
  return recordsOf(game).flatMap((record, hand) =>
    record.actions.flatMap((action, index) => {
      const view = { ...record, actions: record.actions.slice(0, index + 1) };
      const { trick, phase } = replay(view);
      const endsTrick = action.startsWith('play') && trick.length === 0;
      const beats = [...(endsTrick ? ['trick'] : []), phase === 'over' ? 'result' : 'turn'];
      return beats.map((beat) => ({ hand, view, beat, jumped: false }));
    }),
  );
}

const GAMES = Array.from({ length: 20 }, (_, seed) =>
  momentsOf(botGame(seed % 2 ? 'easy' : 'medium', `remarks ${seed}`, RULE_SETS[seed % RULE_SETS.length])),
);

function heardIn(moments, hear = createRemarker()) {
  return moments.flatMap((moment) => {
    const remark = hear(moment, BOTS);
    return remark ? [{ ...moment, ...remark }] : [];
  });
}

/** The same hand to a watcher, with the cards that have not been shown dealt afresh. It may be impossible. */
function redealt(record, random) {
  const shown = (card) => card === record.upCard || record.actions.includes(`play ${card}`);
  const hidden = shapeOf(record.rules).deck.filter((card) => !shown(card));
  const left = [...hidden];
  const swaps = new Map(hidden.map((card) => [card, draw(left, random)]));
  const swapped = (cards) => cards.map((card) => swaps.get(card) ?? card);
  const actions = record.actions.map((action) => {
    const { verb, cards } = partsOf(action);
    return verb === 'under' ? underAction(swapped(cards)) : cards.length ? `${verb} ${swapped(cards)}` : action;
  });
  return { ...record, hands: bySeat((seat) => swapped(record.hands[seat])), kitty: swapped(record.kitty), actions };
}

test('the same public history brings the same words, or the same silence, whatever the hidden cards are', () => {
  const random = seededRandom('hidden');
  const compared = GAMES.flat().flatMap(({ view, beat }) => {
    const other = redealt(view, random);
    return refusalOf(() => replay(other)) ? [] : [[remarkOn(view, beat, BOTS), remarkOn(other, beat, BOTS), beat]];
  });
  expect(compared.map(([, other]) => other)).toEqual(compared.map(([remark]) => remark));
  expect(compared.filter(([remark, , beat]) => remark && beat !== 'result').length).toBeGreaterThan(20);
});

test('bots speak in some hands, once at most, and never the same words twice running', () => {
  const heard = GAMES.map((moments) => heardIn(moments));
  for (const remarks of heard) {
    remarks.forEach(({ seat, hand, occasion, way }, index) => {
      const before = remarks[index - 1];
      expect(BOTS).toContain(seat);
      expect(hand).not.toBe(before?.hand);
      expect([occasion, way]).not.toEqual([before?.occasion, before?.way]);
    });
  }
  const share = heard.flat().length / GAMES.flat().filter(({ beat }) => beat === 'result').length;
  expect(share).toBeGreaterThan(0.3);
  expect(share).toBeLessThan(0.7);
});

test('opponents who have scored say nothing of it', () => {
  const afterLosses = GAMES.flat()
    .filter(({ view, beat }) => beat === 'result' && resultOf(replay(view)).points[STANDARD.teamOf('E')] > 0)
    .flatMap(({ view, beat }) => remarkOn(view, beat, BOTS) ?? []);
  expect(new Set(afterLosses.filter(({ occasion }) => occasion !== 'level').map(({ seat }) => seat))).toEqual(
    new Set('N'),
  );
});

test.each([2, 3])('with %i players, bots speak, but never of a partner', (players) => {
  const bots = shapeOf({ players }).seats.filter((seat) => seat !== 'S');
  const words = ['a', 'b', 'c', 'd']
    .flatMap((seed) => momentsOf(botGame('easy', seed, { players })))
    .flatMap(({ view, beat }) => remarkOn(view, beat, bots) ?? [])
    .map(({ occasion }) => ENGLISH.areas.remarks[occasion]);
  expect(words.length).toBeGreaterThan(5);
  expect(JSON.stringify(words)).not.toMatch(/partner|team|loner/);
});

test('a hand that is come back to, by a reload or an undo, stays quiet', () => {
  const [{ hand }] = heardIn(GAMES[0]);
  const [first, ...rest] = GAMES[0].filter((moment) => moment.hand === hand);
  expect(heardIn([first, ...rest, first, ...rest])).toHaveLength(1);
  expect(heardIn([{ ...first, jumped: true }, ...rest])).toEqual([]);
});

test.each(LANGUAGE_TAGS)('in %s, all the words differ, and fit a small bubble', async (language) => {
  const { remarks } = await import(`../../text/${language}/index.ts`);
  const lines = OCCASIONS.flatMap((occasion) =>
    [...remarks[occasion].matchAll(/\{([^{}]+)\}/g)].map(([, line]) => line),
  );
  expect(new Set(lines).size).toBe(OCCASIONS.length * WAYS);
  const longest = language === 'zh-Hant' ? 8 : 22;
  expect(lines.filter((line) => line.length > longest || line.split(' ').length > 4)).toEqual([]);
});
