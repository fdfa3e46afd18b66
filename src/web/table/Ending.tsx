import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { recordsOf, standingOf, standingsOf } from '../../rules/game.ts';
import { type HandRecord, replay } from '../../rules/record.ts';
import { type Team, teamOf } from '../../rules/seats.ts';
import type { TableState } from '../../table/table.ts';
import { messagesOf } from '../../text/messages.ts';
import { trumpName } from '../../text/words.ts';
import { playSound } from '../platform/sound.ts';
import { SuitSign } from '../ui/cards/SuitSign.tsx';
import { KeepGames } from '../ui/KeepGames.tsx';
import { Portrait } from '../ui/portraits/Portrait.tsx';
import { ChoiceButton, Choices } from './Choices.tsx';
import { Burst } from './Moment.tsx';
import { outcomeOf } from './narration.ts';
import { Hands } from './Recall.tsx';
import {
  faceOf,
  figuresOf,
  labelledName,
  nameOf,
  pair,
  person,
  placesOf,
  seatingOf,
  teamName,
  teamsOf,
} from './seating.ts';
import type { ForHand } from './Why.tsx';
import './ending.css';

const t = messagesOf('table');

function resultFor(state: TableState): 'won' | 'lost' | 'tied' {
  const { winner } = standingOf(state.game);
  return winner === 'tie' ? 'tied' : winner === teamsOf(seatingOf(state))[0] ? 'won' : 'lost';
}

function verdictOf(state: TableState): string {
  const { winner } = standingOf(state.game);
  if (winner === 'tie' || winner === null) return state.seat ? t('end.tied') : t('end.watchedTie');
  if (!state.seat) return t('end.watched', pair(winner, seatingOf(state)));
  return t(`end.${resultFor(state)}`);
}

function Pair({ team, state }: { team: Team; state: TableState }): JSX.Element {
  const seats = placesOf(seatingOf(state)).flatMap(({ seat }) => (teamOf(seat) === team ? [seat] : []));
  const areBots = seats.every((seat) => state.players[seat].bot && !state.players[seat].name);
  const [one, other] = seats.map((seat) => (areBots ? nameOf : labelledName)(seat, seatingOf(state)));
  const names = t('pair', { one, other });
  return (
    <figure class="ending-pair">
      <div>
        {seats.map((seat) => (
          <Portrait key={seat} face={faceOf(seat, seatingOf(state))} flipped={team !== teamsOf(seatingOf(state))[0]} />
        ))}
      </div>
      <figcaption>{areBots ? t('botPair', { names }) : names}</figcaption>
    </figure>
  );
}

function ScoreSheet({ state, onShow }: { state: TableState; onShow(record: HandRecord): void }): JSX.Element {
  const standings = standingsOf(state.game);
  const teams = teamsOf(seatingOf(state));
  return (
    <table class="score-sheet" aria-label={t('sheet.title')}>
      <thead>
        <tr>
          <th scope="col">{t('sheet.hand')}</th>
          <th scope="col">{t('sheet.result')}</th>
          {teams.map((team) => (
            <th key={team} scope="col">
              {teamName(team, seatingOf(state))}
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
                    ...person(outcome.seat, seatingOf(state)),
                    alone: contract?.alone ?? false,
                  })}
                </div>
              </td>
              {teams.map((team) => (
                <td key={team} data-scored={team === outcome.scorers || undefined}>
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
  const { score, winner } = standingOf(state.game);
  const isWon = headline?.isWon ?? (state.seat !== null && winner === teamsOf(seatingOf(state))[0]);
  const [ours, theirs] = teamsOf(seatingOf(state)).map((team) => <Pair key={team} team={team} state={state} />);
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
            {headline?.text ?? verdictOf(state)}
          </h2>
          {headline && <h2 class="ending-aside">{t('end.atTable', { result: resultFor(state) })}</h2>}
          <div class="ending-score">
            {ours}
            <p>{figuresOf(score, seatingOf(state))}</p>
            {theirs}
          </div>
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
        <Hands record={opened} seating={seatingOf(state)} onClose={() => open(null)}>
          {why(opened)}
        </Hands>
      )}
    </div>
  );
}
