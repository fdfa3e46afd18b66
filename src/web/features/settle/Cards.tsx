/** The player's cards on the felt, and the deck from which they are chosen. */

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Card, printedSuit, type Rank, rankOf, type Suit } from '../../../rules/cards.ts';
import type { Position } from '../../../rules/position.ts';
import { HAND_SIZE, shapeOf } from '../../../rules/shape.ts';
import { messagesOf } from '../../../text/messages.ts';
import { cardName, shortCard, shortCardInSentence } from '../../../text/words.ts';
import { sortHand } from '../../table/sort.ts';
import { CardFace } from '../../ui/cards/CardFace.tsx';
import { inkOf, SuitSign } from '../../ui/cards/SuitSign.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Signed } from '../../ui/Signed.tsx';
import { type Draft, hasAllCards, ME, withCardReplaced, withCards, withCardToggled } from './draft.ts';
import { readCards } from './typed-cards.ts';
import { captionOf } from './wording.ts';
import './cards.css';

const t = messagesOf('settle');

/** Black and red in turn. */
const ROWS: readonly (Suit | null)[] = ['S', 'H', 'C', 'D', null];

/** What the open deck is for: to fill the empty places, to choose the up-card first, or to replace one card. */
export type Picking = 'next' | 'upCard' | Card;

/** Played, discarded or turned down, or taken up by another seat. */
function isGone(card: Card, position?: Position): boolean {
  if (!position || position.phase === 'jokerCall' || position.hands[ME].includes(card)) return false;
  return card !== position.upCard || (position.phase !== 'order' && position.phase !== 'jokerOrder');
}

interface HandProps {
  readonly draft: Draft;
  readonly position?: Position;
  readonly picking: Picking | null;
  onPick(picking: Picking | null): void;
}

/** The cards as dealt. Those that are gone are shaded. */
export function Hand({ draft, position, picking, onPick }: HandProps): JSX.Element {
  const { hand, upCard } = draft;
  const caption = position && captionOf(draft, position);
  const trump = position?.contract?.trump;
  const sorted = sortHand(hand, trump ?? (upCard && printedSuit(upCard)) ?? 'NT') as Card[];

  function slot(card: Card | undefined, empty: Picking, isNext: boolean, key?: number): JSX.Element {
    const target = card ?? empty;
    const isChosen = picking === target && (target !== 'next' || isNext);
    return (
      <button
        key={key}
        type="button"
        class="settle-slot"
        aria-label={card ? t('slot', { card: cardName(card, trump), isGone: isGone(card, position) }) : t('emptySlot')}
        aria-pressed={isChosen || (picking === 'next' && isNext)}
        data-gone={(card && isGone(card, position)) || undefined}
        onClick={() => onPick(card && isChosen ? null : target)}
      >
        {card && <CardFace card={card} small />}
      </button>
    );
  }

  return (
    <div class="settle-cards">
      <fieldset>
        <legend>{t(picking ? 'hand' : 'handToChange')}</legend>
        {Array.from({ length: HAND_SIZE }, (_, index) => slot(sorted[index], 'next', index === hand.length, index))}
      </fieldset>
      <fieldset>
        <legend>{t('upCard')}</legend>
        {slot(upCard, 'upCard', !upCard && hand.length === HAND_SIZE)}
      </fieldset>
      {caption && <p>{caption}</p>}
    </div>
  );
}

/** The suit is drawn, as a typeface's own signs are too small to tell apart at a glance. */
function CardIndex({ card }: { card: Card }): JSX.Element {
  const suit = printedSuit(card);
  return (
    <span class={inkOf(suit ?? 'NT')}>
      {suit ? shortCard(card).slice(0, -1) : shortCard(card)}
      {suit && <SuitSign suit={suit} />}
    </span>
  );
}

interface CardGridProps {
  readonly label: string;
  readonly cards: readonly Card[];
  /** Those of the whole deck. */
  readonly ranks: readonly Rank[];
  /** Where cards can be chosen and unchosen: those that are chosen now. */
  readonly chosen?: readonly (Card | undefined)[];
  readonly upCard?: Card;
  onTap(card: Card): void;
}

/** A row for each suit and a column for each rank, so that a card is always in the same place. */
export function CardGrid({ label, cards, ranks, chosen, upCard, onTap }: CardGridProps): JSX.Element {
  const rows = ROWS.map((suit) => cards.filter((card) => printedSuit(card) === suit)).filter((row) => row.length > 0);
  return (
    <div class="settle-grid-frame">
      <fieldset class="settle-grid" aria-label={label} data-ranks={ranks.length} style={{ '--ranks': ranks.length }}>
        {rows.flatMap((row, index) =>
          row.map((card) => {
            const rank = rankOf(card);
            return (
              <button
                key={card}
                type="button"
                class="button"
                style={rank ? { '--suit': index + 1, '--rank': ranks.indexOf(rank) + 1 } : undefined}
                aria-label={cardName(card)}
                aria-pressed={chosen?.includes(card)}
                data-up={card === upCard || undefined}
                onClick={() => onTap(card)}
              >
                <CardIndex card={card} />
                {chosen?.includes(card) && <Icon name={card === upCard ? 'back' : 'tick'} />}
              </button>
            );
          }),
        )}
      </fieldset>
    </div>
  );
}

interface DeckProps {
  readonly draft: Draft;
  readonly picking: Picking;
  /** With what the deck is for next: null once it has done its job. */
  onChange(draft: Draft, picking: Picking | null): void;
}

/** Each card counts as soon as it is typed, but a mistake is named only once the player has finished. */
function Typing({ draft, onChange, onTap }: Omit<DeckProps, 'picking'> & { onTap(card: Card): void }): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const read = (typed: string): ReturnType<typeof readCards> => readCards(typed, draft.rules, HAND_SIZE + 1);
  // Beside a full hand, one card is meant as a tap would be, and not as the start of another hand.
  const isTap = (cards: readonly Card[]): boolean => cards.length === 1 && draft.hand.length === HAND_SIZE;

  function onInput(typed: string): void {
    const { cards, problems } = read(typed);
    setText(typed);
    setProblem(undefined);
    if (cards.length > 0 && problems.length === 0 && !isTap(cards)) onChange(withCards(draft, cards), 'next');
  }
  function onSubmit(event: Event): void {
    event.preventDefault();
    const { cards, problems } = read(text);
    const typed = cards.length > 0 ? withCards(draft, cards) : draft;
    if (problems.length > 0) setProblem(problems[0]);
    else if (isTap(cards)) onTap(cards[0]);
    else if (typed.hand.length < HAND_SIZE) setProblem(t('problem.fewCards', { count: typed.hand.length }));
    else onChange(typed, hasAllCards(typed) ? null : 'next');
  }

  return (
    <form class="settle-typing" onSubmit={onSubmit} onChange={() => setProblem(read(text).problems.at(0))}>
      <TextField kind="cards" label={t('type')} value={text} problem={problem} onInput={onInput} />
      <button type="submit" class="button">
        {t('done')}
      </button>
    </form>
  );
}

export function Deck({ draft, picking, onChange }: DeckProps): JSX.Element {
  const { rules, hand, upCard } = draft;
  const old = [...hand, upCard].find((card) => card === picking);
  const isForUpCard = picking === 'upCard' || hand.length === HAND_SIZE;
  const title = old
    ? t('replace', { card: shortCardInSentence(old) })
    : t(isForUpCard ? 'chooseUpCard' : 'chooseCards', { count: HAND_SIZE - hand.length });
  const section = useRef<HTMLElement>(null);
  // The cards stay in sight as the page scrolls, so one may be tapped far below the deck.
  useEffect(() => {
    if (old) section.current?.scrollIntoView({ block: 'nearest' });
  }, [old]);

  function after(card: Card): Draft {
    if (old && old !== card) return withCardReplaced(draft, old, card);
    if (picking !== 'upCard') return withCardToggled(draft, card);
    return { ...draft, hand: hand.filter((held) => held !== card), upCard: card };
  }
  function onTap(card: Card): void {
    const changed = after(card);
    onChange(changed, hasAllCards(changed) ? null : 'next');
  }

  return (
    <section ref={section} class="stack">
      <h2 class="settle-question" aria-live="polite">
        <Signed text={title} />
      </h2>
      <CardGrid
        label={t('deck')}
        cards={shapeOf(rules).deck}
        ranks={shapeOf(rules).ranks}
        chosen={[...hand, upCard]}
        upCard={upCard}
        onTap={onTap}
      />
      <Typing draft={draft} onChange={onChange} onTap={onTap} />
    </section>
  );
}
