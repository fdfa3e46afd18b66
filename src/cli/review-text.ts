/** The report of `euchre review`, for people. Text from the file arrives free of control characters. */

import { FAULTS, isFault } from '../coach/grades.ts';
import { isLessPractised, marginOf } from '../coach/practice.ts';
import type { Finding, Judged } from '../coach/review.ts';
import { inWholePoints, type Summary, summarise } from '../coach/summary.ts';
import { lineOf } from '../egn/lines.ts';
import type { Note } from '../egn/notes.ts';
import { describe } from '../egn/problems.ts';
import type { GameFile } from '../egn/read.ts';
import { partsOf } from '../rules/actions.ts';
import { recordsOf, standingsOf } from '../rules/game.ts';
import { type HandRecord, replay } from '../rules/record.ts';
import { resultOf } from '../rules/result.ts';
import type { Score, Seat } from '../rules/seats.ts';
import { type Shape, shapeOf } from '../rules/shape.ts';
import {
  betterText,
  chanceText,
  FAULT_MARKS,
  hindsightText,
  isToldInPoints,
  marginText,
  placeText,
  reasonText,
} from '../text/coach.ts';
import { messagesOf } from '../text/messages.ts';
import { actionName, seatName, shortCard, trumpName, withMinus } from '../text/words.ts';

const t = messagesOf('coach');

const COSTLIEST = 3;
const OUTCOMES = { made: 'made', march: 'a march', euchred: 'euchred' } as const;

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function nameOf({ names }: GameFile, seat: Seat): string {
  const name = names[seat];
  return name && name !== seatName(seat) ? `${name} (${seat})` : seatName(seat);
}

function scoreText(score: Score): string {
  return score.join('–');
}

function resultLine(file: GameFile, record: HandRecord): string {
  const position = replay(record);
  const { contract } = position;
  const result = resultOf(position);
  if (result?.outcome === 'passedOut') return 'All passed.';
  if (result?.outcome === 'redeal')
    return `Dealt again, for a ${position.rules.aceNoFace ? 'hand that was thrown in' : 'farmer’s hand'}.`;
  if (!contract) return 'Unfinished.';
  const trump = trumpName(contract.trump).toLowerCase();
  const call = `${nameOf(file, contract.maker)} called ${trump}${contract.alone ? ', alone' : ''}`;
  return result
    ? `${call}: ${OUTCOMES[result.outcome]}, with ${result.makerTricks} of 5 tricks.`
    : `${call}: unfinished.`;
}

/** "Hand 3, trick 2 · Llama (E): Play 9♥" */
function actionLine(file: GameFile, record: HandRecord, hand: number, index: number): string {
  const turn = replay(record).turns[index];
  if (!turn) return placeText(record, hand, -1);
  return `${placeText(record, hand, index)} · ${nameOf(file, turn.seat)}: ${actionName(turn.action)}`;
}

function faultLines({ game }: GameFile, finding: Judged): string[] {
  const { grade, reason, isDiscardUnknown, options, played } = finding;
  if (!isFault(grade)) return [];
  const chosen = isLessPractised(shapeOf(game.rules)) && options.find(({ action }) => action === played);
  const margin = chosen && `Margin of error in the chance to win: ${marginText(marginOf(chosen))}%.`;
  const details = [
    margin,
    reason && reasonText(reason),
    isDiscardUnknown && t('discardUnknown'),
    hindsightText(finding),
  ];
  const heading = `[${FAULT_MARKS[grade]}] ${t(`grade.${grade}`)}. ${betterText(finding, game.isForPoints)}`;
  return [heading, ...indented(details.filter((line) => typeof line === 'string'))];
}

/** The calls and cards of an alternative line. One that cannot be followed is given as the file spells it. */
function otherLine(file: GameFile, { hand, line = '', lineIndex = 0 }: Note): string {
  const followed = lineOf(file, hand, lineIndex);
  const names = followed?.hand.actions
    .slice(followed.shared)
    .map((action) => (partsOf(action).verb === 'play' ? shortCard(partsOf(action).cards[0]) : actionName(action)));
  return names?.join(', ') ?? line;
}

function noteLine(file: GameFile, note: Note): string {
  const { mark, text, line } = note;
  return ['Note:', mark && `[${mark}]`, line && `(another line: ${otherLine(file, note)})`, text]
    .filter(Boolean)
    .join(' ');
}

function handLines(file: GameFile, record: HandRecord, hand: number, judged: readonly Judged[]): string[] {
  const remarks = Array.from({ length: Math.max(record.actions.length, 1) }, (_, index) => {
    const lines = [
      ...judged
        .filter((finding) => finding.hand === hand && finding.index === index)
        .flatMap((finding) => faultLines(file, finding)),
      ...file.notes.filter((note) => note.hand === hand && note.action === index).map((note) => noteLine(file, note)),
    ];
    return lines.length > 0 ? [actionLine(file, record, hand, index), ...indented(lines)] : [];
  });
  const deal = `${nameOf(file, record.dealer)} turned up the ${shortCard(record.upCard)}.`;
  const heading = `${placeText(record, hand, -1)}, at ${scoreText(record.score ?? shapeOf(record.rules).noPoints)}. ${deal}`;
  return [`${heading} ${resultLine(file, record)}`, ...indented(remarks.flat())];
}

function splitLine({ split }: Summary, { hasPartners, seats }: Shape): string {
  const { start, luck, own, partner, opponents, end } = inWholePoints(split);
  const parts = Object.entries({
    luck,
    'own play': own,
    ...(hasPartners && { 'partner’s play': partner }),
    [seats.length > 2 ? 'opponents’ play' : 'opponent’s play']: opponents,
  });
  const changes = parts.map(([name, points]) => `${name} ${withMinus(t('change', { chance: points / 100 }))}`);
  return `Chance to win, ${start}% to ${end}%: ${changes.join(', ')}`;
}

function seatLines(file: GameFile, records: readonly HandRecord[], summary: Summary, seat: Seat): string[] {
  const { accuracy, judged, unknown, faults } = summary;
  const { isForPoints } = file.game;
  const counts = FAULTS.map((fault) => t(`count.${fault}`, { count: faults.filter((f) => f.grade === fault).length }));
  const figure = accuracy === null ? 'nothing to judge' : `accuracy ${Math.round(accuracy)}%; ${counts.join(', ')}`;
  const costliest = faults.slice(0, COSTLIEST).map((fault) => {
    const { hand, index, played, cost, loss } = fault;
    const amount = isToldInPoints(fault, isForPoints) ? `${loss.toFixed(1)} points` : chanceText(cost);
    return `−${amount}  ${placeText(records[hand], hand, index)}: ${actionName(played)}`;
  });
  const counted = `Decisions judged: ${judged}${unknown > 0 ? `; not judged, as the cards are not known: ${unknown}` : ''}`;
  return [
    `${nameOf(file, seat)}: ${figure}`,
    ...indented([counted, ...(isForPoints ? [] : [splitLine(summary, shapeOf(file.game.rules))]), ...costliest]),
  ];
}

export function textReport(file: GameFile, findings: readonly Finding[], seats: readonly Seat[]): string {
  const { game, title, description, date, teamNames, warnings } = file;
  const records = recordsOf(game);
  const { score, winner } = standingsOf(game)[records.length];
  const judged = findings.filter((finding) => finding.kind === 'judged').filter(({ seat }) => seats.includes(seat));
  const unknown = findings.filter(({ kind }) => kind === 'unknown').length;
  const shape = shapeOf(game.rules);
  const sides = shape.teams.map((team) => {
    const partners = shape
      .seatsOf(team)
      .map((seat) => nameOf(file, seat))
      .join(' and ');
    return teamNames?.[team] ? `${teamNames[team]}: ${partners}` : partners;
  });
  const sections = [
    [title, description, date].filter((line) => line !== null),
    [
      sides.join(teamNames ? ', against ' : ' against '),
      `${winner === null ? 'Score so far' : 'Final score'}: ${scoreText(score)}`,
    ],
    warnings.map((warning) => `Warning: ${describe(warning)}.`),
    ...records.map((record, hand) => handLines(file, record, hand, judged)),
    ...seats.map((seat) => seatLines(file, records, summarise(game, findings, seat), seat)),
    [
      'Each decision is judged only on the cards that its player could see.',
      ...(isLessPractised(shape) ? [t('unpractisedReview')] : []),
      ...(unknown > 0 ? [t('splitUnknown', { count: unknown })] : []),
    ],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
