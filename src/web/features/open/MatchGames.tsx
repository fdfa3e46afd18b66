/** The choice of a game from a match file. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Match } from '../../../egn/match.ts';
import { EgnError } from '../../../egn/problems.ts';
import { type GameFile, readGame } from '../../../egn/read.ts';
import { standingOf } from '../../../rules/game.ts';
import type { Team } from '../../../rules/seats.ts';
import { shapeOf } from '../../../rules/shape.ts';
import { messagesOf } from '../../../text/messages.ts';
import { problemText } from '../../../text/problems.ts';
import { listOf, seatName } from '../../../text/words.ts';
import { OPENED_FILE, paths } from '../../platform/paths.ts';

const t = messagesOf('files');

/** Each game is read in a task of its own, so the page answers however long the match is. */
function useGame(match: Match, game: number): GameFile | EgnError | undefined {
  const [read, setRead] = useState<{ match: Match; file: GameFile | EgnError }>();
  useEffect(() => {
    const task = setTimeout(() => {
      try {
        setRead({ match, file: readGame(match, game) });
      } catch (error) {
        if (!(error instanceof EgnError)) throw error;
        setRead({ match, file: error });
      }
    });
    return () => clearTimeout(task);
  }, [match, game]);
  return read?.match === match ? read.file : undefined;
}

function Side({ file: { game, names, teamNames }, team }: { file: GameFile; team: Team }): JSX.Element {
  const players = listOf(
    shapeOf(game.rules)
      .seatsOf(team)
      .map((seat) => names[seat] ?? seatName(seat)),
  );
  return (
    <span class="open-side">
      <span>{teamNames ? t('teamOf', { team: teamNames[team], players }) : players}</span>{' '}
      <b>{standingOf(game).score[team]}</b>{' '}
    </span>
  );
}

function GameRow({ match, game }: { match: Match; game: number }): JSX.Element {
  const file = useGame(match, game);
  if (file instanceof EgnError) {
    return (
      <li class="open-failure">
        <b>{t('gameFailed', { game })}</b>
        <p>{problemText(file.details)}</p>
      </li>
    );
  }
  const name = t('game', { game });
  const title = file?.title && ![name, match.title].includes(file.title) ? file.title : null;
  return (
    <li>
      <a class="button" href={paths.review(OPENED_FILE, { game })}>
        <b>{title ? t('titledGame', { game, title }) : name}</b>{' '}
        {file && shapeOf(file.game.rules).teams.map((team) => <Side key={team} file={file} team={team} />)}
      </a>
    </li>
  );
}

export function MatchGames({ match }: { match: Match }): JSX.Element {
  useEffect(() => scrollTo(0, 0), [match]);
  return (
    <section class="stack open-match">
      <h2>{match.title ?? t('match')}</h2>
      <p role="status">{t('chooseGame', { count: match.games.length })}</p>
      <ol>
        {match.games.map((_, index) => (
          <GameRow key={index} match={match} game={index + 1} />
        ))}
      </ol>
    </section>
  );
}
