/** One deal of a file with its cards spelled out: what it states, before any of it is refereed or worked out. */

import { type Card, isSeen, JOKER, type MaybeCard, printedSuit, type Trump, UNSEEN } from '../rules/cards.ts';
import type { Rules } from '../rules/options.ts';
import { type BySeat, bySeat, type Seat } from '../rules/seats.ts';
import { HAND_SIZE, shapeOf } from '../rules/shape.ts';
import { biddingOf, type EgnDeal, playOf } from './document.ts';
import { EgnError } from './problems.ts';
import { areGeneric, type Call, cardsSpelled, trumpCalled } from './spelling.ts';

/** Stands for trump in a deal that names no suit at all. With it, `h` is both hearts and a green suit. */
const ANY_TRUMP = 'S';

export interface Exchange {
  /** Null for the kitty. */
  readonly sender: Seat | null;
  readonly receiver: Seat;
  readonly cards: readonly MaybeCard[];
}

export interface Script {
  /** Counted from 1. */
  readonly deal: number;
  readonly rules: Rules;
  readonly dealer: Seat;
  readonly upCard: Card;
  readonly listed: BySeat<readonly Card[]>;
  /** Null where the file's kitty contradicts the rest of it. */
  readonly kitty: readonly Card[] | null;
  readonly calls: readonly Call[];
  readonly alone: boolean;
  readonly loneDefender: Seat | null;
  readonly discard: MaybeCard;
  readonly exchanges: readonly Exchange[];
  /** For each card played, all the cards that it may be. */
  readonly tricks: readonly (readonly (readonly Card[])[])[];
}

/** The card, where there is just one. */
export function only(cards: readonly Card[]): MaybeCard {
  return cards.length === 1 ? cards[0] : UNSEEN;
}

export function firstRepeated(cards: readonly Card[]): Card | undefined {
  return cards.find((card, index) => cards.indexOf(card) < index);
}

export function scriptOf({ initialState, phases }: EgnDeal, deal: number, rules: Rules): Script {
  const { deck, seats, kittySize, hasPartners } = shapeOf(rules);
  const seatAt = (index: number): Seat => {
    if (index >= seats.length) throw new EgnError({ code: 'noSuchSeat', deal, index, players: seats.length });
    return seats[index];
  };
  const [bidding, play] = [biddingOf(phases), playOf(phases)];
  const alone = Boolean(bidding?.isAlone || play?.isAlone);
  if (alone && !hasPartners) throw new EgnError({ code: 'noLoners', deal });
  // An unknown call can only have been a pass, if the bidding went on.
  const calls = (bidding?.calls ?? []).map((call, index, all) => (call === 'x' && all[index + 1] ? 'Pass' : call));
  const making = calls.find((call) => call !== 'Pass') ?? 'Pass';
  const spelled = [initialState.playerCards ?? [], bidding?.discard ?? [], play?.tricks ?? []].flat(2);
  const isGeneric = areGeneric(spelled);
  const candidates = (spelling: string, trump: Trump | null): readonly Card[] => {
    const cards = cardsSpelled(spelling, trump, isGeneric).filter((card) => deck.includes(card));
    if (cards.length === 0) throw new EgnError({ code: 'notInDeck', deal, spelling });
    return cards;
  };

  const assumed = /^(.[tng]|[RL])$/.test(initialState.upCard) ? (trumpCalled(making) ?? ANY_TRUMP) : null;
  const upCard = only(candidates(initialState.upCard, assumed));
  if (!isSeen(upCard)) throw new EgnError({ code: 'unknownUpCard', deal });
  const trump = making === 'Order' ? printedSuit(upCard) : (trumpCalled(making) ?? assumed);
  const cardOf = (spelling: string): MaybeCard => only(candidates(spelling, trump));

  const dealer = seatAt(initialState.dealer);
  const written = new Map(
    initialState.playerCards?.flatMap((cards, at) => (cards.length > 0 ? [[seatAt(at), cards]] : [])),
  );
  const listed = bySeat((seat) => {
    const cards = (written.get(seat) ?? []).map(cardOf).filter(isSeen);
    // Some files list the dealer's hand as it was after the pick-up.
    const tookUpCard = seat === dealer && (making === 'Order' || upCard === JOKER);
    const dealt = cards.filter((card) => !(tookUpCard && card === upCard));
    if (dealt.length > HAND_SIZE) throw new EgnError({ code: 'tooManyCards', deal, seat });
    return dealt;
  });
  const dealt = [upCard, ...Object.values(listed).flat()];
  const twice = firstRepeated(dealt);
  if (twice) throw new EgnError({ code: 'dealtTwice', deal, card: twice });

  const discard = bidding?.discard ? cardOf(bidding.discard) : UNSEEN;
  const tricks = (play?.tricks ?? []).map((trick) => trick.map((spelling) => candidates(spelling, trump)));
  const exchanges = (bidding?.cardExchanges ?? []).map(({ sender, receiver, cards }) => ({
    sender: sender === undefined ? null : seatAt(sender),
    receiver: seatAt(receiver),
    cards: cards.map(cardOf),
  }));
  const kitty = (initialState.kitty ?? []).map(cardOf).filter(isSeen);
  const elsewhere = [...dealt, discard, ...tricks.flat().map(only), ...exchanges.flatMap(({ cards }) => cards)];
  const fits = kitty.length <= kittySize && !firstRepeated(kitty) && !kitty.some((card) => elsewhere.includes(card));

  return {
    deal,
    rules,
    dealer,
    upCard,
    listed,
    kitty: fits ? kitty : null,
    calls,
    alone,
    loneDefender: seats[bidding?.aloneDefender ?? -1] ?? null,
    discard,
    exchanges,
    tricks,
  };
}
