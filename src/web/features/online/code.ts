import { randomSeed } from '../../../rules/deal.ts';
import { CODE_LENGTH } from '../../../table/protocol.ts';

const CODE = new RegExp(`^\\d{${CODE_LENGTH}}$`);

/** Takes a code however it was typed, full-width digits included, or the whole link. */
export function parseCode(text: string): string | undefined {
  const digits = text
    .normalize('NFKC')
    .replace(/^.*\/(?:table|room)\//, '')
    .replace(/[\s\p{P}]/gu, '');
  return CODE.test(digits) ? digits : undefined;
}

/** In two halves, to be read aloud, which stay on one line. */
export function spokenCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}\u00a0${code.slice(CODE_LENGTH / 2)}`;
}

export function randomCode(): string {
  return BigInt(`0x${randomSeed()}`).toString().slice(-CODE_LENGTH);
}
