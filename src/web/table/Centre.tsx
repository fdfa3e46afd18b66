/** What lies in the middle of the table: the kitty while there is bidding, and then the trick. */

import type { JSX } from 'preact';
import { partsOf } from '../../rules/actions.ts';
import { isSeen, type Trump, UNSEEN } from '../../rules/cards.ts';
import { type Play, type Position, winningPlay } from '../../rules/position.ts';
import { messagesOf } from '../../text/messages.ts';
import { cardName } from '../../text/words.ts';
import { Spot } from './Spot.tsx';
import { nameOf, placesOf, type Seating } from './seating.ts';
import './centre.css';

const t = messagesOf('table');

/** As many as can be had by going under. Any more would lie hidden, and only darken the pile's shadow. */
const KITTY_DRAWN = 3;

interface KittyProps {
  readonly position: Position;
  readonly dealing?: boolean;
  /** Leaves a card that was turned down in sight, dimmed, for someone who did not watch it go. */
  readonly reminds?: boolean;
}

export function Kitty({ position, dealing, reminds }: KittyProps): JSX.Element {
  const { phase, contract, upCard, kitty, turns } = position;
  const isReminder = reminds && phase === 'call';
  const isUp = isReminder || (!dealing && (phase === 'order' || phase === 'jokerCall' || phase === 'jokerOrder'));
  const isAside = phase === 'over' || (contract !== null && phase !== 'jokerOrder' && phase !== 'discard');
  const discards = turns.filter((turn) => turn.phase === 'discard');
  return (
    <div
      class="kitty"
      role="img"
      aria-label={t('upCard', { card: cardName(upCard) })}
      aria-hidden={!isUp}
      data-aside={isAside || undefined}
      data-dimmed={isReminder || undefined}
    >
      <div class="kitty-pile" data-anchor="kitty">
        {kitty.slice(0, KITTY_DRAWN).map((card, index) => {
          const id = isSeen(card) ? card : `kitty${index}`;
          return <Spot key={id} id={id} face={UNSEEN} />;
        })}
        {discards.map(({ seat, action }, index) => {
          const id = partsOf(action).cards.find(isSeen) ?? `discard${index}`;
          return <Spot key={id} id={id} face={UNSEEN} from={seat} />;
        })}
        {!contract?.pickedUp && (
          <div key={String(isUp)} class={dealing ? 'kitty-top' : 'kitty-top turning'}>
            <Spot id={upCard} face={isUp ? upCard : UNSEEN} />
          </div>
        )}
      </div>
    </div>
  );
}

interface TrickProps {
  readonly plays: readonly Play[];
  readonly trump: Trump;
  readonly seating: Seating;
  /** Outlines the place for the player's card. */
  readonly inviting?: boolean;
}

export function Trick({ plays, trump, seating, inviting }: TrickProps): JSX.Element {
  const best = plays.length > 1 ? winningPlay(plays, trump) : null;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's fields
    <div class="trick" role="group" aria-label={t('trick')}>
      {inviting && <div class="trick-card empty" data-side="bottom" />}
      {plays.map(({ seat, card }) => (
        <div
          key={card}
          class="trick-card"
          role="img"
          aria-label={t('playedBy', {
            name: nameOf(seat, seating),
            card: cardName(card, trump),
            winning: card === best?.card,
          })}
          data-side={placesOf(seating).find((place) => place.seat === seat)?.side}
          data-winning={card === best?.card || undefined}
        >
          <Spot id={card} face={card} from={seat}>
            {card === best?.card && <span class="winning">{t('winning')}</span>}
          </Spot>
        </div>
      ))}
    </div>
  );
}
