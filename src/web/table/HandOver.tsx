/** What a shared device shows on its way to the person whose turn it is. */
import type { JSX } from 'preact';
import { messagesOf } from '../../text/messages.ts';
import { ChoiceButton, Choices } from './Choices.tsx';
import { newsOf } from './narration.ts';
import type { Scene } from './scene.ts';
import type { Seating } from './seating.ts';
import './hand-over.css';

const t = messagesOf('solo');

export function passLine(name: string): string {
  return t('passTo', { name });
}

/** For whoever is handed the device, and may not have been watching. */
export function lastNews(scene: Scene, seating: Seating): string {
  const { tricks, trick } = scene.position;
  const isGathered = tricks.length > 0 && trick.length === 0;
  return newsOf(isGathered ? { ...scene, beat: 'trick' } : scene, seating)[Number(isGathered)];
}

/** It lies on the backs of their cards, and so takes no room from the trick. */
export function HandOver({ name, onTake }: { name: string; onTake(): void }): JSX.Element {
  return (
    <div class="hand-over paper">
      <b>{passLine(name)}</b>
      <Choices>
        <ChoiceButton class="primary" onClick={onTake}>
          {t('showCards', { name })}
        </ChoiceButton>
      </Choices>
    </div>
  );
}
