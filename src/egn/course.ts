/** Follows a deal's script through the rules, which tells who took each action. */

import { type Action, UNDER_CARDS, underAction } from '../rules/actions.ts';
import { type Card, isSeen, type MaybeCard, UNSEEN } from '../rules/cards.ts';
import { objectionTo } from '../rules/legal.ts';
import { type Position, sitsOut } from '../rules/position.ts';
import { startOf, unseen } from '../rules/record.ts';
import { acrossFrom } from '../rules/seats.ts';
import { HAND_SIZE, shapeOf } from '../rules/shape.ts';
import { EgnError, type Warning } from './problems.ts';
import { take } from './referee.ts';
import { type Exchange, only, type Script } from './script.ts';
import { type Call, trumpCalled } from './spelling.ts';

export interface Course {
  readonly position: Position;
  /** Why the script could not be followed to its end. */
  readonly stop?: Warning;
}

export function padded(cards: readonly MaybeCard[], count: number): MaybeCard[] {
  return [...cards, ...unseen(count)].slice(0, count);
}

function isUnder({ sender, receiver }: Exchange): boolean {
  return sender === null || sender === receiver;
}

/** The kitty as dealt. Its top cards are known to be those that a player took by going under. */
export function statedKitty({ exchanges, kitty, rules }: Script): MaybeCard[] {
  const taken = exchanges.find(({ sender }) => sender === null);
  return padded([...(taken ? padded(taken.cards, UNDER_CARDS) : []), ...(kitty ?? [])], shapeOf(rules).kittySize);
}

function checkExchanges({ exchanges, rules, deal, listed, upCard }: Script): void {
  const fits = (exchange: Exchange): boolean =>
    isUnder(exchange)
      ? rules.farmersHand === 'goUnder' && exchange.cards.length <= UNDER_CARDS
      : Boolean(rules.partnersBest) && exchange.sender === acrossFrom(exchange.receiver) && exchange.cards.length <= 1;
  const taken = exchanges.flatMap(({ sender, cards }) => (sender ? [] : cards.filter(isSeen)));
  const dealt = [upCard, ...Object.values(listed).flat(), ...taken];
  const goingUnder = new Set(exchanges.filter(isUnder).map(({ receiver }) => receiver));
  if (!exchanges.every(fits) || goingUnder.size > 1 || new Set(dealt).size < dealt.length) {
    throw new EgnError({ code: 'badExchange', deal });
  }
}

function goUnder(position: Position, { exchanges, deal }: Script): Position {
  const own = exchanges.filter((exchange) => isUnder(exchange) && exchange.receiver === position.toAct);
  if (position.phase !== 'order' || own.length === 0) return position;
  const putAway = own.find(({ sender }) => sender !== null)?.cards ?? [];
  return take(position, underAction(padded(putAway, UNDER_CARDS)), deal);
}

function actionsFor(call: Call, position: Position, alone: boolean): Action[] {
  const order = alone ? 'order alone' : 'order';
  const trump = trumpCalled(call);
  // Under a turned-up joker only the dealer bids: the passes before that just bring the turn round to them.
  if (position.phase === 'jokerCall' && call !== 'Order') return trump ? [`call ${trump}`, order] : [];
  if (!trump) return [call === 'Order' ? order : 'pass'];
  return [alone ? `call ${trump} alone` : `call ${trump}`];
}

function followCalls(start: Position, script: Script): Course {
  const { deal, calls, alone } = script;
  let position = goUnder(start, script);
  for (const call of calls) {
    if (call === 'x') return { position, stop: { code: 'unknownCall', deal } };
    for (const action of actionsFor(call, position, alone)) position = goUnder(take(position, action, deal), script);
  }
  return { position };
}

/** The next of the actions between the call and the lead, where the script shows that it was taken. */
function preparation({ phase, toAct, turns }: Position, script: Script): Action | null {
  const wasPlayed = script.tricks.flat().length > 0;
  const put = (verb: 'discard' | 'give', card: MaybeCard): Action | null =>
    isSeen(card) || wasPlayed ? `${verb} ${card}` : null;
  if (phase === 'discard') return put(phase, turns.some((turn) => turn.phase === phase) ? UNSEEN : script.discard);
  if (phase === 'give') {
    return put(phase, script.exchanges.find((gift) => !isUnder(gift) && gift.sender === toAct)?.cards[0] ?? UNSEEN);
  }
  if (phase !== 'defend' || !(wasPlayed || script.loneDefender)) return null;
  return toAct === script.loneDefender ? 'defend alone' : 'pass';
}

function prepare(position: Position, script: Script): Position {
  const action = preparation(position, script);
  return action ? prepare(take(position, action, script.deal), script) : position;
}

/** A card that the file does not name in full is known all the same if only one card can be it. */
function identify(candidates: readonly Card[], position: Position, { tricks }: Script): MaybeCard {
  if (candidates.length === 1) return candidates[0];
  const named = tricks.flat().map(only);
  return only(candidates.filter((card) => !named.includes(card) && !objectionTo(position, `play ${card}`)));
}

function followTricks(start: Position, script: Script): Course {
  const { deal } = script;
  const expected = start.shape.seats.filter((seat) => !sitsOut(start.contract, seat)).length;
  const tricks = script.tricks.slice(0, script.tricks.findLastIndex((cards) => cards.length > 0) + 1);
  let position = start;
  for (const [index, written] of tricks.entries()) {
    const trick = index + 1;
    // A blank may hold the place of a player who sits out.
    const cards = written.length > expected ? written.filter((candidates) => candidates.length === 1) : written;
    if (cards.length > expected || (cards.length < expected && trick < tricks.length)) {
      throw new EgnError({ code: 'trickSize', deal, trick, cards: written.length, expected });
    }
    for (const candidates of cards) {
      const card = identify(candidates, position, script);
      if (!isSeen(card)) return { position, stop: { code: 'unknownCard', deal, trick } };
      position = take(position, `play ${card}`, deal);
    }
  }
  return { position };
}

export function follow(script: Script): Course {
  checkExchanges(script);
  const hands = Object.fromEntries(
    shapeOf(script.rules).seats.map((seat) => [seat, padded(script.listed[seat], HAND_SIZE)]),
  );
  const bidding = followCalls(startOf({ ...script, hands, kitty: statedKitty(script) }), script);
  return bidding.stop ? bidding : followTricks(prepare(bidding.position, script), script);
}
