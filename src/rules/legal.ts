/**
 * What may be done now, and which rule forbids the rest. Where a hand holds unseen cards, whatever they might
 * allow is allowed.
 */
import { type Action, type ActionParts, partsOf, TRUMPS, underAction, type Verb } from './actions.ts';
import { type Card, isLow, isSeen, type MaybeCard, printedSuit, rankOf, SUITS, suitOf, type Trump } from './cards.ts';
import type { BrokenRule } from './error.ts';
import type { Phase, Position } from './position.ts';
import type { Seat } from './seats.ts';
import { possibleHolders, voidsOf } from './whereabouts.ts';

export interface Objection {
  readonly rule: BrokenRule;
  readonly reason: string;
}

const PHASES: Readonly<Record<Exclude<Phase, 'over'>, { verbs: readonly Verb[]; task: string }>> = {
  order: { verbs: ['pass', 'order', 'redeal', 'under'], task: 'pass or order in round one' },
  call: { verbs: ['pass', 'call'], task: 'pass or call a suit in round two' },
  jokerCall: { verbs: ['call'], task: 'call a suit, as the joker is turned up' },
  jokerOrder: { verbs: ['order'], task: 'order, as the joker is turned up' },
  discard: { verbs: ['discard'], task: 'discard' },
  give: { verbs: ['give'], task: 'give their partner a card' },
  defend: { verbs: ['pass', 'defend'], task: 'pass or defend alone' },
  play: { verbs: ['play'], task: 'play a card' },
};

const TRUMP_NAMES: Readonly<Record<Trump, string>> = {
  C: 'clubs',
  D: 'diamonds',
  H: 'hearts',
  S: 'spades',
  NT: 'no trump',
};

function broken(rule: BrokenRule, reason: string): Objection {
  return { rule, reason };
}

function isStuck({ rules, phase, dealer }: Position, seat: Seat): boolean {
  return Boolean(rules.stickTheDealer) && phase === 'call' && seat === dealer;
}

function objectToTrump(position: Position, seat: Seat, trump: Trump | null): Objection | null {
  if (!position.rules.mustHoldTrump || trump === 'NT') return null;
  const holds = (suit: Trump | null): boolean =>
    position.hands[seat].some((card) => !isSeen(card) || printedSuit(card) === suit);
  const hasNoCall = (): boolean => !SUITS.some((suit) => suit !== printedSuit(position.upCard) && holds(suit));
  if (holds(trump) || (isStuck(position, seat) && hasNoCall())) return null;
  return broken('mustHoldTrump', `${seat} must hold a card printed with the suit to make it trump (mustHoldTrump)`);
}

function objectToOrder(position: Position, seat: Seat, alone: boolean): Objection | null {
  if (position.phase === 'jokerOrder') return null;
  if (position.rules.canadianLoner && seat === position.shape.partnerOf(position.dealer) && !alone) {
    return broken('canadianLoner', "the dealer's partner must go alone to order (canadianLoner)");
  }
  return objectToTrump(position, seat, printedSuit(position.upCard));
}

function objectToCall(position: Position, seat: Seat, { trump, alone }: ActionParts): Objection | null {
  if (trump === 'NT' && !position.rules.noTrump) return broken('noTrump', 'no trump needs the noTrump rule');
  if (position.phase === 'jokerCall') {
    return alone ? broken('joker', 'the dealer names trump first, and then looks and may order alone (joker)') : null;
  }
  if (trump === printedSuit(position.upCard)) return broken('turnedDown', 'the turned-down suit cannot be called');
  return objectToTrump(position, seat, trump);
}

function objectToFarmer(position: Position, seat: Seat, { verb, cards }: ActionParts): Objection | null {
  const option = verb === 'redeal' ? 'redeal' : 'goUnder';
  if (position.rules.farmersHand !== option) {
    return broken('farmersHand', `this needs ${verb === 'redeal' ? 'aceNoFace or ' : ''}farmersHand: "${option}"`);
  }
  if (position.turns.some((turn) => partsOf(turn.action).verb === 'under')) {
    return broken('farmersHand', 'only the first player who wishes to may go under, once (farmersHand)');
  }
  const shown = (verb === 'redeal' ? position.hands[seat] : cards).filter(isSeen);
  if (new Set(shown).size < shown.length) return broken('farmersHand', 'three different cards go under (farmersHand)');
  return shown.every(isLow)
    ? null
    : broken('farmersHand', 'the cards must all be nines and tens, or lower (farmersHand)');
}

function objectToRedeal(position: Position, seat: Seat, parts: ActionParts): Objection | null {
  const asFarmer = objectToFarmer(position, seat, parts);
  if (!asFarmer || !position.rules.aceNoFace) return asFarmer;
  if (position.turns.some((turn) => turn.seat === seat)) {
    return broken('farmersHand', 'a hand may be shown only as it was dealt (aceNoFace)');
  }
  const hand = position.hands[seat];
  const high = hand.filter(isSeen).filter((card) => !isLow(card));
  const fits = high.length === 0 ? !hand.every(isSeen) : high.length === 1 && rankOf(high[0]) === 'A';
  return fits ? null : broken('farmersHand', 'the hand must have one ace, and nothing else above a ten (aceNoFace)');
}

function objectToPlay(position: Position, seat: Seat, card: Card): Objection | null {
  const trump = position.contract?.trump ?? 'NT';
  const hand = position.hands[seat];
  const suit = suitOf(card, trump);
  if (!hand.includes(card) && voidsOf(position, seat).includes(suit)) {
    return broken('revoke', `${seat} must follow suit, and did not follow ${TRUMP_NAMES[suit]} earlier`);
  }
  const led = position.trick.length > 0 ? suitOf(position.trick[0].card, trump) : suit;
  if (suit === led || !hand.some((held) => isSeen(held) && suitOf(held, trump) === led)) return null;
  return broken('followSuit', `${seat} must follow suit: ${TRUMP_NAMES[led]} were led`);
}

function objectToCard(position: Position, seat: Seat, card: MaybeCard): Objection | null {
  if (position.hands[seat].includes(card)) return null;
  if (!isSeen(card)) return broken('notHeld', `${seat}'s card must be named`);
  if (!position.shape.cards.has(card)) return broken('notHeld', `${card} is not in this game's deck`);
  return possibleHolders(position, card).includes(seat) ? null : broken('notHeld', `${seat} does not hold ${card}`);
}

/** Why an action is illegal for the seat to act, or null if it is legal. */
export function objectionTo(position: Position, action: Action): Objection | null {
  const { phase, toAct: seat } = position;
  if (phase === 'over' || !seat) return broken('handOver', 'the hand is over');
  const parts = partsOf(action);
  if (!PHASES[phase].verbs.includes(parts.verb)) return broken('wrongPhase', `${seat} must ${PHASES[phase].task}`);
  if (parts.alone && !position.shape.hasPartners) {
    return broken('wrongPhase', `nobody goes alone with ${position.shape.seats.length} players (players)`);
  }
  for (const card of parts.cards) {
    const objection = objectToCard(position, seat, card);
    if (objection) return objection;
  }
  switch (parts.verb) {
    case 'pass':
      return isStuck(position, seat) ? broken('stickTheDealer', 'the dealer must call a suit (stickTheDealer)') : null;
    case 'order':
      return objectToOrder(position, seat, parts.alone);
    case 'call':
      return objectToCall(position, seat, parts);
    case 'redeal':
      return objectToRedeal(position, seat, parts);
    case 'under':
      return objectToFarmer(position, seat, parts);
    case 'play':
      return objectToPlay(position, seat, parts.cards[0] as Card);
    default:
      return null;
  }
}

function triples(cards: readonly Card[]): Card[][] {
  return cards.flatMap((a, i) => cards.slice(i + 1).flatMap((b, j) => cards.slice(i + j + 2).map((c) => [a, b, c])));
}

function candidates(phase: Phase, cards: readonly Card[]): Action[] {
  switch (phase) {
    case 'order':
    case 'jokerOrder':
      return ['pass', 'order', 'order alone', 'redeal', ...triples(cards.filter(isLow)).map(underAction)];
    case 'call':
    case 'jokerCall':
      return ['pass', ...TRUMPS.flatMap((trump): Action[] => [`call ${trump}`, `call ${trump} alone`])];
    case 'defend':
      return ['pass', 'defend alone'];
    case 'over':
      return [];
    default:
      return cards.map((card): Action => `${phase} ${card}`);
  }
}

/** The legal actions of the seat to act. Only cards known to be in its hand are offered. */
export function legalActions(position: Position): Action[] {
  const cards = position.toAct ? position.hands[position.toAct].filter(isSeen) : [];
  return candidates(position.phase, cards).filter((action) => !objectionTo(position, action));
}
