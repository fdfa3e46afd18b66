import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../search/random.ts';
import { partsOf, TRUMPS } from './actions.ts';
import { apply } from './apply.ts';
import { CARDS } from './cards.ts';
import { currentRecord, parseGame, recordsOf, standingOf, standingsOf, withAction } from './game.ts';
import { legalActions, objectionTo } from './legal.ts';
import { parseRecord, parseView } from './notation.ts';
import { replay, startOf } from './record.ts';
import { shapeOf } from './shape.ts';
import { anyRules, EVERY_SHAPE, randomGame, refusalOf } from './testing.ts';
import { viewOf } from './view.ts';
import { possibleHolders } from './whereabouts.ts';

const stored = (value) => JSON.parse(JSON.stringify(value));
const upTo = (record, count) => ({ ...record, actions: record.actions.slice(0, count) });
const cardsIn = (value) => JSON.stringify(value).match(/\b([789TJQKA][CDHS]|JK)\b/g) ?? [];

/** Chance would miss some shapes in a few runs, so the first runs are one of each. */
function forGames(numRuns, check) {
  const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
    const random = seededRandom(seed);
    check(randomGame(rules, seed, random), random);
  });
  fc.assert(property, { seed: 2410, numRuns, examples: EVERY_SHAPE.map((rules, seed) => [rules, seed]) });
}

/** Checks the record as it stood before each action of each hand, and at each hand's end. */
function forMoments(numRuns, check) {
  forGames(numRuns, (game, random) => {
    for (const record of recordsOf(game)) {
      for (let count = 0; count <= record.actions.length; count++) check(upTo(record, count), random);
    }
  });
}

/** Worked out from the table's side, and not as `viewOf` does it: what has been in the seat's hand or face up. */
function cardsShownTo(record, seat) {
  const shown = new Set([record.upCard]);
  let position = startOf(record);
  for (const action of [...record.actions, null]) {
    if (seat && !(position.phase === 'jokerCall' && seat === record.dealer)) {
      for (const card of position.hands[seat]) shown.add(card);
    }
    if (action?.startsWith('play')) shown.add(action.slice(5));
    if (action) position = apply(position, action);
  }
  return shown;
}

test('every number of players is tried with every deck', () => {
  expect(new Set(EVERY_SHAPE.map((rules) => shapeOf(rules))).size).toBe(15);
});

test('the random games reach every phase and every kind of action', () => {
  const reached = new Set();
  forGames(150, (game) => {
    for (const { phase, action } of recordsOf(game).flatMap((record) => replay(record).turns)) {
      reached.add(phase).add(action.split(' ')[0]);
    }
  });
  const wanted = ['jokerCall', 'jokerOrder', 'order', 'call', 'discard', 'give', 'defend', 'under', 'play'];
  expect([...reached]).toEqual(expect.arrayContaining([...wanted, 'redeal']));
});

test('a game ends as soon as its points or its hands are reached, and no sooner', () => {
  forGames(200, (game) => {
    const { handsToPlay, pointsToWin = 10 } = game.rules;
    const isReached = ({ score, handsPlayed }) =>
      handsToPlay
        ? handsPlayed === handsToPlay
        : score.some((own, team) => own >= pointsToWin && score.toSpliced(team, 1).every((other) => own > other));
    expect(standingsOf(game).findIndex(isReached)).toBe(game.hands.length);
    expect(standingOf(game).winner).not.toBeNull();
  });
});

test('no card is ever lost or doubled', () => {
  forMoments(60, (record) => {
    const { hands, kitty, contract, turns, tricks, trick } = replay(record);
    const played = [...tricks.flatMap(({ plays }) => plays), ...trick].map(({ card }) => card);
    const discards = cardsIn(turns.filter(({ phase }) => phase === 'discard'));
    const upCard = contract?.pickedUp ? [] : [record.upCard];
    const all = [...Object.values(hands).flat(), ...kitty, ...played, ...discards, ...upCard];
    expect(all.sort().join()).toBe(shapeOf(record.rules).deck.toSorted().join());
  });
});

test('the legal actions are just those that are accepted, and applying one changes nothing that was there', () => {
  const everyAction = [
    ...['pass', 'order', 'order alone', 'defend alone', 'redeal', 'discard ?', 'give ?'],
    ...TRUMPS.flatMap((trump) => [`call ${trump}`, `call ${trump} alone`]),
    ...CARDS.flatMap((card) => [`play ${card}`, `discard ${card}`, `give ${card}`]),
  ];
  forMoments(30, (record) => {
    const position = replay(record);
    const before = JSON.stringify(position);
    const legal = legalActions(position);
    const accepted = everyAction.filter((action) => !objectionTo(position, action));
    expect(legal.filter((action) => partsOf(action).verb !== 'under').sort()).toEqual(accepted.sort());
    expect(legal.length > 0).toBe(position.toAct !== null);
    for (const action of legal) apply(position, action);
    expect(JSON.stringify(position)).toBe(before);
  });
});

test('a view names every card that its seat has been shown, and no other', () => {
  forMoments(60, (record) => {
    for (const seat of [...shapeOf(record.rules).seats, null]) {
      const named = new Set(cardsIn(viewOf(record, seat)));
      expect([...named].sort().join()).toBe([...cardsShownTo(record, seat)].sort().join());
    }
  });
});

test('a view never changes when cards that its seat cannot see are rearranged', () => {
  let compared = 0;
  forMoments(60, (record, random) => {
    const seat = pick(shapeOf(record.rules).seats, random);
    const shown = cardsShownTo(record, seat);
    const hidden = shapeOf(record.rules).deck.filter((card) => !shown.has(card));
    const keys = new Map(hidden.map((card) => [card, random()]));
    const shuffled = hidden.toSorted((a, b) => keys.get(a) - keys.get(b));
    const renamed = JSON.stringify(record).replace(/\b\w\w\b/g, (word) => shuffled[hidden.indexOf(word)] ?? word);
    const other = parseRecord(JSON.parse(renamed));
    // Some layouts would have made an earlier action illegal.
    if (refusalOf(() => replay(other))) return;
    compared++;
    expect(viewOf(other, seat)).toEqual(viewOf(record, seat));
  });
  expect(compared).toBeGreaterThan(2000);
});

test('a view, written and read back, replays to the same turn and the same legal actions', () => {
  forMoments(60, (record) => {
    const position = replay(record);
    const seat = position.toAct ?? position.shape.leftOf(record.dealer, 2);
    const view = viewOf(record, seat);
    expect(parseView(stored(view))).toEqual(view);
    const known = replay(view);
    expect([known.toAct, legalActions(known).sort()]).toEqual([position.toAct, legalActions(position).sort()]);
  });
});

test('a view takes no card from outside its deck', () => {
  forMoments(20, (record) => {
    const known = replay(viewOf(record, null));
    const outside = CARDS.filter((card) => !known.shape.deck.includes(card));
    const actions = outside.flatMap((card) => [`play ${card}`, `discard ${card}`, `give ${card}`, `under ${card} ? ?`]);
    expect(actions.filter((action) => !objectionTo(known, action))).toEqual([]);
  });
});

test('what a seat works out never rules out where a card really is', () => {
  forMoments(30, (record, random) => {
    const known = replay(viewOf(record, pick(shapeOf(record.rules).seats, random)));
    const ruledOut = Object.entries(replay(record).hands).flatMap(([seat, hand]) =>
      hand.filter((card) => !known.hands[seat].includes(card) && !possibleHolders(known, card).includes(seat)),
    );
    expect(ruledOut).toEqual([]);
  });
});

test('a record reads back the same, however its cards are spelt', () => {
  const SIGNS = { C: '♣', D: '♦', H: '♥', S: '♠' };
  const respell = (_, rank, suit) => `${rank === 'T' ? '10' : rank.toLowerCase()}${SIGNS[suit]}`;
  forGames(60, (game) => {
    for (const record of recordsOf(game)) {
      expect(parseRecord(stored(record))).toEqual(record);
      expect(parseRecord(JSON.parse(JSON.stringify(record).replace(/\b([789TJQKA])([CDHS])\b/g, respell)))).toEqual(
        record,
      );
    }
  });
});

test('a game stored in the middle of any hand resumes, and goes on as it would have', () => {
  forGames(100, (game, random) => {
    const index = Math.floor(random() * game.hands.length);
    const hand = game.hands[index];
    const count = Math.floor(random() * hand.actions.length);
    const saved = { ...game, hands: [...game.hands.slice(0, index), upTo(hand, count)] };
    const resumed = parseGame(stored(saved));
    expect(resumed).toEqual(saved);
    const finished = hand.actions.slice(count).reduce(withAction, resumed);
    expect(currentRecord(finished)).toEqual(recordsOf(game)[index]);
    expect(standingOf(finished)).toEqual(standingsOf(game)[index + 1]);
  });
});
