/** Reads records and views that come from outside, as parsed JSON. Every error names the field at fault. */

import { type Action, parseAction } from './actions.ts';
import { type Card, isSeen, JOKER, type MaybeCard, parseCard, UNSEEN } from './cards.ts';
import { badInput, quote } from './error.ts';
import { isObject, parseRules } from './options.ts';
import { type HandRecord, replay, unseen } from './record.ts';
import { type Score, SEATS, type Seat } from './seats.ts';
import { HAND_SIZE, type Shape, shapeOf } from './shape.ts';
import { type View, viewOf } from './view.ts';

const MAX_COUNT = 99_999;
/** More than the longest hand under any rules. */
const MAX_ACTIONS = 64;
const COUNTS = ['no', 'one', 'two', 'three'];
const SEAT_NAMES = new Map<unknown, Seat>(
  SEATS.flatMap((seat) => [[seat, seat] as const, [seat.toLowerCase(), seat] as const]),
);

export function readSeat(input: unknown, field: string, { seats }: Shape): Seat {
  const seat = SEAT_NAMES.get(input);
  if (seat && seats.includes(seat)) return seat;
  const why = seat ? `, which is no seat with ${seats.length} players` : '';
  throw badInput(field, `expected ${seats.slice(0, -1).join(', ')} or ${seats.at(-1)}, got ${quote(input)}${why}`);
}

function readCount(input: unknown, field: string): number {
  if (typeof input === 'number' && Number.isInteger(input) && input >= 0 && input <= MAX_COUNT) return input;
  throw badInput(field, `expected a whole number from 0 to ${MAX_COUNT}, got ${quote(input)}`);
}

export function readScore(input: unknown, field: string, { teams, seatsOf }: Shape): Score {
  if (Array.isArray(input) && input.length === teams.length) return teams.map((team) => readCount(input[team], field));
  const names = teams.map((team) => seatsOf(team).join(''));
  throw badInput(field, `expected ${COUNTS[teams.length]} numbers, [${names.join(', ')}]`);
}

/** `dealt` collects the cards read so far, so that none is dealt twice. */
function readCard(input: unknown, field: string, shape: Shape, dealt: Set<Card>): Card {
  const card = typeof input === 'string' ? parseCard(input) : undefined;
  if (!card) throw badInput(field, `expected a card such as "JH", got ${quote(input)}`);
  if (!shape.cards.has(card)) {
    throw badInput(
      field,
      `${card} is in the deck only under ${card === JOKER ? 'the joker rule' : 'a larger deckSize'}`,
    );
  }
  if (dealt.has(card)) throw badInput(field, `${card} is a duplicate: it is dealt twice`);
  dealt.add(card);
  return card;
}

function readCards(input: unknown, field: string, count: number, shape: Shape, dealt: Set<Card>): MaybeCard[] {
  if (!Array.isArray(input)) throw badInput(field, `expected a list of ${count} cards, got ${quote(input)}`);
  if (input.length !== count) throw badInput(field, `expected ${count} cards, got ${input.length}`);
  return input.map((item) => (item === UNSEEN ? UNSEEN : readCard(item, field, shape, dealt)));
}

function readHands(input: unknown, shape: Shape, dealt: Set<Card>): HandRecord['hands'] {
  if (!isObject(input)) throw badInput('hands', `expected an object with a hand for each seat, got ${quote(input)}`);
  const hands: Partial<Record<Seat, MaybeCard[]>> = {};
  for (const key of Object.keys(input)) {
    const seat = readSeat(key, 'hands', shape);
    if (hands[seat]) throw badInput('hands', `${seat} is given twice`);
    hands[seat] = readCards(input[key], `hands.${seat}`, HAND_SIZE, shape, dealt);
  }
  return hands;
}

function readActions(input: unknown): Action[] {
  if (!Array.isArray(input)) throw badInput('actions', `expected a list, got ${quote(input)}`);
  if (input.length > MAX_ACTIONS) throw badInput('actions', `no hand has ${input.length} actions`);
  return input.map((item, index) => {
    const action = typeof item === 'string' ? parseAction(item) : undefined;
    if (!action) throw badInput(`actions[${index}]`, `${quote(item)} is not an action`);
    return action;
  });
}

/** A record in which any card but the up-card may be unknown. Its actions are read, but not yet refereed. */
export function parsePartialRecord(input: unknown): HandRecord {
  if (!isObject(input)) throw badInput('record', `expected an object, got ${quote(input)}`);
  const rules = input.rules === undefined ? {} : parseRules(input.rules);
  const shape = shapeOf(rules);
  const dealt = new Set<Card>();
  return {
    dealer: readSeat(input.dealer, 'dealer', shape),
    hands: readHands(input.hands, shape, dealt),
    upCard: readCard(input.upCard, 'upCard', shape, dealt),
    actions: readActions(input.actions),
    ...(input.rules !== undefined && { rules }),
    ...(input.score !== undefined && { score: readScore(input.score, 'score', shape) }),
    ...(input.handsPlayed !== undefined && { handsPlayed: readCount(input.handsPlayed, 'handsPlayed') }),
    ...(input.kitty !== undefined && { kitty: readCards(input.kitty, 'kitty', shape.kittySize, shape, dealt) }),
  };
}

/** A record with every hand. `replay` referees its actions. */
export function parseRecord(input: unknown): HandRecord {
  const record = parsePartialRecord(input);
  const unknown = shapeOf(record.rules).seats.find((seat) => !record.hands[seat]?.every(isSeen));
  if (unknown) throw badInput(`hands.${unknown}`, `a record needs all ${HAND_SIZE} cards of every seat`);
  if (record.kitty?.includes(UNSEEN)) throw badInput('kitty', 'a record names every card, or leaves the kitty out');
  return record;
}

/** A dealer who has yet to look, as under a turned-up joker, may be written with no cards. A bad dealer is refused later. */
function withBlindDealer(input: unknown): unknown {
  if (!isObject(input) || !isObject(input.hands) || Object.values(input.hands).flat().length > 0) return input;
  const isJoker = typeof input.upCard === 'string' && parseCard(input.upCard) === JOKER;
  return isJoker ? { ...input, hands: { [SEAT_NAMES.get(input.dealer) ?? '']: unseen(HAND_SIZE) } } : input;
}

/** One seat's view, refereed. Anything in it that the seat could not know is dropped. */
export function parseView(input: unknown): View {
  const record = parsePartialRecord(withBlindDealer(input));
  const seats = SEATS.filter((seat) => record.hands[seat]);
  if (seats.length !== 1) throw badInput('hands', `a view holds the hand of one seat, not of ${seats.length}`);
  const [seat] = seats;
  const view = viewOf(record, seat);
  if (view.kitty?.[0] === UNSEEN) throw badInput('kitty', `${seat} went under, and so knows the cards that it took`);
  const { phase, hands } = replay(view);
  if (phase !== 'jokerCall' && ![...hands[seat], ...(view.hands[seat] ?? [])].every(isSeen)) {
    throw badInput(`hands.${seat}`, 'a seat knows its own cards, so none can be "?"');
  }
  return view;
}
