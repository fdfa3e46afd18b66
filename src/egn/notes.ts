/** Between a deal's annotations, which count calls and cards, and notes, which count our actions. */
import { JOKER } from '../rules/cards.ts';
import type { Phase, Position } from '../rules/position.ts';
import { plainText } from './decode.ts';
import { biddingOf, type EgnDeal, MAX_NOTE_LENGTH, MAX_NOTES_A_STEP, type Phases, playOf } from './document.ts';
import { pieces } from './fields.ts';

/** From blunder to brilliant, as in chess. */
const MARKS = ['??', '?', '?!', '!?', '!', '!!'] as const;
export type Mark = (typeof MARKS)[number];

/** An annotation of `game.hands[hand].actions[action]`. */
export interface Note {
  readonly hand: number;
  readonly action: number;
  readonly text: string;
  readonly mark?: Mark;
  /** The calls and tricks of an alternative line that branches here. Such a note may have no text. */
  readonly line?: string;
  /** Its place among the deal's alternative lines. */
  readonly lineIndex?: number;
}

type Annotations = Record<string, string[]>;

const CALLING: readonly Phase[] = ['order', 'call', 'jokerCall'];

/** The key of a note on the dealer's discard, among the notes on calls. */
const DISCARD_STEP = 16;

/**
 * How the coach's notes begin in each language, with the action that they quote. Saved files hold these, so a wording
 * may be added but never taken away. The name alone would not do, as people write about the right bower too.
 */
const COACH_OPENINGS = [
  /^Right Bower on “([^”]+)”\. Better: /,
  /^Right Bower, à propos de «\s([^»]+)»\. Mieux\s: /,
  /^Right Bower 對「([^」]+)」的評語。/,
];

function quotedByCoach({ text, mark }: Pick<Note, 'text' | 'mark'>): string | undefined {
  return mark && COACH_OPENINGS.map((opening) => opening.exec(text)?.[1]).find(Boolean);
}

export function isCoachNote(note: Pick<Note, 'text' | 'mark'>): boolean {
  return quotedByCoach(note) !== undefined;
}

/** The index of the action for each call that EGN lists, for each card played, and for the dealer's discard. */
export function stepsOf({ turns, contract }: Position): {
  calls: number[];
  cards: number[];
  discard: number | undefined;
} {
  const indexes = turns.map((_, index) => index);
  return {
    calls: indexes.filter((at) => CALLING.includes(turns[at].phase) && !/^(under|redeal)/.test(turns[at].action)),
    cards: indexes.filter((at) => turns[at].phase === 'play'),
    discard: indexes.find((at) => contract?.pickedUp && turns[at].phase === 'discard'),
  };
}

function parseNote(annotation: string): Pick<Note, 'text' | 'mark'> {
  const mark = MARKS.find((known) => annotation.startsWith(`[${known}]`));
  return { text: plainText(annotation.slice(mark ? mark.length + 2 : 0)), ...(mark && { mark }) };
}

function noteOn(phases: Phases): Pick<Note, 'text' | 'line'> {
  const [bidding, play] = [biddingOf(phases), playOf(phases)];
  const groups = [bidding?.calls ?? [], ...(play?.tricks ?? [])].filter((group) => group.length > 0);
  const texts = [bidding?.callAnnotations, play?.playAnnotations].flatMap((notes) => Object.values(notes ?? {}).flat());
  return { text: plainText(texts.join(' ')), line: groups.map((group) => group.join(' ')).join(', ') };
}

/** A note on a step that was never reached goes to the last action, so that it is still shown. */
export function readNotes({ phases, alternativeLines = [] }: EgnDeal, hand: number, position: Position): Note[] {
  const { calls, cards, discard } = stepsOf(position);
  const last = Math.max(position.turns.length - 1, 0);
  const listed = (
    annotations: Annotations = {},
    actionAt: (step: number, text: string) => number | undefined,
  ): Note[] =>
    Object.entries(annotations).flatMap(([step, texts]) =>
      texts.map((text) => ({ hand, action: actionAt(Number(step), text) ?? last, ...parseNote(text) })),
    );
  const callAt = (step: number, text: string): number | undefined => {
    // Our first release put the coach's note on a discard, which quotes a card, on the last call.
    const quotesCard = step === calls.length - 1 && /[♣♦♥♠]/.test(quotedByCoach(parseNote(text)) ?? '');
    return (step === DISCARD_STEP || quotesCard ? discard : undefined) ?? calls[step] ?? calls.at(-1);
  };
  const callCount = biddingOf(phases)?.calls.length ?? 0;
  const branch = (step: number): number => (step < callCount ? calls[step] : cards[step - callCount]) ?? last;
  return [
    ...listed(biddingOf(phases)?.callAnnotations, callAt),
    ...listed(playOf(phases)?.playAnnotations, (step) => cards[step]),
    ...alternativeLines.map((line, lineIndex) => ({
      hand,
      action: branch(line.branchIndex),
      lineIndex,
      ...noteOn(line.phases),
    })),
  ]
    .filter((note: Note) => note.text || note.mark || note.line)
    .toSorted((a, b) => a.action - b.action);
}

function annotated(annotations: Annotations = {}, step: number, { mark, text }: Note): Annotations {
  const annotation = mark ? `[${mark}] ${text}` : text;
  const present = annotations[step] ?? [];
  return { ...annotations, [step]: [...present, ...pieces(annotation, MAX_NOTE_LENGTH)].slice(0, MAX_NOTES_A_STEP) };
}

function withoutCoach(annotations: Annotations = {}): Annotations | undefined {
  const kept = Object.entries(annotations)
    .map(([step, texts]) => [step, texts.filter((text) => !isCoachNote(parseNote(text)))] as const)
    .filter(([, texts]) => texts.length > 0);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

export function withoutCoachNotes(deal: EgnDeal): EgnDeal {
  const phases = deal.phases.map((phase) =>
    phase.type === 'TRICK_PLAY'
      ? { ...phase, playAnnotations: withoutCoach(phase.playAnnotations) }
      : { ...phase, callAnnotations: withoutCoach(phase.callAnnotations) },
  );
  return { ...deal, phases };
}

/** EGN has no step for an exchange or a lone defence, so a note on one goes to the call next to it. */
export function withNote(deal: EgnDeal, note: Note, position: Position): EgnDeal {
  const { calls, cards, discard } = stepsOf(position);
  const card = cards.indexOf(note.action);
  const next = position.upCard === JOKER ? -1 : calls.findIndex((action) => action >= note.action);
  const phases = deal.phases.map((phase) => {
    if (phase.type === 'TRICK_PLAY') {
      return card < 0 ? phase : { ...phase, playAnnotations: annotated(phase.playAnnotations, card, note) };
    }
    const call = next < 0 ? Math.max(phase.calls.length - 1, 0) : next;
    const step = note.action === discard ? DISCARD_STEP : call;
    return card >= 0 ? phase : { ...phase, callAnnotations: annotated(phase.callAnnotations, step, note) };
  });
  return { ...deal, phases };
}
