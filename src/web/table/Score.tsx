/** What a glance must tell: the score, trump, and each side's tricks. */
import signs from 'virtual:card-signs';
import type { JSX } from 'preact';
import { type Suit, UNSEEN } from '../../rules/cards.ts';
import { DEFAULTS } from '../../rules/options.ts';
import { type Position, tricksWon } from '../../rules/position.ts';
import type { Score, Seat } from '../../rules/seats.ts';
import { TRICKS_TO_MAKE } from '../../rules/shape.ts';
import { messagesOf } from '../../text/messages.ts';
import { CardBack } from '../ui/cards/CardBack.tsx';
import { SuitSign } from '../ui/cards/SuitSign.tsx';
import { isPlayingOn } from './narration.ts';
import { Spot } from './Spot.tsx';
import { group, groupName, isByCompass, nearSeat, person, type Seating, teamName, teamsOf } from './seating.ts';
import './score.css';

const t = messagesOf('table');

/** Each team keeps its score with a suit of its own. */
const SCORING_SUITS: readonly Suit[] = ['H', 'S', 'D'];

/** A longer name takes the room of the scoring cards. */
const SHORT_NAME = 7;

/** As at a kitchen table, a six and a four keep the score: a card shows as many pips as there are points. */
function ScoringCard({ pips, suit }: { pips: number; suit: Suit }): JSX.Element {
  return (
    <svg class={`card-art ink-${suit}`} viewBox="0 0 50 70" aria-hidden="true">
      <rect class="card-stock" x="1" y="1" width="48" height="68" rx="4" />
      {Array.from({ length: pips }, (_, pip) => (
        <path
          key={pip}
          d={signs[suit]}
          transform={`translate(${pip % 2 ? 35 : 15} ${14 + 21 * (pip >> 1)})scale(.016)`}
        />
      ))}
    </svg>
  );
}

function ScoringCards({ points, suit }: { points: number; suit: Suit }): JSX.Element {
  return (
    <span class="score-cards" data-rows={Math.ceil(points / 2)}>
      {points > 6 && <ScoringCard pips={points - 6} suit={suit} />}
      <ScoringCard pips={Math.min(points, 6)} suit={suit} />
      {points < 5 && <CardBack />}
    </span>
  );
}

export function Scores({ score, seating }: { score: Score; seating: Seating }): JSX.Element {
  const teams = teamsOf(seating);
  const names = teams.map((team) => teamName(team, seating));
  const hasCards = Math.max(...score) <= DEFAULTS.pointsToWin && names.every((name) => name.length <= SHORT_NAME);
  return (
    <div class="scores">
      {teams.map((team, index) => (
        <p key={team} class="score">
          {hasCards && <ScoringCards points={score[team]} suit={SCORING_SUITS[index]} />}
          <span>{names[index]}</span>{' '}
          <b key={score[team]} data-points={score[team]}>
            {score[team]}
          </b>
        </p>
      ))}
    </div>
  );
}

interface GameLengthProps {
  readonly position: Position;
  readonly score: Score;
  readonly handsPlayed?: number;
}

export function GameLength({ position: { rules, contract }, score, handsPlayed }: GameLengthProps): JSX.Element {
  const { handsToPlay: hands, pointsToWin: points = DEFAULTS.pointsToWin } = rules;
  const hand = (handsPlayed ?? 0) + 1;
  const toPoints = isPlayingOn(rules, score) ? 'playOn' : handsPlayed === undefined ? 'pointsToWin' : 'gameTo';
  return (
    <p class="game-length" data-aside={contract !== null || undefined}>
      <b aria-hidden="true">Right Bower</b>
      {hands ? t('handOf', { hand: Math.min(hand, hands), hands }) : t(toPoints, { hand, points })}
    </p>
  );
}

export function Trump({
  position: { contract },
  seating,
}: {
  position: Position;
  seating: Seating;
}): JSX.Element | null {
  if (!contract) return null;
  return (
    <p class="trump">
      <span>
        <b>{t('trumpIs', { trump: contract.trump })}</b>{' '}
        <span class="muted">{t('madeBy', { ...person(contract.maker, seating), alone: contract.alone })}</span>
      </span>
      <span class="token">
        <SuitSign suit={contract.trump} />
      </span>
    </p>
  );
}

interface PilesProps {
  readonly position: Position;
  /** One side of the hand. */
  readonly seats: readonly Seat[];
  readonly seating: Seating;
  /** A trick that still lies in the middle is in nobody's pile yet. */
  readonly isResting: boolean;
}

/** A side's tricks, face down, with a place for each of the three that it needs. */
export function Piles({ position, seats, seating, isResting }: PilesProps): JSX.Element {
  const last = position.trick.length === 0 ? position.tricks.at(-1) : undefined;
  const isLastOurs = last !== undefined && seats.includes(last.winner);
  const count = tricksWon(position, seats[0]) - Number(isResting && isLastOurs);
  const isNear = seats.includes(nearSeat(seating));
  const { side } = group(seats, seating);
  // Two who are together for this hand only are known by their part in it.
  const areAllies = side === 'other' && !seating.shape.hasPartners;
  const owner = isByCompass(seating) ? 'compass' : areAllies ? 'defenders' : side;
  return (
    <div class={isNear ? 'piles ours' : 'piles theirs'}>
      <div aria-hidden="true">
        {Array.from({ length: Math.max(count, TRICKS_TO_MAKE) }, (_, index) => (
          <span key={index} class={index < count ? 'pile won' : 'pile'}>
            {index < count && <CardBack />}
            {index === count - 1 &&
              isLastOurs &&
              !isResting &&
              last.plays.map(({ card }) => <Spot key={card} id={card} face={UNSEEN} gone />)}
          </span>
        ))}
      </div>
      <p>
        {t('tricksOf', { side: owner, name: groupName(seats, seating) })} <b>{count}</b>
      </p>
    </div>
  );
}
