/** The position and its verdict in words and figures, for the screen and the picture alike. */
import { marginOf, unpractisedAt } from '../../../coach/practice.ts';
import type { Odds, Verdict } from '../../../coach/verdict.ts';
import type { Action } from '../../../rules/actions.ts';
import { isSeen, UNSEEN } from '../../../rules/cards.ts';
import { onSameSide, type Position, playsByTrick, tricksLost, tricksWon } from '../../../rules/position.ts';
import type { Seat } from '../../../rules/seats.ts';
import { type Shape, shapeOf } from '../../../rules/shape.ts';
import { chanceText, marginText, pointsText, reasonText, ruleInForce } from '../../../text/coach.ts';
import { messagesOf } from '../../../text/messages.ts';
import { houseRulesOf, presetOf, rulesName } from '../../../text/rules.ts';
import { actionName, listOf, shortCard, shortCardInSentence, trumpName } from '../../../text/words.ts';
import type { choiceName } from '../../ui/Odds.tsx';
import { type Draft, dealerOf, ME } from './draft.ts';

const t = messagesOf('settle');
const coach = messagesOf('coach');

/** Opponents go by their place in the bidding, as "left" and "right" would be taken for the bowers. */
export function whoIs(seat: Seat, { dealer, shape }: Pick<Position, 'dealer' | 'shape'>): string {
  if (seat === ME) return 'you';
  return seat === shape.partnerOf(ME)
    ? 'partner'
    : placeOf(shape.clockwiseFrom(shape.leftOf(dealer)).indexOf(seat) + 1, shape);
}

/** As a message takes a seat's number. */
export function placeOf(number: number, { seats }: Shape): string {
  return number === seats.length ? 'dealer' : String(number);
}

/** Whose each of a draft's scores is. Partners are `us` and `them`. */
export function scorersIn(draft: Draft): string[] {
  const shape = shapeOf(draft.rules);
  if (shape.hasPartners) return ['us', 'them'];
  return shape.clockwiseFrom(ME).map((seat) => whoIs(seat, { dealer: dealerOf(draft), shape }));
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
function sharesOf({ outcomes, scores }: Odds, position: Position): Share[] {
  const { contract, shape } = position;
  const isDefending = contract !== null && !onSameSide(position, ME, contract.maker);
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
    return { label: t(`share.${name}`, { chance: percent / 100, hasPartners: shape.hasPartners }), percent, tone };
  });
}

export interface Row {
  readonly name: string;
  /** "Best" or "Close". Null for an action that is clearly worse. */
  readonly standing: string | null;
  readonly chance: string;
  /** Against the best, where the coach has had less practice. */
  readonly margin: string | null;
  readonly points: string;
  readonly shares: readonly Share[];
}

export function rowsOf({ options, isClose }: Verdict, position: Position): Row[] {
  const isUnsure = unpractisedAt(position) !== null;
  return options.map((option, rank) => {
    const isBest = rank === 0 || option.isSame;
    return {
      name: optionName(option.action, position),
      standing: option.isWorse ? null : t(isBest && !isClose ? 'standing.best' : 'standing.close'),
      chance: chanceText(option.win),
      margin: isUnsure && !isBest ? marginText(marginOf(option)) : null,
      points: pointsText(option.points),
      shares: sharesOf(option, position),
    };
  });
}

/** What the figures rest on, and how sure they are. */
export function smallPrint({ deals, progress }: Verdict, position: Position): string {
  const unpractised = unpractisedAt(position);
  const assumes = t('assumes', { deals, isFinal: progress === 1, players: position.shape.seats.length });
  return unpractised ? `${assumes} ${coach('unpractised', { unpractised })}` : assumes;
}

/** All that the controls tell on the screen, for a picture, which has none. */
export function positionLines(draft: Draft, position: Position): string[] {
  const { seat, score, rules, handsPlayed } = draft;
  const [ours, theirs] = score;
  const setup = [
    t('who', { who: placeOf(seat, position.shape) }),
    position.shape.hasPartners
      ? t('score', { ours, theirs })
      : listOf(scorersIn(draft).map((who, at) => `${t('who', { who })} ${score[at]}`)),
    ...(rules.handsToPlay
      ? [`${t('handNumber')} ${t('handOf', { hand: handsPlayed + 1, hands: rules.handsToPlay })}`]
      : []),
    ...(position.phase === 'call' ? [t('round.two')] : []),
    ...(presetOf(rules) ? [rulesName(rules)] : houseRulesOf(rules).map((key) => ruleInForce(key, rules))),
  ];
  const tricks = playsByTrick(position).map((plays, index) => {
    const cards = plays.map((play) => `${t('who', { who: whoIs(play.seat, position) })} ${shortCard(play.card)}`);
    return [t('round.trick', { trick: index + 1 }), ...cards];
  });
  return [setup, [captionOf(draft, position)], ...tricks].map((parts) => parts.join(' · ')).filter(Boolean);
}
