import type { JSX } from 'preact';
import { messagesOf } from '../../../text/messages.ts';
import { cardName, listOf } from '../../../text/words.ts';
import { leaveLesson } from '../../data/saves.ts';
import { paths } from '../../platform/paths.ts';
import { CardFace } from '../../ui/cards/CardFace.tsx';
import { LESSONS } from './lessons.ts';

const t = messagesOf('learn');

export function lessonTitle(lesson: number): string {
  return t(`${LESSONS[lesson].name}.title`);
}

interface IntroductionProps {
  readonly lesson: number;
  onBegin(): void;
}

/** The one idea of a hand, with cards to show it, read before the hand is dealt. */
export function Introduction({ lesson, onBegin }: IntroductionProps): JSX.Element {
  const { name, picture } = LESSONS[lesson];
  const described = listOf(picture.cards.map((card) => cardName(card, picture.trump)));
  return (
    <>
      <p>{t(`${name}.first`)}</p>
      <figure class="learn-picture">
        <div class="felt" role="img" aria-label={described}>
          {picture.cards.map((card) => (
            <span key={card}>
              <CardFace card={card} />
            </span>
          ))}
        </div>
        <figcaption class="muted">{t(`${name}.picture`)}</figcaption>
      </figure>
      <p>{t(`${name}.second`)}</p>
      <div class="learn-buttons">
        <button type="button" class="button primary" onClick={onBegin}>
          {t('begin', { hand: lesson + 1, hands: LESSONS.length })}
        </button>
        <a class="button" href={paths.home()} onClick={leaveLesson}>
          {t('skip')}
        </a>
      </div>
    </>
  );
}
