import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Seat } from '../../rules/seats.ts';
import { messagesOf } from '../../text/messages.ts';
import { settings } from '../data/settings.ts';
import type { Shown } from './playback.ts';
import { createRemarker, type Remark } from './remarks.ts';
import { nameOf, seatingOf } from './seating.ts';

const t = messagesOf('remarks');

const SHOWN_MS = 4000;

interface Spoken {
  readonly seat: Seat;
  readonly words: string;
  /** With the speaker's name, for a screen reader. */
  readonly line: string;
}

/** What a bot is saying now. It stays for long enough to read, however quickly the play goes on. */
export function useRemark({ scene, state, jumped }: Shown, isWelcome: boolean): Spoken | null {
  const [hear] = useState(createRemarker);
  const [remark, setRemark] = useState<Remark | null>(null);
  useLayoutEffect(() => {
    // A bot that stands in for a person puts no words in their mouth.
    const bots = scene.position.shape.seats.filter((seat) => state.players[seat].bot && !state.players[seat].name);
    const heard = hear({ ...scene, jumped }, bots);
    if (heard || jumped) setRemark(heard);
  }, [scene]);
  useEffect(() => {
    if (!remark) return;
    const timer = setTimeout(() => setRemark(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [remark]);
  if (!remark || !isWelcome || !settings.value.remarks) return null;
  const { seat, occasion, way } = remark;
  const words = t(occasion, { way });
  return { seat, words, line: t('said', { name: nameOf(seat, seatingOf(state)), words }) };
}
