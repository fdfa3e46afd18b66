/** A bot's explanation in words, and the coach's opinion of it. */
import type { Ally } from '../coach/ally.ts';
import type { Explanation, Statement } from '../coach/explain.ts';
import { type Action, partsOf } from '../rules/actions.ts';
import { chanceText, reasonText } from './coach.ts';
import { messagesOf } from './messages.ts';
import { actionName, listOf, shortCardInSentence } from './words.ts';

const t = messagesOf('why');
const motives = messagesOf('motives');

interface Speaker {
  readonly name: string;
  readonly isDealer: boolean;
  /** `you` is a fellow defender who is also the listener. It is a partner unless given. */
  readonly ally?: Ally | 'you';
}

function choiceInSentence(action: Action, speaker: Speaker): string {
  const { cards } = partsOf(action);
  if (cards.length === 1) return motives('aCard', { card: shortCardInSentence(cards[0]) });
  return motives('aCall', { call: actionName(action, speaker) });
}

export function statementText(statement: Statement, played: Action, speaker: Speaker): string {
  const { code, other, rivals = [], tricks = 0, ...facts } = statement;
  const [card] = partsOf(played).cards;
  return motives(code, {
    ...facts,
    ally: speaker.ally ?? 'partner',
    card: card ? shortCardInSentence(card) : '',
    other: other ? shortCardInSentence(other) : '',
    rivals: listOf(rivals.map((action) => choiceInSentence(action, speaker))),
    // Rounded down, so that a count which fell short never reads as enough.
    tricks: Math.max(Math.floor(tricks * 100) / 100, 0),
  });
}

/** What the coach makes of the action. Its reason is for the action that it prefers, and is quoted as its own. */
export function verdictText({ coach, statements }: Explanation, speaker: Speaker): string[] {
  if (!coach) return ['forced', 'settled', 'alike'].includes(statements[0].code) ? [] : [t('moot')];
  const { grade, loss, cost, reason, options } = coach;
  const best = choiceInSentence(options[0].action, speaker);
  const [bestChance, playedChance] = [options[0].win, options[0].win - cost].map(chanceText);
  const worse = bestChance !== playedChance ? 'disagrees' : grade === 'worse' ? 'hair' : 'disagreesInPoints';
  // Partner has just said what their card does, or which suit they waited for.
  const isEcho = grade === 'best' && (reason?.card || statements.some(({ code }) => code === 'longerIn'));
  return [
    t(grade === 'best' ? 'agrees' : grade === 'close' ? 'close' : worse, { best, bestChance, playedChance, loss }),
    ...(reason && !isEcho ? [t('advice', { name: speaker.name, advice: reasonText(reason) })] : []),
  ];
}
