/** The five pairs, how the player has fared against each, and the way into a game with any of them. */
import type { JSX } from 'preact';
import { DEFAULTS } from '../../../rules/options.ts';
import { BOT_PAIRS, type BotPair, PAIR_NAMES } from '../../../table/cast.ts';
import { messagesOf } from '../../../text/messages.ts';
import { withPlayers, withRule } from '../../../text/rules.ts';
import { nextPair, winsOver } from '../../data/ladder.ts';
import { FULL_GAME_POINTS } from '../../data/milestones.ts';
import { changeSettings, settings } from '../../data/settings.ts';
import { isMainGame, type Summary } from '../../data/summary.ts';
import { paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';
import { Icon } from '../../ui/Icon.tsx';
import { nextGame } from '../../ui/next-game.ts';
import { PairFaces } from '../../ui/portraits/Portrait.tsx';

const t = messagesOf('ladder');
const home = messagesOf('home');

/** They become the usual opponents, so Play and Play again bring them back. */
function play(opponents: BotPair): void {
  changeSettings({ opponents });
  const { people, game } = nextGame();
  // A link's rules are for one person, whoever the settings have at the table.
  const rules = withRule(withPlayers(game.rules, DEFAULTS.players), 'deckSize', undefined);
  go(paths.play({ new: true, rules: people || !isMainGame(game.rules) ? JSON.stringify(rules) : undefined }));
}

/** It leads to the first win without help, or until there is one, to the first of any kind. */
function Beaten({ wins }: { wins: readonly Summary[] }): JSX.Element {
  const unaided = wins.findLast(({ usedUndo, usedHints }) => !usedUndo && !usedHints);
  const { id, us, them, finishedAt } = unaided ?? wins[wins.length - 1];
  return (
    <a class="ladder-done" href={paths.review(id)}>
      <Icon name="tick" />
      {t(unaided ? 'beaten' : 'beatenWithHelp', { us, them, when: new Date(finishedAt) })}
    </a>
  );
}

function Pair({ pair, games }: { pair: BotPair; games: readonly Summary[] }): JSX.Element {
  const names = PAIR_NAMES[pair];
  const wins = winsOver(pair, games);
  const isNext = pair === nextPair(games);
  return (
    <li aria-current={isNext ? 'step' : undefined}>
      <PairFaces {...names} />
      <div>
        <h3>{home('pair', names)}</h3>
        <p class="muted">{t('step', { step: BOT_PAIRS.indexOf(pair) + 1, bots: home('bots', { level: pair }) })}</p>
        {isNext && <b>{t('next')}</b>}
      </div>
      <button
        type="button"
        class={isNext ? 'button primary' : 'button'}
        aria-label={t('playPair', names)}
        onClick={() => play(pair)}
      >
        {t('play')}
      </button>
      {wins.length > 0 && <Beaten wins={wins} />}
    </li>
  );
}

export function Pairs({ games }: { games: readonly Summary[] }): JSX.Element {
  const { handsToPlay, pointsToWin = DEFAULTS.pointsToWin } = settings.value.rules;
  const points = FULL_GAME_POINTS;
  return (
    <section class="stack">
      <h2>{t('pairs')}</h2>
      <p>{t(nextPair(games) ? 'about' : 'atTop')}</p>
      {Boolean(handsToPlay || pointsToWin < points) && (
        <p>
          <b>{t('shortRules', { points })}</b> <a href={paths.new()}>{t('changeRules')}</a>
        </p>
      )}
      <ol class="ladder-pairs">
        {BOT_PAIRS.map((pair) => (
          <Pair key={pair} pair={pair} games={games} />
        ))}
      </ol>
      <p class="muted">{t('whatCounts', { points })}</p>
    </section>
  );
}
