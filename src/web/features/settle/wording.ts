/** The position and its verdict in words and figures, for the screen and the picture alike. */
import type { Odds, Verdict } from '../../../coach/verdict.ts';
import type { Action } from '../../../rules/actions.ts';
import { isSeen, UNSEEN } from '../../../rules/cards.ts';
import { type Position, playsByTrick, tricksLost, tricksWon } from '../../../rules/position.ts';
import { clockwiseFrom, leftOf, partnerOf, type Seat, teamOf } from '../../../rules/seats.ts';
import { chanceText, pointsText, reasonText } from '../../../text/coach.ts';
import { messagesOf } from '../../../text/messages.ts';
import { houseRulesOf, presetOf, ruleName, rulesName } from '../../../text/rules.ts';
import { actionName, listOf, shortCard, shortCardInSentence, trumpName } from '../../../text/words.ts';
import type { choiceName } from '../../ui/Odds.tsx';
import { type Draft, ME } from './draft.ts';

const t = messagesOf('settle');

/** Opponents go by their place in the bidding, as "left" and "right" would be taken for the bowers. */
export function whoIs(seat: Seat, { dealer }: Position): string {
  if (seat === ME) return 'you';
  return seat === partnerOf(ME) ? 'partner' : String(clockwiseFrom(leftOf(dealer)).indexOf(seat) + 1);
}

/** What the six cards do not show: "Hearts, made by your partner · Tricks 1–0". It may be empty. */
export function captionOf({ hand, upCard }: Draft, position: Position): string {
  const { contract } = position;
  const [ours, theirs] = [tricksWon(position, ME), tricksLost(position, ME)];
  const gained = position.hands[ME].filter(isSeen).filter((card) => card !== upCard && !hand.includes(card));
  const parts = [
    contract &&
      t('contract', { trump: trumpName(contract.trump), who: whoIs(contract.maker, position), alone: contract.alone }),
    contract?.loneDefender && t('loneDefender', { who: whoIs(contract.loneDefender, position) }),
    ours + theirs > 0 && t('tricks', { ours, theirs }),
    gained.length > 0 && t('gained', { cards: listOf(gained.map(shortCardInSentence)) }),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** `name` gives the long form or the short. Another seat goes under with cards that cannot be named. */
export function stepName(action: Action, seat: Seat, { dealer }: Position, name: typeof choiceName): string {
  return action.includes(UNSEEN) ? t('under') : name(action, { isDealer: seat === dealer });
}

function optionName(action: Action, position: Position): string {
  return stepName(action, ME, position, actionName);
}

export function headline({ options, isClose, progress }: Verdict, position: Position): string {
  if (isClose) return t('tooClose', { isFinal: progress === 1 });
  if (options.length > 1 && options.every(({ isSame }, rank) => rank === 0 || isSame)) return t('allSame');
  return t('best', { action: optionName(options[0].action, position) });
}

/** One sentence: the coach's reason, unless the leading choices cannot be told apart. */
export function why({ options, reason, isClose }: Verdict, position: Position): string {
  if (reason && !isClose) return reasonText(reason);
  const leaders = options.filter(({ isWorse }) => !isWorse);
  const choices = listOf(leaders.map(({ action }) => t('quoted', { text: optionName(action, position) })));
  return t(isClose ? 'closeWhy' : leaders.length > 1 ? 'sameWhy' : 'bestWhy', { choices });
}

export interface Share {
  readonly label: string;
  readonly percent: number;
  /** How it ends for the player's side. */
  readonly tone: 'great' | 'fair' | 'poor' | 'awful';
}

/** The ways in which the hand may end, the best for the player first. They are rounded so as to add up to 100. */
function sharesOf({ outcomes, scores }: Odds, { contract }: Position): Share[] {
  const isDefending = contract !== null && teamOf(contract.maker) !== teamOf(ME);
  const parts = !outcomes
    ? ([
        ['score', scores, 'fair'],
        ['noScore', 1 - scores, 'poor'],
      ] as const)
    : isDefending
      ? ([
          ['theyEuchred', outcomes.euchred, 'fair'],
          ['theyMade', outcomes.made, 'poor'],
          ['theyMarch', outcomes.march, 'awful'],
        ] as const)
      : ([
          ['march', outcomes.march, 'great'],
          ['made', outcomes.made, 'fair'],
          ['euchred', outcomes.euchred, 'poor'],
        ] as const);
  let sum = 0;
  return parts.map(([name, chance, tone]) => {
    const before = Math.round(100 * sum);
    sum += chance;
    const percent = Math.round(100 * sum) - before;
    return { label: t(`share.${name}`, { chance: percent / 100 }), percent, tone };
  });
}

export interface Row {
  readonly name: string;
  /** "Best" or "Close". Null for an action that is clearly worse. */
  readonly standing: string | null;
  readonly chance: string;
  readonly points: string;
  readonly shares: readonly Share[];
}

export function rowsOf({ options, isClose }: Verdict, position: Position): Row[] {
  return options.map((option, rank) => {
    const isBest = rank === 0 || option.isSame;
    return {
      name: optionName(option.action, position),
      standing: option.isWorse ? null : t(isBest && !isClose ? 'standing.best' : 'standing.close'),
      chance: chanceText(option.win),
      points: pointsText(option.points),
      shares: sharesOf(option, position),
    };
  });
}

/** All that the controls tell on the screen, for a picture, which has none. */
export function positionLines(draft: Draft, position: Position): string[] {
  const { seat, score, rules, handsPlayed } = draft;
  const [ours, theirs] = score;
  const setup = [
    t('who', { who: String(seat) }),
    t('score', { ours, theirs }),
    ...(rules.handsToPlay
      ? [`${t('handNumber')} ${t('handOf', { hand: handsPlayed + 1, hands: rules.handsToPlay })}`]
      : []),
    ...(position.phase === 'call' ? [t('round.two')] : []),
    ...(presetOf(rules) ? [rulesName(rules)] : houseRulesOf(rules).map(ruleName)),
  ];
  const tricks = playsByTrick(position).map((plays, index) => {
    const cards = plays.map((play) => `${t('who', { who: whoIs(play.seat, position) })} ${shortCard(play.card)}`);
    return [t('round.trick', { trick: index + 1 }), ...cards];
  });
  return [setup, [captionOf(draft, position)], ...tricks].map((parts) => parts.join(' · ')).filter(Boolean);
}
