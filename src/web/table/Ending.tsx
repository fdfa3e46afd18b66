import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { recordsOf, type Standing, standingOf, standingsOf } from '../../rules/game.ts';
import { type HandRecord, replay } from '../../rules/record.ts';
import type { Score, Team } from '../../rules/seats.ts';
import type { TableState } from '../../table/table.ts';
import { messagesOf } from '../../text/messages.ts';
import { trumpName } from '../../text/words.ts';
import { playSound } from '../platform/sound.ts';
import { SuitSign } from '../ui/cards/SuitSign.tsx';
import { KeepGames } from '../ui/KeepGames.tsx';
import { Portrait } from '../ui/portraits/Portrait.tsx';
import { ChoiceButton, Choices } from './Choices.tsx';
import { Burst } from './Moment.tsx';
import { isPlayingOn, leadersAt, outcomeOf } from './narration.ts';
import { Hands } from './Recall.tsx';
import {
  faceOf,
  figuresOf,
  group,
  inNamingOrder,
  isCheered,
  labelledName,
  nameOf,
  nearSeat,
  person,
  type Seating,
  seatingOf,
  teamName,
  teamsOf,
} from './seating.ts';
import type { ForHand } from './Why.tsx';
import './ending.css';

const t = messagesOf('table');

/** A tie is one only for those who lead. */
function resultFor({ score, winner }: Standing, seating: Seating): 'won' | 'lost' | 'tied' {
  if (!leadersAt(score, seating.shape).includes(nearSeat(seating))) return 'lost';
  return winner === 'tie' ? 'tied' : 'won';
}

function verdictOf(standing: Standing, seating: Seating): string {
  if (seating.seat) return t(`end.${resultFor(standing, seating)}`);
  const leaders = leadersAt(standing.score, seating.shape);
  if (leaders.length === seating.shape.seats.length) return t('end.watchedTie');
  return t(standing.winner === 'tie' ? 'end.watchedShared' : 'end.watched', group(leaders, seating));
}

function TeamFigure({ team, seating, points }: { team: Team; seating: Seating; points?: number }): JSX.Element {
  const { shape, players } = seating;
  const seats = inNamingOrder(shape.seatsOf(team), seating);
  const areBots = shape.hasPartners && seats.every((seat) => players?.[seat].bot && !players[seat].name);
  const [one, other] = seats.map((seat) => (areBots ? nameOf : labelledName)(seat, seating));
  const names = other ? t('pair', { one, other }) : one;
  return (
    <figure class="ending-pair">
      <div>
        {seats.map((seat) => (
          <Portrait key={seat} face={faceOf(seat, seating)} flipped={team !== teamsOf(seating)[0]} />
        ))}
      </div>
      <figcaption>
        {points !== undefined && <b>{points} </b>}
        {areBots ? t('botPair', { names }) : names}
      </figcaption>
    </figure>
  );
}

/** Two teams face each other across their score. More have their points beneath them. */
function FinalScore({ score, seating }: { score: Score; seating: Seating }): JSX.Element {
  const isDuel = score.length === 2;
  const [first, ...rest] = teamsOf(seating).map((team) => (
    <TeamFigure key={team} team={team} seating={seating} points={isDuel ? undefined : score[team]} />
  ));
  return (
    <div class={isDuel ? 'ending-score' : 'ending-score several'}>
      {first}
      {isDuel && <p>{figuresOf(score, seating)}</p>}
      {rest}
    </div>
  );
}

function ScoreSheet({ state, onShow }: { state: TableState; onShow(record: HandRecord): void }): JSX.Element {
  const standings = standingsOf(state.game);
  const seating = seatingOf(state);
  const teams = teamsOf(seating);
  return (
    <table class="score-sheet" data-teams={teams.length} aria-label={t('sheet.title')}>
      <thead>
        <tr>
          <th scope="col">{t('sheet.hand')}</th>
          <th scope="col">{t('sheet.result')}</th>
          {teams.map((team) => (
            <th key={team} scope="col">
              <span>{teamName(team, seating, ' &\n')}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {recordsOf(state.game).map((record, index) => {
          const position = replay(record);
          const [{ contract }, outcome] = [position, outcomeOf(position)];
          if (!outcome || outcome.kind === 'redeal') return null;
          const { score, handsPlayed: hand } = standings[index + 1];
          return (
            <tr key={hand}>
              <th scope="row">
                <ChoiceButton class="quiet" name={t('sheet.show', { hand })} onClick={() => onShow(record)}>
                  {hand}
                </ChoiceButton>
              </th>
              <td>
                <div class="score-result">
                  {contract && (
                    <span class="disc" role="img" aria-label={trumpName(contract.trump)}>
                      <SuitSign suit={contract.trump} />
                    </span>
                  )}
                  {t(`sheet.${outcome.kind}`, {
                    ...person(outcome.seat, seating),
                    alone: contract?.alone ?? false,
                  })}
                </div>
                {isPlayingOn(state.game.rules, score) && <p class="muted">{t('sheet.playOn')}</p>}
              </td>
              {teams.map((team) => (
                <td key={team} data-scored={score[team] > standings[index].score[team] || undefined}>
                  {score[team]}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** It comes before who won, and decides whether there is anything to celebrate. */
export interface Headline {
  readonly text: string;
  readonly isWon: boolean;
}

interface EndingProps {
  readonly headline?: Headline;
  readonly state: TableState;
  readonly menu: JSX.Element;
  readonly why: ForHand;
  readonly againLabel?: string | null;
  /** Absent while a tap might still be meant for the table. */
  readonly onAgain?: () => void;
  readonly children?: ComponentChildren;
}

export function Ending(props: EndingProps): JSX.Element {
  const { state, headline, menu, why, againLabel = t('playAgain'), onAgain, children } = props;
  const [opened, open] = useState<HandRecord | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [standing, seating] = [standingOf(state.game), seatingOf(state)];
  const isWon =
    headline?.isWon ?? (standing.winner !== 'tie' && isCheered(leadersAt(standing.score, seating.shape), seating));
  useEffect(() => {
    heading.current?.focus();
    if (isWon) playSound('won');
  }, [isWon]);
  return (
    <div class="ending" data-won={isWon || undefined}>
      <div class="ending-verdict felt">
        <header>
          {isWon && <Burst count={36} />}
          <h2 ref={heading} tabIndex={-1} class={headline && 'ending-headline'} aria-live={headline && 'polite'}>
            {headline?.text ?? verdictOf(standing, seating)}
          </h2>
          {headline && <h2 class="ending-aside">{t('end.atTable', { result: resultFor(standing, seating) })}</h2>}
          <FinalScore score={standing.score} seating={seating} />
        </header>
        <div class="ending-actions">
          {againLabel && (
            <Choices>
              <ChoiceButton class="primary" onClick={onAgain}>
                {againLabel}
              </ChoiceButton>
            </Choices>
          )}
          {children}
          {menu}
        </div>
      </div>
      <div class="ending-sheet paper">
        <ScoreSheet state={state} onShow={open} />
      </div>
      {state.seat && <KeepGames once />}
      {opened && (
        <Hands record={opened} seating={seating} onClose={() => open(null)}>
          {why(opened)}
        </Hands>
      )}
    </div>
  );
}
