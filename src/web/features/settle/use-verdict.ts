import { useEffect, useState } from 'preact/hooks';
import type { Verdict } from '../../../coach/verdict.ts';
import type { View } from '../../../rules/view.ts';
import { askCoach } from '../../platform/workers.ts';

type Answer = Verdict | 'failed' | null;

/** The coach is asked one thing at a time, so a run of quick changes leaves it no queue of stale questions. */
let lastAsked: Promise<unknown> = Promise.resolve();

/** The verdict as it sharpens. It is null at first, and never that of an earlier view. */
export function useVerdict(view: View): Answer {
  const question = JSON.stringify(view);
  const [known, setKnown] = useState<{ question: string; answer: Answer }>();
  useEffect(() => {
    let isWanted = true;
    async function sharpen(before?: Verdict): Promise<void> {
      if (!isWanted || before?.progress === 1) return;
      const answer = await askCoach((coach) => coach.settle(view, before)).catch(() => 'failed' as const);
      setKnown({ question, answer });
      if (answer !== 'failed') await sharpen(answer);
    }
    lastAsked = lastAsked.then(() => sharpen());
    return () => {
      isWanted = false;
    };
  }, [question]);
  return known?.question === question ? known.answer : null;
}
