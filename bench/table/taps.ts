/**
 * Each tap is timed twice from the touch. Its answer is the next frame on the screen, as the browser's Event Timing has
 * it, to the nearest 8 ms. Its result is the end of the first frame in which the page's content has changed.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { button, choices, hand, moves } from '../../e2e/fixtures.ts';

const SLOWDOWN = 4;
const AIM_MS = 100;
/** The browser does not report an answer that is quicker than this. */
const QUICKEST_MS = 16;
/** Looking for a button runs in the page, so the page is left alone for this long before each tap and after it. */
const QUIET_MS = 300;
const MOVES_BETWEEN_TOOLS = 7;

interface Timed {
  readonly kind: string;
  readonly answer: number;
  readonly result: number;
}

type Tap = (kind: string, target: Locator) => Promise<void>;

async function useTools(page: Page, tap: Tap): Promise<void> {
  const isOffered = async (name: string): Promise<boolean> => button(page, name).isEnabled();
  const dimmed = hand(page).and(page.locator('[data-dimmed]'));
  if ((await dimmed.count()) > 0) await tap('dimmed card', dimmed.first());
  if (await isOffered('Hint')) {
    await tap('hint', button(page, 'Hint'));
    await page.getByRole('region', { name: 'Hint' }).getByRole('heading').waitFor();
    await tap('hint', button(page, 'Hint'));
  }
  for (const name of ['Last trick', 'Menu']) {
    if (!(await isOffered(name))) continue;
    await tap('open a dialog', button(page, name));
    await tap('close a dialog', button(page, 'Close'));
  }
  if (await isOffered('Undo')) await tap('undo', button(page, 'Undo'));
}

/** Runs in the page. The lists that it returns fill as the taps come. */
function startTiming(durationThreshold: number): { answers: number[]; results: number[] } {
  const [answers, results]: number[][] = [[], []];
  new PerformanceObserver((list) => {
    const entries = list.getEntries() as PerformanceEventTiming[];
    answers.push(...entries.filter(({ interactionId }) => interactionId).map(({ duration }) => duration));
  }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
  addEventListener('pointerdown', ({ timeStamp }) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => results.push(Math.round(performance.now() - timeStamp))));
    }).observe(document.body, { childList: true, subtree: true });
  });
  return { answers, results };
}

function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
}

function summary(taps: readonly Timed[]): Record<string, number> {
  const [answers, results] = [taps.map(({ answer }) => answer), taps.map(({ result }) => result)];
  return {
    taps: taps.length,
    'answer: median': percentile(answers, 0.5),
    '95%': percentile(answers, 0.95),
    slowest: percentile(answers, 1),
    [`over ${AIM_MS}`]: answers.filter((time) => time > AIM_MS).length,
    'result: median': percentile(results, 0.5),
    'result: slowest': percentile(results, 1),
  };
}

/** Plays the first move on offer again and again, and now and then tries every tool. */
export async function timeTaps(page: Page, count: number): Promise<void> {
  const timing = await page.evaluateHandle(startTiming, QUICKEST_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const taps: Timed[] = [];
  const tap: Tap = async (kind, target) => {
    // A locator's own tap would add listeners to the page, and their time to ours.
    const box = await target.boundingBox();
    if (!box) throw new Error(`Offered, but not drawn: ${target}`);
    await sleep(QUIET_MS);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await sleep(QUIET_MS);
    await page.waitForFunction(({ results }) => results.length > 0, timing);
    const [answers, [result]] = await timing.evaluate(({ answers, results }) => [answers.splice(0), results.splice(0)]);
    taps.push({ kind, answer: Math.max(QUICKEST_MS, ...answers), result });
  };
  for (let move = 1; taps.length < count; move++) {
    await moves(page).first().waitFor();
    if (move % MOVES_BETWEEN_TOOLS === 0) await useTools(page, tap);
    else await tap((await choices(page).count()) > 0 ? 'bid or next hand' : 'card', moves(page).first());
  }
  const rows = taps.map(({ kind }) => [kind, summary(taps.filter((other) => other.kind === kind))]);
  console.log(`Milliseconds from a tap, at 1/${SLOWDOWN} speed:`);
  console.table({ ...Object.fromEntries(rows), all: summary(taps) });
}
