/** The table on the first screen: who is at the saved game, or would be at a new one, and the way into it. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MaybeCard } from '../../rules/cards.ts';
import { recordsOf } from '../../rules/game.ts';
import type { Level } from '../../rules/levels.ts';
import { DEFAULTS } from '../../rules/options.ts';
import { replay } from '../../rules/record.ts';
import { type BotPair, botAt, PAIR_NAMES, PORTRAITS } from '../../table/cast.ts';
import { messagesOf } from '../../text/messages.ts';
import { rulesName } from '../../text/rules.ts';
import { settings } from '../data/settings.ts';
import { dealt, pairIn, type SoloGame, shownScore } from '../data/solo-game.ts';
import { now } from '../platform/clock.ts';
import { paths } from '../platform/paths.ts';
import { go } from '../platform/router.ts';
import { sortHand } from '../table/sort.ts';
import { CardFace } from '../ui/cards/CardFace.tsx';
import { Icon } from '../ui/Icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { PairFaces, Portrait } from '../ui/portraits/Portrait.tsx';
import './home-table.css';

const t = messagesOf('home');
const setup = messagesOf('setup');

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

function greeting(): string {
  const { name } = settings.value;
  const hour = now.value.getHours();
  const time = hour < 4 || hour >= 18 ? 'evening' : hour < 12 ? 'morning' : 'afternoon';
  return name ? t('greeting', { time, name }) : t('tagline');
}

function Sides({ partner, opponents }: { partner: Level; opponents: BotPair }): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const name = botAt('N', partner);
  return (
    <>
      <div class="home-side ours">
        <div class="faces">
          <button type="button" class="home-you" aria-label={t('choosePortrait')} onClick={() => setChoosing(true)}>
            <Portrait face={settings.value.portrait ?? PORTRAITS[0]} />
            <Icon name="pencil" />
          </button>
          <Portrait face={name} flipped />
        </div>
        <b>{t('youAnd', { name })}</b> <span class="muted">{t('isBot', { name })}</span>
      </div>
      <div class="home-side theirs">
        <PairFaces {...PAIR_NAMES[opponents]} />
        <b>{t('pair', PAIR_NAMES[opponents])}</b> <span class="muted">{setup('bots', { level: opponents })}</span>
      </div>
      {isChoosing && <ProfileDialog onClose={() => setChoosing(false)} />}
    </>
  );
}

/** The game as the screen last had it, which gives away nothing that the bots have done since. */
function SavedGame({ solo }: { solo: SoloGame }): JSX.Element {
  const { game, seat, shown } = solo;
  const [us, them] = shownScore(solo);
  // A save from a file may have yet to be dealt.
  const records = recordsOf(game.hands.length > 0 ? game : dealt(solo).game);
  const record = (shown && records[shown.hand]) ?? records[records.length - 1];
  const { hands, contract } = replay({ ...record, actions: record.actions.slice(0, shown?.actions) });
  const { handsToPlay, pointsToWin: points = DEFAULTS.pointsToWin } = game.rules;
  const hand = (record.handsPlayed ?? 0) + 1;
  return (
    <>
      <p class="home-score" aria-hidden="true">
        {us}–{them}
      </p>
      <p id="saved-hand" class="home-progress muted">
        {handsToPlay ? t('handOf', { hand, hands: handsToPlay }) : t('handTo', { hand, points })}
      </p>
      <div class="home-go">
        <Cards cards={sortHand(hands[seat], contract?.trump)} />
        <button
          type="button"
          class="button primary"
          aria-label={t('continue')}
          aria-describedby="saved-score saved-hand"
          onClick={() => go(paths.play())}
        >
          {t('continue')}
          <span id="saved-score" hidden>
            {t('score', { us, them })}
          </span>
        </button>
      </div>
    </>
  );
}

export function HomeTable({ solo }: { solo: SoloGame | undefined }): JSX.Element {
  const { rules, partner, opponents } = settings.value;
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
    <section class="felt home-table">
      <h2>{greeting()}</h2>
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
          <span class="muted">{t('setup', { rules: rulesName(rules), level: opponents })}</span> <u>{t('change')}</u>
        </a>
      </div>
      {/* Drawn above the buttons, but after them here, so that a keyboard comes to Play first. */}
      <Sides partner={solo?.partner ?? partner} opponents={solo ? pairIn(solo) : opponents} />
    </section>
  );
}
