import { type Action, partsOf, underAction } from '../rules/actions.ts';
import { type Card, isLow, isSeen, type MaybeCard } from '../rules/cards.ts';
import { EuchreError } from '../rules/error.ts';
import { parseRecord } from '../rules/notation.ts';
import type { Position, Turn } from '../rules/position.ts';
import { type HandRecord, replay } from '../rules/record.ts';
import { acrossFrom, bySeat, SEATS } from '../rules/seats.ts';
import type { View } from '../rules/view.ts';
import { bitsOf, type CardSet, printedFrame, seatIndex } from './bits.ts';
import { DISCARDS, type Layout, layoutSampler } from './layouts.ts';
import { draw, pick, type Random } from './random.ts';

/** A layout knows the voids, but not what a house rule asked of a bidder. So a few fail, and are dropped. */
const ATTEMPTS = 400;

/** Takes the cards out of a pile, and returns them. */
function remove(pile: Card[], cards: readonly Card[]): readonly Card[] {
  pile.splice(0, pile.length, ...pile.filter((card) => !cards.includes(card)));
  return cards;
}

/** A card that moved face down is drawn from those that it might have been. */
function unwound(view: View, position: Position, layout: Layout, random: Random): HandRecord {
  const { seat: _, ...record } = view;
  const { shape } = position;
  const cardsIn = (set: CardSet): Card[] => bitsOf(set).map((bit) => printedFrame(shape).cards[bit]);
  const hands = bySeat((seat) => cardsIn(layout[seatIndex(seat)]));
  const discards = bySeat((seat) => cardsIn(layout[DISCARDS + seatIndex(seat)]));
  const named = position.turns.flatMap(({ phase, action }) => (phase === 'play' ? partsOf(action).cards : []));
  const placed = [...Object.values(hands), ...Object.values(discards), named, view.upCard].flat();
  const kitty = shape.deck.filter((card) => !placed.includes(card));
  const namedOrDrawn = (cards: readonly MaybeCard[], from: Card[]): Card[] =>
    cards.map((card) => (isSeen(card) ? card : draw(from, random)));

  function takeBack({ seat, action }: Turn): Action {
    const { verb, cards } = partsOf(action);
    if (verb === 'order') remove(hands[view.dealer], [view.upCard]);
    if (verb === 'under') {
      const buried = remove(kitty, namedOrDrawn(cards, kitty.filter(isLow)));
      const taken = namedOrDrawn(view.kitty?.slice(0, cards.length) ?? cards, [...hands[seat]]);
      kitty.unshift(...remove(hands[seat], taken));
      hands[seat].push(...buried);
      return underAction(buried);
    }
    if (verb !== 'play' && verb !== 'discard' && verb !== 'give') return action;
    const pile = verb === 'give' ? hands[acrossFrom(seat)] : discards[seat];
    const [card] = remove(pile, [isSeen(cards[0]) ? cards[0] : pick(pile, random)]);
    hands[seat].push(card);
    return `${verb} ${card}`;
  }

  const actions = [...position.turns].reverse().map(takeBack).reverse();
  return { ...record, hands: Object.fromEntries(shape.seats.map((seat) => [seat, hands[seat]])), kitty, actions };
}

/** Null where `work` finds a rule broken. */
function unlessRefused<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof EuchreError) return null;
    throw error;
  }
}

/** Up to some hundreds of them, and none where the view itself is illegal. */
export function* dealsFitting(view: View, random: Random): Generator<HandRecord, void> {
  const position = unlessRefused(() => replay(view));
  const sample = position && unlessRefused(() => layoutSampler(position, printedFrame(position.shape), SEATS));
  for (let attempt = 0; position && sample && attempt < ATTEMPTS; attempt++) {
    const record = unwound(view, position, sample(random), random);
    if (unlessRefused(() => replay(parseRecord(record)))) yield record;
  }
}
