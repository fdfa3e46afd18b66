/** Looking back: the last trick, and a finished hand as it was dealt. */

import type { ComponentChildren, JSX } from 'preact';
import { partsOf } from '../../rules/actions.ts';
import { isSeen, type MaybeCard, type Trump } from '../../rules/cards.ts';
import type { Position, Turn } from '../../rules/position.ts';
import { type HandRecord, replay, startOf } from '../../rules/record.ts';
import { HAND_SIZE } from '../../rules/shape.ts';
import { messagesOf } from '../../text/messages.ts';
import { cardName, listOf, shortCard, shortCardInSentence } from '../../text/words.ts';
import { CardFace } from '../ui/cards/CardFace.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { outcomeOf, resultLine } from './narration.ts';
import { labelledName, person, placesOf, type Seating } from './seating.ts';
import { sortHand } from './sort.ts';
import './recall.css';

const t = messagesOf('table');

interface RecallProps {
  readonly seating: Seating;
  onClose(): void;
}

export function RecalledCard({ card, trump, small }: { card: MaybeCard; trump?: Trump; small?: boolean }): JSX.Element {
  return (
    <span class="recall-card" role="img" aria-label={cardName(card, trump)}>
      <CardFace card={card} small={small} />
    </span>
  );
}

export function LastTrick({ position, seating, onClose }: RecallProps & { position: Position }): JSX.Element {
  const { plays, winner } = position.tricks[position.tricks.length - 1];
  return (
    <Dialog title={t('lastTrick')} onClose={onClose}>
      <ol class="recall-trick">
        {plays.map(({ seat, card }) => (
          <li key={card} data-winning={seat === winner || undefined}>
            <span class="recall-name">{labelledName(seat, seating)}</span>
            <RecalledCard card={card} trump={position.contract?.trump} />
          </li>
        ))}
      </ol>
      <p class="recall-verdict">{t('taken', person(winner, seating))}</p>
    </Dialog>
  );
}

function exchangeOf({ action }: Turn): string[] {
  const { verb, cards } = partsOf(action);
  if (!cards.every(isSeen)) return [];
  if (verb === 'under') return [t('hands.under', { cards: listOf(cards.map(shortCardInSentence)) })];
  if (verb === 'give') return [t('hands.gave', { card: shortCardInSentence(cards[0]) })];
  return verb === 'discard' ? [t('hands.discarded', { card: shortCardInSentence(cards[0]) })] : [];
}

export function Hands({
  record,
  seating,
  onClose,
  children,
}: RecallProps & { record: HandRecord; children?: ComponentChildren }): JSX.Element {
  const [dealt, end] = [startOf(record), replay(record)];
  const { contract, turns, dealer, upCard } = end;
  const outcome = outcomeOf(end);
  const rows = placesOf(seating).map(({ seat }) => ({
    name: labelledName(seat, seating),
    cards: sortHand(dealt.hands[seat], contract?.trump),
    notes: [
      ...(seat === dealer ? [t('dealer')] : []),
      ...(seat === contract?.maker ? [t('maker')] : []),
      ...turns.filter((turn) => turn.seat === seat).flatMap(exchangeOf),
    ],
  }));
  const kitty = {
    name: t('hands.kitty'),
    // A long kitty is looked through for a card, and not read in order.
    cards: [upCard, ...(dealt.kitty.length > HAND_SIZE ? sortHand(dealt.kitty, contract?.trump) : dealt.kitty)],
    notes: [t('upCard', { card: shortCard(upCard) })],
  };
  return (
    <Dialog title={t('hands.title', { hand: (record.handsPlayed ?? 0) + 1 })} onClose={onClose}>
      <p>
        {contract && <b class="recall-trump">{t('trumpIs', { trump: contract.trump })}</b>}
        {outcome && resultLine(outcome, seating)}
      </p>
      {children}
      <ul class="recall-hands">
        {[...rows, kitty].map(({ name, cards, notes }) => (
          <li key={cards.join()}>
            <div>
              <b class="recall-name">{name}</b>
              {notes.map((note) => (
                <p key={note} class="muted">
                  {note}
                </p>
              ))}
            </div>
            {cards.map((card, index) => (
              <RecalledCard key={index} card={card} trump={contract?.trump} small />
            ))}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
