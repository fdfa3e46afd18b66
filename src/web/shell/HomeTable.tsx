/** The table on the first screen: who is at the saved game, or would be at a new one, and the way into it. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MaybeCard } from '../../rules/cards.ts';
import { recordsOf } from '../../rules/game.ts';
import { DEFAULTS } from '../../rules/options.ts';
import { replay } from '../../rules/record.ts';
import type { Score, Seat } from '../../rules/seats.ts';
import { shapeOf } from '../../rules/shape.ts';
import { messagesOf } from '../../text/messages.ts';
import { rulesName } from '../../text/rules.ts';
import { botName } from '../../text/words.ts';
import { settings } from '../data/settings.ts';
import { botsIn, dealt, isPerson, levelAt, pairIn, type SoloGame, shownScore, teamsIn } from '../data/solo-game.ts';
import { now } from '../platform/clock.ts';
import { paths } from '../platform/paths.ts';
import { go } from '../platform/router.ts';
import { seatingIn, shownTally } from '../table/lineup.ts';
import { faceOf, nameOf, type Seating } from '../table/seating.ts';
import { sortHand } from '../table/sort.ts';
import { CardFace } from '../ui/cards/CardFace.tsx';
import { Icon } from '../ui/Icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { nextGame } from '../ui/next-game.ts';
import { Portrait } from '../ui/portraits/Portrait.tsx';
import './home-table.css';

const t = messagesOf('home');

const ProfileDialog = lazy(async () => (await import('../ui/Profile.tsx')).ProfileDialog);

/** The best hand in Euchre, with the right bower on top. */
const BEST_HAND = ['QH', 'KH', 'AH', 'JD', 'JH'] as const;

export function Cards({ cards }: { cards: readonly MaybeCard[] }): JSX.Element {
  return (
    <div class="home-cards" style={{ '--count': cards.length }}>
      {cards.map((card, index) => (
        <div key={card} style={{ '--place': index - (cards.length - 1) / 2 }}>
          <CardFace card={card} small />
        </div>
      ))}
    </div>
  );
}

function greeting({ game }: SoloGame): string {
  const { name } = settings.value;
  const hour = now.value.getHours();
  const time = hour < 4 || hour >= 18 ? 'evening' : hour < 12 ? 'morning' : 'afternoon';
  return name ? t('greeting', { time, name }) : t(shapeOf(game.rules).hasPartners ? 'tagline' : 'taglineAlone');
}

/** "Ruth is a bot", or the level of a team that is all bots. */
function botsLine(solo: SoloGame, seats: readonly Seat[], seating: Seating): string {
  const bots = seats.filter((seat) => !isPerson(solo, seat));
  if (bots.length === 0) return '';
  if (bots.length < seats.length) return t('isBot', { name: nameOf(bots[0], seating) });
  return bots.length > 1 ? t('bots', { level: pairIn(solo) }) : botName(levelAt(solo, bots[0]));
}

/** Each team. Two have the score between them, and any more have their own `points` beneath. */
function Sides({ solo, points }: { solo: SoloGame; points?: Score }): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const seating = seatingIn(solo);
  const { clockwiseFrom, teamOf, teams } = seating.shape;
  function face(seat: Seat, flipped: boolean): JSX.Element {
    const portrait = <Portrait key={seat} face={faceOf(seat, seating)} flipped={flipped} />;
    if (seat !== solo.seat) return portrait;
    return (
      <button type="button" class="home-you" aria-label={t('choosePortrait')} onClick={() => setChoosing(true)}>
        {portrait}
        <Icon name="pencil" />
      </button>
    );
  }
  return (
    <div class="home-sides">
      {teamsIn(solo).map((team, place) => {
        const seats = clockwiseFrom(solo.seat).filter((seat) => teamOf(seat) === team);
        const [left, right] = seats.map((seat) => nameOf(seat, seating));
        const names = !right
          ? left
          : seats[0] === seating.seat
            ? t('youAnd', { name: right })
            : t('pair', { left, right });
        return (
          <div key={team} class={place === 0 ? 'home-side ours' : 'home-side theirs'}>
            <div class="faces">{seats.map((seat, index) => face(seat, right ? index > 0 : place > 0))}</div>
            {teams.length > 2 && points && <Points>{points[place]}</Points>}
            <b>{names}</b> <span class="muted">{botsLine(solo, seats, seating)}</span>
          </div>
        );
      })}
      {isChoosing && <ProfileDialog onClose={() => setChoosing(false)} />}
    </div>
  );
}

/** Continue reads the score out. */
function Points({ children }: { children: string | number }): JSX.Element {
  return (
    <p class="home-score" aria-hidden="true">
      {children}
    </p>
  );
}

/** The game as the screen last had it, which gives away nothing that the bots have done since. */
function SavedGame({ solo }: { solo: SoloGame }): JSX.Element {
  const { game, seat, shown, people } = solo;
  const score = shownScore(solo);
  // A save from a file may have yet to be dealt.
  const records = recordsOf(game.hands.length > 0 ? game : dealt(solo).game);
  const record = (shown && records[shown.hand]) ?? records[records.length - 1];
  const { hands, contract } = replay({ ...record, actions: record.actions.slice(0, shown?.actions) });
  const { handsToPlay, pointsToWin: points = DEFAULTS.pointsToWin } = game.rules;
  const hand = (record.handsPlayed ?? 0) + 1;
  return (
    <>
      {score.length === 2 && <Points>{score.join('–')}</Points>}
      <p id="saved-hand" class="home-progress muted">
        {handsToPlay ? t('handOf', { hand, hands: handsToPlay }) : t('handTo', { hand, points })}
      </p>
      <div class="home-go">
        {!people && <Cards cards={sortHand(hands[seat], contract?.trump)} />}
        <button
          type="button"
          class="button primary"
          aria-label={t('continue')}
          aria-describedby="saved-score saved-hand"
          onClick={() => go(paths.play())}
        >
          {t('continue')}
          <span id="saved-score" hidden>
            {shownTally(solo)}
          </span>
        </button>
      </div>
    </>
  );
}

/** "Standard for three · Medium opponents" */
function setupLine(next: SoloGame): string {
  const rules = rulesName(next.game.rules);
  if (next.people) return t('sharedSetup', { rules, count: Object.keys(next.people).length });
  return t('setup', { rules, level: pairIn(next), count: botsIn(next).opponents.length });
}

export function HomeTable({ solo }: { solo: SoloGame | undefined }): JSX.Element {
  const next = nextGame();
  const play = (
    <button
      type="button"
      class={solo ? 'button' : 'button primary'}
      aria-describedby={solo && 'home-new-game'}
      aria-label={t('play')}
      onClick={() => go(paths.play({ new: true }))}
    >
      <span>
        {t('play')}
        {solo && <span id="home-new-game"> {t('playNew')}</span>}
      </span>
    </button>
  );
  return (
    <section class="felt home-table" data-teams={teamsIn(solo ?? next).length}>
      <h2>{greeting(solo ?? next)}</h2>
      {solo ? (
        <SavedGame solo={solo} />
      ) : (
        <>
          <Cards cards={BEST_HAND} />
          <div class="home-go">{play}</div>
        </>
      )}
      <div class="home-new">
        {solo && play}
        <a href={paths.new()}>
          <p>
            <span class="muted">{setupLine(next)}</span> <u>{t(solo ? 'change' : 'changeInFull')}</u>
          </p>
        </a>
      </div>
      {/* Drawn above the buttons, but after them here, so that a keyboard comes to Play first. */}
      <Sides solo={solo ?? next} points={solo && shownScore(solo)} />
    </section>
  );
}
