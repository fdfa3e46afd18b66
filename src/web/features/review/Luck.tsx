import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dealtOf, inWholePoints } from '../../../coach/summary.ts';
import type { Game } from '../../../rules/game.ts';
import { messagesOf } from '../../../text/messages.ts';
import { listOf, withMinus } from '../../../text/words.ts';
import { nameOf, nearSeat, pair, type Seating, tally, teamsOf } from '../../table/seating.ts';
import type { ReviewProps } from './review-props.ts';

const t = messagesOf('review');
const coach = messagesOf('coach');

const CHANGES = ['luck', 'own', 'partner', 'opponents'] as const;

function dealtText(game: Game, seating: Seating): string | null {
  const [jacks, aces] = [dealtOf(game, 'J'), dealtOf(game, 'A')];
  if (!jacks || !aces) return null;
  if (!seating.shape.hasPartners) return t('dealtToEach', { jacks: tally(jacks, seating), aces: tally(aces, seating) });
  const [us, them] = teamsOf(seating);
  return t('dealtOut', {
    ...pair(us, seating),
    jacks: jacks[us],
    aces: aces[us],
    theirJacks: jacks[them],
    theirAces: aces[them],
  });
}

function partName(part: (typeof CHANGES)[number], seating: Seating): string {
  const { seatsOf, partnerOf } = seating.shape;
  const near = nearSeat(seating);
  const seats = {
    luck: [],
    own: [near],
    partner: [partnerOf(near) ?? near],
    opponents: teamsOf(seating).slice(1).flatMap(seatsOf),
  }[part];
  if (seating.seat || part === 'luck') return coach(`split.${part}`, { count: seats.length });
  const names = listOf(seats.map((seat) => nameOf(seat, seating)));
  return seats.length > 1 ? t('playOfPair', { names }) : t('playOf', { name: names });
}

/** The result as a sum: the chance at the start, the luck of the cards, and each side's play. */
export function Luck({ reviewed, summary, analysis, seating }: ReviewProps): JSX.Element {
  const dealt = useMemo(() => dealtText(reviewed.game, seating), [reviewed, seating]);
  const split = inWholePoints(summary.split);
  const unknown = analysis.findings.value.filter(({ kind }) => kind === 'unknown').length;
  const changes = CHANGES.filter((part) => part !== 'partner' || seating.shape.hasPartners);
  const largest = Math.max(1, ...changes.map((part) => Math.abs(split[part])));
  const total = (part: 'start' | 'end'): JSX.Element => (
    <tr class="muted">
      <th scope="row">{coach(`split.${part}`)}</th>
      <td>{coach('roughChance', { chance: split[part] / 100 })}</td>
    </tr>
  );
  const sum = (
    <>
      <table class="review-luck">
        <tbody>
          {total('start')}
          {changes.map((part) => (
            <tr key={part} data-gain={split[part] > 0} style={{ '--share': Math.abs(split[part]) / largest }}>
              <th scope="row">{partName(part, seating)}</th>
              <td>{withMinus(coach('change', { chance: split[part] / 100 }))}</td>
            </tr>
          ))}
          {total('end')}
        </tbody>
      </table>
      {dealt && <p>{dealt}</p>}
      <p class="muted">
        {t('luckAbout')} {unknown > 0 && coach('splitUnknown', { count: unknown })}
      </p>
    </>
  );
  return (
    <section class="stack">
      <h2>{t('luck')}</h2>
      {analysis.state.value === 'done' ? sum : <p class="muted">{t('luckLater')}</p>}
    </section>
  );
}
