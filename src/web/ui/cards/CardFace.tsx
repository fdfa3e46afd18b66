import signs from 'virtual:card-signs';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { isSeen, type MaybeCard, printedSuit, type Rank, rankOf, type Suit } from '../../../rules/cards.ts';
import { settings } from '../../data/settings.ts';
import { Blank, BothEnds } from './Blank.tsx';
import { CardBack } from './CardBack.tsx';
import type { Court } from './court.ts';
import { Joker } from './Joker.tsx';
import { inkOf } from './SuitSign.tsx';

/** Fetched beside the screen and not before it. Until they come, a jack, queen or king wears one large pip. */
const courts = signal<Readonly<Record<string, Court | undefined>>>({});
import('virtual:card-courts').then(
  (module) => {
    courts.value = module.default;
  },
  (error) => console.warn(error),
);

const INKS = ['court-gold', 'court-red', 'court-blue', 'court-black', 'court-line heavy', 'court-line fine'];

interface FaceProps {
  readonly rank: Rank;
  readonly suit: Suit;
  readonly court: Court | undefined;
}

function Sign({ of, x, y, size }: { of: Rank | Suit; x: number; y: number; size: number }): JSX.Element {
  const isRank = !'CDHS'.includes(of);
  return (
    <path class={isRank ? 'card-rank' : ''} d={signs[of]} transform={`translate(${x} ${y})scale(${size / 1000})`} />
  );
}

function Figure({ court, suit, place }: { court: Court; suit: Suit; place: string }): JSX.Element {
  return (
    <g transform={place}>
      <BothEnds>
        {() => (
          <>
            <g transform={`scale(${court.mirrored ? -1 : 1} 1)translate(-260 -400)`}>
              {court.layers.map((layer, index) => (
                <path key={INKS[index]} class={INKS[index]} d={layer} />
              ))}
              {court.ornaments.map((transform) => (
                <path key={transform} d={signs[suit]} transform={transform} />
              ))}
            </g>
            <Sign of={suit} x={-186} y={-322} size={122} />
          </>
        )}
      </BothEnds>
      <path class="court-line heavy" d="M-260-400H260V400H-260Z" />
    </g>
  );
}

/** How far down each pip lies: in the two side columns, and in the middle one. The lower half's are upside down. */
const PIPS: Readonly<Partial<Record<Rank, readonly [sides: readonly number[], middle: readonly number[]]>>> = {
  7: [[-99, 0, 99], [-50]],
  8: [
    [-99, 0, 99],
    [-50, 50],
  ],
  9: [[-99, -33, 33, 99], [0]],
  T: [
    [-99, -33, 33, 99],
    [-66, 66],
  ],
};

function PlainFace({ rank, suit, court }: FaceProps): JSX.Element {
  const [sides, middle] = PIPS[rank] ?? [];
  const column = (x: number, ys: readonly number[] = []): JSX.Element[] =>
    ys.map((y) => <Sign key={y} of={suit} x={x} y={y} size={y > 0 ? -51 : 51} />);
  return (
    <>
      {court && <Figure court={court} suit={suit} place="scale(.272 .32)" />}
      {!court && !sides && <Sign of={suit} x={0} y={0} size={130} />}
      {column(-42, sides)}
      {column(0, middle)}
      {column(42, sides)}
      <BothEnds>
        {() => (
          <>
            <Sign of={rank} x={-94} y={-126} size={54} />
            <Sign of={suit} x={-94} y={-70} size={42} />
          </>
        )}
      </BothEnds>
    </>
  );
}

function LargeFace({ rank, suit, court }: FaceProps): JSX.Element {
  return (
    <>
      <Sign of={rank} x={-70} y={-100} size={100} />
      <Sign of={suit} x={-70} y={6} size={88} />
      {court ? (
        <Figure court={court} suit={suit} place="translate(42 44)scale(.235 .27)" />
      ) : (
        <Sign of={suit} x={38} y={82} size={132} />
      )}
    </>
  );
}

interface CardFaceProps {
  readonly card: MaybeCard;
  /** Drawn small, a card needs the large index whatever the player has chosen. */
  readonly small?: boolean;
}

/** A card that has not been seen shows its back. */
export function CardFace({ card, small }: CardFaceProps): JSX.Element {
  // Read first: a component that reads a signal is drawn again only when that or its props change.
  const { largeIndex } = settings.value;
  if (!isSeen(card)) return <CardBack />;
  const [rank, suit] = [rankOf(card), printedSuit(card)];
  if (!rank || !suit) return <Joker />;
  const Face = small || largeIndex ? LargeFace : PlainFace;
  return (
    <Blank class={inkOf(suit)}>
      <Face rank={rank} suit={suit} court={courts.value[card]} />
    </Blank>
  );
}
