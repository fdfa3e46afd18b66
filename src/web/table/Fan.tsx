import type { ComponentProps, JSX } from 'preact';
import { partsOf } from '../../rules/actions.ts';
import { bowerOf, type Card, isSeen, type MaybeCard } from '../../rules/cards.ts';
import { type Position, sitsOut } from '../../rules/position.ts';
import type { Seat } from '../../rules/seats.ts';
import { messagesOf } from '../../text/messages.ts';
import { cardName } from '../../text/words.ts';
import { useDrag } from './drag.ts';
import { cardGivenTo } from './narration.ts';
import { type Origin, Spot } from './Spot.tsx';
import { nearSeat, person, type Seating } from './seating.ts';
import { cardShortcut } from './shortcuts.ts';
import { sortHand } from './sort.ts';

const t = messagesOf('table');

/** How the player may handle one of their cards. */
export interface CardControl {
  readonly disabled: boolean;
  readonly dimmed: boolean;
  readonly raised: boolean;
  /** Given only while several cards are being chosen. */
  readonly pressed?: boolean;
  /** It has been played, or is about to be, and the table has yet to answer. */
  readonly isLeaving: boolean;
  /** A card that is thrown to the table needs no second tap. */
  onTap(isThrown?: boolean): void;
}

interface FanProps {
  readonly position: Position;
  readonly seat: Seat;
  readonly seating: Seating;
  readonly dealing?: boolean;
  readonly marked?: readonly Card[];
  readonly controlOf?: (card: Card) => CardControl;
}

function originOf({ dealer, turns, shape }: Position, seat: Seat, index: number, dealing?: boolean): Origin {
  if (dealing) {
    // Three, two, three, two, and then round again with the rest.
    const order = shape.clockwiseFrom(shape.leftOf(dealer)).indexOf(seat);
    return { from: dealer, packet: index < 3 - (order % 2) ? order : order + shape.seats.length };
  }
  const last = turns.at(-1);
  if (last?.phase === 'give' && last.seat === shape.partnerOf(seat)) return { from: last.seat };
  return last?.seat === seat && partsOf(last.action).verb === 'under' ? { from: 'kitty' } : {};
}

/** The cards that a seat has just had for going under, which the rules put last in its hand. */
function cardsDrawnBy({ turns, hands }: Position, seat: Seat): readonly MaybeCard[] {
  const last = turns.at(-1);
  const parts = last?.seat === seat && partsOf(last.action);
  return parts && parts.verb === 'under' ? hands[seat].slice(-parts.cards.length) : [];
}

/** Under partner's best, a loner's partner has choices to make until they have given a card. */
function isOutOfPlay({ contract, rules, turns }: Position, seat: Seat): boolean {
  const isToGive = rules.partnersBest && !turns.some(({ phase }) => phase === 'give');
  return sitsOut(contract, seat) && !isToGive;
}

function HeldCard({ control, ...look }: { control: CardControl } & ComponentProps<'button'>): JSX.Element {
  const handlers = useDrag(control);
  return (
    <button
      {...look}
      {...handlers}
      type="button"
      aria-disabled={control.disabled || undefined}
      aria-pressed={control.pressed}
    />
  );
}

/** The cards that a seat holds. Given controls, they are the player's own, and buttons. */
export function Fan({ position, seat, seating, dealing, marked, controlOf }: FanProps): JSX.Element {
  const trump = position.contract?.trump;
  const cards = sortHand(position.hands[seat], trump);
  const isNear = seat === nearSeat(seating);
  const isOpen = cards.filter(isSeen).length > 1 || (cards.length === 1 && isSeen(cards[0]));
  const isOut = isOutOfPlay(position, seat);
  const given = isNear && cardGivenTo(position, seat);
  const drawn = isNear ? cardsDrawnBy(position, seat).filter(isSeen) : [];
  const backs = cards.filter((card) => !isSeen(card)).length;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's fields
    <div
      class={isNear ? 'fan near' : 'fan far'}
      role="group"
      aria-label={controlOf ? t('yourHand') : t('cardsOf', person(seat, seating))}
      tabIndex={isNear ? -1 : undefined}
      data-anchor={seat}
      data-open={isOpen || undefined}
    >
      {backs > 0 && <span class="visually-hidden">{t('cardsHeld', { count: backs })}</span>}
      {cards.map((card, index) => {
        const id = isSeen(card) ? card : `${seat}${index}`;
        const bower = isNear && isSeen(card) && trump && bowerOf(card, trump);
        const arrival = card === given ? t('given') : isSeen(card) && drawn.includes(card) && t('drawn');
        const tag = [arrival, bower && t('bower', { side: bower })].filter(Boolean).join(': ');
        const held = isSeen(card) ? controlOf?.(card) : undefined;
        const look = {
          class: 'fan-card',
          style: { '--lean': index - (cards.length - 1) / 2 },
          'data-dimmed': isOut || held?.dimmed || undefined,
          'data-raised': held?.raised || undefined,
          'data-marked': (isSeen(card) && marked?.includes(card)) || undefined,
        };
        const spot = (
          <Spot id={id} face={card} small={!isNear} {...originOf(position, seat, index, dealing)}>
            {tag && <span class="card-tag">{tag}</span>}
          </Spot>
        );
        return held ? (
          <HeldCard
            key={id}
            {...look}
            control={held}
            aria-label={cardName(card, trump)}
            aria-keyshortcuts={cardShortcut(index)}
          >
            {spot}
          </HeldCard>
        ) : (
          <span key={id} {...look} role="img" aria-label={cardName(card, trump)} aria-hidden={!isSeen(card)}>
            {spot}
          </span>
        );
      })}
    </div>
  );
}
