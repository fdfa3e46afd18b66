import type { JSX } from 'preact';
import { LEVELS } from '../../rules/levels.ts';
import type { Seat } from '../../rules/seats.ts';
import { shapeOf } from '../../rules/shape.ts';
import { BOT_PAIRS, type BotPair, botAt, PAIR_NAMES } from '../../table/cast.ts';
import { messagesOf } from '../../text/messages.ts';
import { botName, levelName, listOf } from '../../text/words.ts';
import { changeSettings } from '../data/settings.ts';
import { botsIn, pairIn, type SoloGame, sideOf } from '../data/solo-game.ts';
import { Choice } from './fields.tsx';
import { nextGame } from './next-game.ts';
import { Faces } from './portraits/Portrait.tsx';
import './bot-levels.css';

const t = messagesOf('setup');
const home = messagesOf('home');

function Partners({ next, seats }: { next: SoloGame; seats: readonly Seat[] }): JSX.Element {
  const names = seats.map((seat) => botAt(seat, next.partner, shapeOf(next.game.rules)));
  return (
    <div class="bot-partner">
      <Faces faces={names} />
      <Choice
        label={
          next.people ? t('partners', { count: names.length, names: listOf(names) }) : t('partner', { name: names[0] })
        }
        options={LEVELS}
        value={next.partner}
        show={levelName}
        onChange={(partner) => changeSettings({ partner })}
      />
    </div>
  );
}

function Opponents({ next, seats }: { next: SoloGame; seats: readonly Seat[] }): JSX.Element {
  const count = seats.length;
  function show(pair: BotPair): JSX.Element {
    const names = seats.map((seat) => PAIR_NAMES[pair][sideOf(next, seat)]);
    return (
      <>
        <Faces faces={names} />
        <b>{pair === 'mixed' || count > 1 ? home('bots', { level: pair }) : botName(pair)}</b> {listOf(names)}
      </>
    );
  }
  return (
    <div class="bot-pairs">
      <Choice
        label={t('opponents', { count })}
        options={count > 1 ? BOT_PAIRS : LEVELS}
        value={pairIn(next)}
        show={show}
        onChange={(opponents) => changeSettings({ opponents })}
      />
    </div>
  );
}

/** The levels of whichever bots the next game has. */
export function BotLevels(): JSX.Element {
  const next = nextGame();
  const { partners, opponents } = botsIn(next);
  return (
    <>
      {partners.length > 0 && <Partners next={next} seats={partners} />}
      {opponents.length > 0 && <Opponents next={next} seats={opponents} />}
    </>
  );
}
