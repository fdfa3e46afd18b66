import { messagesOf } from './messages.ts';

const t = messagesOf('daily');

/** "You beat the expert by 2 points": the result of a daily deal, wherever it is given. */
export function leadText(lead: number): string {
  return t('verdict', { sign: Math.sign(lead), points: Math.abs(lead) });
}
