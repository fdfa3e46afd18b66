/** What the course of a hand proves about cards that have not been seen. */
import { partsOf } from './actions.ts';
import { type Card, isSeen, suitOf, type Trump, UNSEEN } from './cards.ts';
import { type Position, playsByTrick } from './position.ts';
import { acrossFrom, type Seat } from './seats.ts';

/** The suits that a seat has failed to follow. */
export function voidsOf(position: Position, seat: Seat): Trump[] {
  const trump = position.contract?.trump;
  if (!trump) return [];
  return playsByTrick(position).flatMap((plays) => {
    const led = suitOf(plays[0].card, trump);
    return plays.some((play) => play.seat === seat && suitOf(play.card, trump) !== led) ? [led] : [];
  });
}

/**
 * The seats that may hold a card which is not in sight, voids aside. Most such cards may be anywhere. The up-card and
 * a card given to a loner are known to be in one hand unless discarded, or passed on, face down.
 */
export function possibleHolders(position: Position, card: Card): readonly Seat[] {
  const { seats } = position.shape;
  if (position.kitty.includes(card) || seats.some((seat) => position.hands[seat].includes(card))) return [];
  const taker = position.contract?.pickedUp ? [position.dealer] : [];
  let holders: readonly Seat[] = card === position.upCard ? taker : seats;
  for (const { seat, action } of position.turns) {
    const { verb, cards } = partsOf(action);
    const receiver = verb === 'give' ? [acrossFrom(seat)] : [];
    if (cards.includes(card)) holders = receiver;
    else if (cards.includes(UNSEEN) && holders.includes(seat)) holders = [...new Set([...holders, ...receiver])];
  }
  return holders.filter((seat) => position.hands[seat].includes(UNSEEN));
}

/** The cards that are neither in a known hand or the known kitty, nor named by any action, nor turned down. */
export function unseenCards(position: Position): Card[] {
  const spent = position.turns
    .map(({ action }) => partsOf(action))
    .flatMap(({ verb, cards }) => (verb === 'give' ? [] : cards));
  const seen = new Set([...Object.values(position.hands).flat(), ...position.kitty, ...spent].filter(isSeen));
  if (!position.contract?.pickedUp) seen.add(position.upCard);
  return position.shape.deck.filter((card) => !seen.has(card));
}

/** Every card that a seat might be holding. */
export function possibleCards(position: Position, seat: Seat): Card[] {
  const voids = voidsOf(position, seat);
  const fits = (card: Card): boolean =>
    !voids.includes(suitOf(card, position.contract?.trump ?? 'NT')) && possibleHolders(position, card).includes(seat);
  return [...position.hands[seat].filter(isSeen), ...unseenCards(position).filter(fits)];
}
