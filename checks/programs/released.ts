/** A strict program written against the types as they were released. It must always compile and run, so never edit it. */
import {
  type Action,
  askBot,
  type Card,
  type DealOptions,
  deal,
  type ErrorCode,
  EuchreError,
  type HandRecord,
  type Level,
  type Rules,
  type Ruling,
  referee,
  type Score,
  type Seat,
  type Solution,
  solve,
  type View,
  viewOf,
} from 'right-bower';

// biome-ignore format: a row for each suit
const WORTH: Record<Card, number> = {
  '9C': 0, TC: 0, JC: 3, QC: 1, KC: 1, AC: 2,
  '9D': 0, TD: 0, JD: 3, QD: 1, KD: 1, AD: 2,
  '9H': 0, TH: 0, JH: 3, QH: 1, KH: 1, AH: 2,
  '9S': 0, TS: 0, JS: 3, QS: 1, KS: 1, AS: 2,
  JK: 4,
};
const LEVELS: Record<Seat, Level> = { N: 'easy', E: 'medium', S: 'easy', W: 'medium' };
const EVERY_RULE: Required<Rules> = {
  stickTheDealer: true,
  pointsToWin: 10,
  handsToPlay: 8,
  canadianLoner: false,
  lonerLead: 'eldest',
  mustHoldTrump: false,
  lonerMarchPoints: 4,
  lonerEuchredPoints: 2,
  defendAlone: false,
  farmersHand: 'redeal',
  partnersBest: false,
  joker: false,
  noTrump: false,
  redealPassed: false,
};

function blame(code: ErrorCode): string {
  switch (code) {
    case 'badInput':
      return 'program';
    case 'handOver':
    case 'wrongPhase':
    case 'notHeld':
    case 'followSuit':
    case 'revoke':
    case 'turnedDown':
      return 'player';
    case 'stickTheDealer':
    case 'canadianLoner':
    case 'mustHoldTrump':
    case 'farmersHand':
    case 'joker':
    case 'noTrump':
      return 'house';
    default:
      return code satisfies never;
  }
}

function isPlay(action: Action): action is `play ${Card}` {
  return action.startsWith('play');
}

const rules: Rules = { stickTheDealer: EVERY_RULE.stickTheDealer };
const options: DealOptions = { seed: 1, dealer: 'W', rules };
const dealt: ReturnType<typeof deal> = deal(options);
let record: HandRecord = { ...dealt, score: [7, 5], handsPlayed: 3 };
const records: Parameters<typeof referee>[0][] = [deal(), deal({}), deal({ rules: { joker: true } })];
const played: `play ${Card}`[] = [];

for (let ruling: Ruling = referee(record); ruling.toAct; ruling = referee(record)) {
  const view: View = viewOf(record, ruling.toAct);
  const action: Action = askBot(view, LEVELS[ruling.toAct], 1);
  if (isPlay(action)) {
    const solution: Solution = solve(record);
    const tricks: Partial<Record<Card, number>> = solution.makerTricks;
    if (Object.keys(tricks).length > 0) played.push(action);
  }
  record = { ...record, actions: [...record.actions, action] };
}

const pair: readonly [number, number] = referee(record).points ?? [0, 0];
const [ns, ew]: Score = referee(JSON.parse(JSON.stringify(record))).points ?? pair;
const rulings: Ruling[] = records.map(referee);
const dealtAgain: HandRecord[] = [options].map(deal);
const legal: readonly Action[] = rulings[0].legal;
const before: Score | undefined = viewOf(JSON.parse(JSON.stringify(record)), 'N').score;
const held = (dealtAgain[0].hands.N ?? []).map((card) => (card === '?' ? 0 : WORTH[card]));

let fault = '';
try {
  [dealt].map(solve) satisfies Solution[];
} catch (error) {
  if (error instanceof EuchreError) fault = blame(error.code);
}

console.log(
  JSON.stringify({
    isScored: ns + ew > 0 && played.length >= 15 && WORTH[dealt.upCard] >= 0,
    legal,
    before,
    held: held.length,
    fault,
  }),
);
