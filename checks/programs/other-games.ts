/** A strict program that plays a hand for three with 32 cards, with no casts. */
import {
  type AnyCard,
  type AnyRecord,
  type AnyRules,
  askBot,
  deal,
  type HandRecord,
  referee,
  solve,
  viewOf,
} from 'right-bower';

let record = deal({ seed: 1, rules: { players: 3, deckSize: 32, stickTheDealer: true } });
record = { ...record, score: [4, 0, 9] };
const seven: AnyCard = '7H';
const solved: (number | undefined)[] = [];

for (let turn = referee(record); turn.toAct; turn = referee(record)) {
  const action = askBot(viewOf(record, turn.toAct), 'medium');
  if (action.startsWith('play')) solved.push(solve(record).makerTricks[seven]);
  record = { ...record, actions: [...record.actions, action] };
}

const [east, south, west] = referee(record).points ?? [];
console.log(JSON.stringify({ isScored: east + south + west > 0, cards: solved.length }));

// What is for four will do wherever any game will.
const forFour: HandRecord = deal({ rules: { aceNoFace: true, players: 4 } });
[forFour, record] satisfies AnyRecord[];

// No other game passes for the standard one, however its rules are held.
const chosen: AnyRules = { players: 2 };
const literal = { players: 3, stickTheDealer: true } as const;
// @ts-expect-error
deal({ rules: chosen }) satisfies HandRecord;
// @ts-expect-error
deal({ rules: literal }) satisfies HandRecord;
// @ts-expect-error
deal({ rules: { deckSize: 28 } }) satisfies HandRecord;
