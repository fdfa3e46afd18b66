/** The report of `euchre review --json`. Programs rely on its fields, so each is named here and none is passed through. */
import { isLessPractised } from '../coach/practice.ts';
import type { Finding } from '../coach/review.ts';
import { summarise } from '../coach/summary.ts';
import { describe } from '../egn/problems.ts';
import type { GameFile } from '../egn/read.ts';
import { recordsOf, standingsOf } from '../rules/game.ts';
import { replay } from '../rules/record.ts';
import { resultOf } from '../rules/result.ts';
import type { Seat } from '../rules/seats.ts';
import { shapeOf } from '../rules/shape.ts';
import { reasonText } from '../text/coach.ts';

function decisionJson(finding: Finding): object {
  const decision = { action: finding.index, seat: finding.seat, played: finding.played };
  if (finding.kind !== 'judged') return { ...decision, grade: finding.kind };
  const { grade, loss, cost, options, reason, hindsight, isDiscardUnknown } = finding;
  return {
    ...decision,
    grade,
    best: options[0].action,
    loss,
    cost,
    reason: reason && { code: reason.code, text: reasonText(reason) },
    options: options.map(({ action, win, error, points }) => ({ action, win, error, points })),
    hindsight,
    discardUnknown: isDiscardUnknown,
  };
}

function seatJson({ game, names }: GameFile, findings: readonly Finding[], seat: Seat): object {
  const { accuracy, judged, unknown, faults, chances, split } = summarise(game, findings, seat);
  return {
    name: names[seat],
    accuracy,
    judged,
    unknown,
    costliest: faults.map(({ hand, index, grade, loss, cost }) => ({ deal: hand, action: index, grade, loss, cost })),
    chances: chances.map(({ hand, done, win }) => ({ deal: hand, done, win })),
    split,
  };
}

export function jsonReport(file: GameFile, findings: readonly Finding[], seats: readonly Seat[]): object {
  const { game, title, date, teamNames, notes, warnings } = file;
  const standings = standingsOf(game);
  const deals = recordsOf(game).map((record, hand) => {
    const position = replay(record);
    const { contract } = position;
    const result = resultOf(position);
    return {
      dealer: record.dealer,
      upCard: record.upCard,
      hands: record.hands,
      actions: record.actions,
      maker: contract?.maker ?? null,
      trump: contract?.trump ?? null,
      alone: contract?.alone ?? false,
      outcome: result?.outcome ?? 'unfinished',
      points: result?.points ?? null,
      score: standings[hand + 1].score,
      notes: notes.filter((note) => note.hand === hand).map(({ hand: _, ...note }) => note),
      decisions: findings.filter((one) => one.hand === hand && seats.includes(one.seat)).map(decisionJson),
    };
  });
  return {
    title,
    date,
    teamNames,
    rules: game.rules,
    forPoints: game.isForPoints ?? false,
    lessPractised: isLessPractised(shapeOf(game.rules)),
    startScore: standings[0].score,
    score: standings[game.hands.length].score,
    warnings: warnings.map(describe),
    seats: Object.fromEntries(seats.map((seat) => [seat, seatJson(file, findings, seat)])),
    deals,
  };
}
