import type { JSX } from 'preact';
import { SUITS } from '../../rules/cards.ts';
import { messagesOf } from '../../text/messages.ts';
import { SuitSign } from '../ui/cards/SuitSign.tsx';
import type { Outcome } from './narration.ts';
import { group, isCheered, type Seating, teamName, teamsOf } from './seating.ts';
import './moment.css';

const t = messagesOf('table');

/** Suit signs that fly out once from the middle of their parent. */
export function Burst({ count }: { count: number }): JSX.Element {
  return (
    <div class="burst" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <i key={index} style={{ '--turn': `${index / count}turn`, '--reach': 0.6 + ((index * 3) % 5) / 10 }}>
          <SuitSign suit={SUITS[index % SUITS.length]} />
        </i>
      ))}
    </div>
  );
}

const SPARKS: Readonly<Partial<Record<Outcome['kind'], number>>> = { march: 12, euchred: 12, loner: 28 };

/** A hand's outcome, in the middle of the table. The prompt says the same in a sentence. */
export function Moment({ outcome, seating }: { outcome: Outcome; seating: Seating }): JSX.Element {
  const { kind, scorers, points } = outcome;
  const isOurs = isCheered(scorers, seating);
  const teams = teamsOf(seating).filter((team) => scorers.some((seat) => seating.shape.teamOf(seat) === team));
  const sparks = isOurs && SPARKS[kind];
  return (
    <div class="moment" data-kind={kind} data-ours={isOurs || undefined} aria-hidden="true">
      {sparks && <Burst count={sparks} />}
      {(kind === 'march' || kind === 'loner') && (
        <span class="moment-tricks">
          {[0, 1, 2, 3, 4].map((trick) => (
            <i key={trick} style={{ '--trick': trick }} />
          ))}
        </span>
      )}
      <b>{t(`moment.${kind}`, kind === 'made' ? group(scorers, seating) : {})}</b>
      {teams.length > 0 && (
        <p class="moment-gains">
          {teams.map((team) => (
            <span key={team} class="moment-gain">
              {t('gain', { side: teamName(team, seating), points })}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
