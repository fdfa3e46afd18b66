/** How each action moves a hand on. */

import { type Action, type ActionParts, parseAction, partsOf } from './actions.ts';
import { type Card, type MaybeCard, printedSuit, UNSEEN } from './cards.ts';
import { badInput, EuchreError, quote } from './error.ts';
import { objectionTo } from './legal.ts';
import { type Contract, nextInPlay, openingLeader, type Position, winningPlay } from './position.ts';
import { acrossFrom, bySeat, type Seat } from './seats.ts';
import { HAND_SIZE } from './shape.ts';

type Change = Partial<Omit<Position, 'rules' | 'shape' | 'dealer' | 'upCard' | 'turns'>>;

const OVER: Change = { phase: 'over' };

/** Once an unseen card leaves a hand, no card in it is sure to be still there. */
function without(hand: readonly MaybeCard[], card: MaybeCard): MaybeCard[] {
  if (card === UNSEEN) return hand.slice(1).fill(UNSEEN);
  const rest = [...hand];
  rest.splice(hand.indexOf(hand.includes(card) ? card : UNSEEN), 1);
  return rest;
}

function withHand(hands: Position['hands'], holder: Seat, hand: readonly MaybeCard[]): Position['hands'] {
  return bySeat((seat) => (seat === holder ? hand : hands[seat]));
}

function lead(position: Position, contract: Contract): Change {
  return { contract, phase: 'play', toAct: openingLeader(position, contract) };
}

function defendersInTurn({ shape, dealer }: Position, { maker }: Contract): Seat[] {
  return shape.clockwiseFrom(shape.leftOf(dealer)).filter((seat) => shape.teamOf(seat) !== shape.teamOf(maker));
}

/** What stands between a settled contract and the lead: a loner's partner gives a card, then the defenders are asked. */
function beforeLead(position: Position, contract: Contract): Change {
  const { rules, turns } = position;
  if (contract.alone && rules.partnersBest && !turns.some((turn) => turn.phase === 'give')) {
    return { contract, phase: 'give', toAct: acrossFrom(contract.maker) };
  }
  if (contract.alone && rules.defendAlone) {
    return { contract, phase: 'defend', toAct: defendersInTurn(position, contract)[0] };
  }
  return lead(position, contract);
}

function bid(position: Position, seat: Seat, { verb, trump, alone, cards }: ActionParts): Change {
  const { shape, dealer, upCard, hands, kitty, phase } = position;
  if (verb === 'redeal') return OVER;
  if (verb === 'under') {
    const hand = [...cards.reduce(without, hands[seat]), ...kitty.slice(0, cards.length)];
    return { hands: withHand(hands, seat, hand), kitty: [...cards, ...kitty.slice(cards.length)] };
  }
  const named = trump ?? position.contract?.trump ?? printedSuit(upCard);
  if (verb === 'pass' || !named) {
    if (seat !== dealer) return { toAct: shape.leftOf(seat) };
    return phase === 'order' ? { phase: 'call', toAct: shape.leftOf(seat) } : OVER;
  }
  const contract: Contract = { maker: seat, trump: named, alone, pickedUp: verb === 'order', loneDefender: null };
  if (phase === 'jokerCall') return { contract, phase: 'jokerOrder' };
  if (!contract.pickedUp) return beforeLead(position, contract);
  return { contract, phase: 'discard', toAct: dealer, hands: withHand(hands, dealer, [...hands[dealer], upCard]) };
}

function defend(position: Position, contract: Contract, seat: Seat, alone: boolean): Change {
  if (alone) return lead(position, { ...contract, loneDefender: seat });
  const [first, second] = defendersInTurn(position, contract);
  return seat === first ? { toAct: second } : lead(position, contract);
}

function play(position: Position, contract: Contract, seat: Seat, card: Card): Change {
  const plays = [...position.trick, { seat, card }];
  const next = nextInPlay(position.shape, contract, seat);
  if (next !== plays[0].seat) return { trick: plays, toAct: next };
  const winner = winningPlay(plays, contract.trump).seat;
  const tricks = [...position.tricks, { plays, winner }];
  return { tricks, trick: [], ...(tricks.length === HAND_SIZE ? OVER : { toAct: winner }) };
}

function changeFor(position: Position, seat: Seat, parts: ActionParts): Change {
  const { contract, phase } = position;
  if (!contract || phase === 'jokerOrder') return bid(position, seat, parts);
  if (phase === 'defend') return defend(position, contract, seat, parts.alone);
  const [card] = parts.cards;
  const hands = withHand(position.hands, seat, without(position.hands[seat], card));
  if (phase === 'give') {
    const { maker } = contract;
    return { hands: withHand(hands, maker, [...hands[maker], card]), phase: 'discard', toAct: maker };
  }
  const rest = phase === 'discard' ? beforeLead(position, contract) : play(position, contract, seat, card as Card);
  return { hands, ...rest };
}

/** The position after the seat to act takes an action. Throws a `EuchreError` that names the rule, if it is illegal. */
export function apply(position: Position, given: Action): Position {
  const action = parseAction(given);
  if (!action) throw badInput('action', `${quote(given)} is not an action`);
  const objection = objectionTo(position, action);
  if (objection) throw new EuchreError(objection.rule, objection.reason);
  const seat = position.toAct as Seat;
  const change = changeFor(position, seat, partsOf(action));
  // Every view and every solved line replays its actions, and naming the fields is much quicker than spreading them.
  return {
    rules: position.rules,
    shape: position.shape,
    dealer: position.dealer,
    upCard: position.upCard,
    hands: change.hands ?? position.hands,
    kitty: change.kitty ?? position.kitty,
    phase: change.phase ?? position.phase,
    toAct: change.phase === 'over' ? null : (change.toAct ?? seat),
    contract: change.contract ?? position.contract,
    tricks: change.tricks ?? position.tricks,
    trick: change.trick ?? position.trick,
    turns: [...position.turns, { seat, phase: position.phase, action }],
  };
}
