import type { NightAnswer } from '../night/protocol.ts';
import { type Reason, type Refusal, refusalFor } from '../table/protocol.ts';

/** Thrown wherever a request is turned down, and sent to the client as its reply. */
export class Refused extends Error {
  readonly reply: Refusal;

  constructor(reason: Reason, particulars?: Pick<Refusal & NightAnswer, 'rule' | 'fault'>) {
    super(reason);
    this.reply = { ...refusalFor(reason), ...particulars };
  }
}

export function refuseUnless(condition: unknown, reason: Reason): asserts condition {
  if (!condition) throw new Refused(reason);
}
