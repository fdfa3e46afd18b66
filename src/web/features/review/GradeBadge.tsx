import type { JSX } from 'preact';
import type { Grade } from '../../../coach/grades.ts';
import { FAULT_MARKS } from '../../../text/coach.ts';
import { messagesOf } from '../../../text/messages.ts';
import './grade.css';

const t = messagesOf('coach');

const SIGNS: Readonly<Record<Grade, string>> = { ...FAULT_MARKS, best: '✓', close: '≈', worse: '−' };

/** A grade as a sign on a coloured disc. With `named`, its name is beside it for all to read. */
export function GradeBadge({ grade, named }: { grade: Grade; named?: boolean }): JSX.Element {
  return (
    <span class="review-grade" data-grade={grade}>
      <i aria-hidden="true">{SIGNS[grade]}</i>
      <span class={named ? undefined : 'visually-hidden'}>{t(`grade.${grade}`)}</span>
    </span>
  );
}
