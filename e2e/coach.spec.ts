import { readFile } from 'node:fs/promises';
import type { BrowserContext, Page } from '@playwright/test';
import { cards, deal, egn, HANDS, readEgn } from '../src/egn/testing.ts';
import { button, choices, expect, expectAccessible, hand, heading, moves, PHONE, playToEnd, test } from './fixtures.ts';

/** North, alone with the top trumps and an ace, leads the 9♥ into East's guarded queen and loses the march. */
const BLUNDER = deal({
  state: { upCard: '9d' },
  bidding: { calls: ['Pass', 'Pass', 'Pass', 'Pass', 'h'], isAlone: true },
  tricks: ['9h Qh 9c', 'Ac Tc Ah', 'Jh Th Qc', 'Jd Kc Td', 'As 9s Ts'],
  play: { playAnnotations: { 0: ['[?] <img src=x onerror=alert(1)> Too clever.'] } },
});

const complete = (page: Page) => expect(page.getByText('The review is complete.')).toBeAttached({ timeout: 120_000 });

async function openFile(page: Page, deals: object[], metadata = {}): Promise<void> {
  await page.goto('./#/open');
  await page.getByRole('textbox').fill(egn(deals, { players: ['Ann', 'Bo', 'Cy', 'Di'], ...metadata }));
  await page.getByRole('button', { name: /^Open/ }).last().click();
  await expect(heading(page, /Accuracy/)).toBeVisible();
}

/** Keeps the coach from starting, until the function returned is called. */
async function holdCoach(context: BrowserContext): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route('**/coach.worker-*', (route) => released.then(() => route.continue()));
  return release;
}

async function saved(page: Page, press: () => Promise<void>): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 120_000 }), press()]);
  return readFile(await download.path());
}

async function reopen(page: Page, buffer: Buffer): Promise<void> {
  await page.goto('./#/open');
  await page.locator('input[type=file]').setInputFiles({ name: 'saved.egn', mimeType: 'text/plain', buffer });
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, settings: { rules: { pointsToWin: 2 } } });

  test('a hint leaves the hand clear, and the game goes to the history as hinted, with its accuracy @main', async ({
    page,
  }) => {
    await page.goto('./#/play?seed=coach');
    await moves(page).first().waitFor();
    await button(page, 'Hint').click();
    const odds = page.getByRole('region', { name: 'Hint' }).getByRole('listitem').filter({ hasText: '%' });
    await expect(odds).toHaveCount(await moves(page).count());
    await expect(page.locator('[data-marked]')).toHaveCount(1);
    for (const control of await hand(page).or(choices(page)).all()) {
      const panel = await page.locator('.hint').boundingBox();
      expect((await control.boundingBox())?.y).toBeGreaterThanOrEqual((panel?.y ?? 0) + (panel?.height ?? 0));
    }
    await expectAccessible(page);

    await playToEnd(page);
    await page.getByRole('link', { name: /Review/ }).click();
    await complete(page);
    const accuracy = await heading(page, /Accuracy/)
      .locator('b')
      .innerText();
    expect(accuracy).toMatch(/^\d+%$/);
    const figures = await page.getByRole('table').getByRole('cell').allInnerTexts();
    const [end, ...parts] = figures.map((figure) => Number.parseInt(figure.replace('−', '-'), 10)).reverse();
    expect([0, 100]).toContain(end);
    expect(parts.reduce((sum, part) => sum + part)).toBe(end);
    await expectAccessible(page);
    await button(page, 'Step through the game').click();
    await button(page, 'Next step').click();
    await expect(page.getByText('Hand 1, bidding')).toBeVisible();
    await expectAccessible(page);

    await page.goto('./#/history');
    const row = page.locator('a[href*="#/review/"]');
    await expect(row).toContainText(accuracy);
    await expect(row).toContainText(/hint/i);
  });
});

test('a blunder is found, explained, reached by keys and chart, and kept in the address', async ({ page }) => {
  await openFile(page, [BLUNDER, deal({ state: { dealer: 3, playerCards: cards(HANDS) } })]);
  await complete(page);
  await button(page, /^Blunder Play 9♥/).click();
  const blunder = heading(page, 'Ann played the 9♥ Blunder');
  await expect(blunder).toBeVisible();
  await expect(page.getByText(/Nobody can beat your .+: lead it to draw/)).toBeVisible();
  await expect(heading(page, 'With all cards seen')).toBeVisible();
  await expect(page.getByText('<img src=x onerror=alert(1)> Too clever.')).toBeVisible();
  await expectAccessible(page);

  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
  await expect(heading(page, /Bo played the A♣/)).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Chance to win' })).toBeVisible();
  await expect(page.getByLabel(/Ten of hearts/)).toHaveCount(1);
  await page.getByRole('checkbox', { name: 'Show all hands face up' }).uncheck();
  await expect(page.getByRole('main')).not.toContainText('10♥');
  await expect(page.getByLabel(/Ten of hearts/)).toHaveCount(0);
  await page.keyboard.press('Shift+ArrowRight');
  await expect(heading(page, /Di dealt, and turned up the 9♠/)).toBeVisible();
  const dot = await page.locator('.chances-fault[data-grade="blunder"]').first().boundingBox();
  await page.mouse.click((dot?.x ?? 0) + 2, dot?.y ?? 0);
  await expect(blunder).toBeVisible();

  await expect(page).toHaveURL(/hand=1&step=6$/);
  await page.reload();
  await expect(blunder).toBeVisible();
  await page.goBack();
  await button(page, 'Step through the game').click();
  await expect(page.getByRole('checkbox', { name: 'Show all hands face up' })).not.toBeChecked();
});

test('the score sheet leads to a hand, and its moves to their steps, with marks and notes', async ({ page }) => {
  await openFile(page, [BLUNDER]);
  await button(page, /Ann made it, loner stopped 1 note in the file Blunder 1 – 0/).click();
  const sheet = page.getByRole('table', { name: 'The calls and cards of this hand' });
  await expect(sheet.getByRole('row', { name: /^Trick 2/ }).getByRole('button')).toHaveText(['A♥', 'A♣', '10♣']);
  await sheet.getByRole('button', { name: /^9♥ ?Blunder Note in the file/ }).click();
  await expect(heading(page, 'Ann played the 9♥ Blunder')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Show all hands face up' }).uncheck();
  await expect(sheet.getByRole('button')).toHaveCount(6);
});

test('Try it again plays on from the decision, as the same hand, and Back retraces the way there', async ({ page }) => {
  await openFile(
    page,
    [deal({ state: { dealer: 2 }, bidding: { calls: Array(8).fill('Pass') }, tricks: [] }), BLUNDER],
    {
      ruleset: { std: false },
    },
  );
  await button(page, /^Blunder Play 9♥/).click();
  await button(page, 'Try it again').click();
  await expect(page.getByText(/playing Ann’s cards.*missing ones have been dealt at random/)).toBeVisible();
  await expect(page.locator('.game-length')).toContainText('Hand 2');
  await hand(page)
    .and(page.getByLabel(/right bower/))
    .click();
  await moves(page).first().waitFor();
  await button(page, 'Hint').click();
  await page.getByRole('link', { name: 'Settle it' }).click();
  await expect(page).toHaveURL(/#\/settle\//);
  await page.goBack();
  await expect(hand(page)).toHaveCount(4);
  await page.goBack();
  await button(page, 'Try it again').click();
  await expect(hand(page)).toHaveCount(5);

  await page.reload();
  await button(page, '‹\u00a0Review').click();
  await expect(heading(page, 'Ann played the 9♥ Blunder')).toBeVisible();
  await page.goBack();
  await expect(heading(page, /Accuracy/)).toBeVisible();
});

test('the better card is played out, and a file’s line is shown, each beside what happened', async ({ page }) => {
  const play = { type: 'TRICK_PLAY', tricks: cards(['As 9s Ts']), playAnnotations: { 1: ['Forced.'] } };
  await openFile(page, [{ ...BLUNDER, alternativeLines: [{ branchIndex: 5, phases: [play] }] }]);
  await button(page, /^Blunder Play 9♥/).click();
  await expect(page.getByRole('link', { name: 'Settle it' })).toHaveAttribute(
    'href',
    /after=(pass\.){4}call-H-alone(&|$)/,
  );
  await button(page, 'Play out the better card').click();
  await expect(page.getByRole('definition')).toHaveText([/^Ann took all five alone/, /loner was stopped at 4/]);
  await expect(heading(page, /would have played the/)).toBeVisible();
  await expect(page.getByText(/This is one deal/)).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('End');
  await expect(page.locator('.piles.ours b')).toHaveText('4');
  await button(page, 'Back to the review').click();

  await button(page, 'Show line 1: Play A♠').click();
  await button(page, 'Next step').click();
  await expect(page).toHaveURL(/line=1&along=1$/);
  await page.reload();
  await expect(
    page.getByRole('group', { name: 'This trick' }).getByRole('img', { name: /^Bo: Nine of spades/ }),
  ).toBeVisible();
  await expect(page.getByText('Forced.')).toBeVisible();
});

test('a seat whose cards are not in the file is not judged, and a saved file has old notes and new', async ({
  page,
}) => {
  await openFile(page, [BLUNDER]);
  await complete(page);
  const { notes } = readEgn(await saved(page, () => button(page, /^Save/).click()));
  expect(notes.map(({ action, mark }) => [action, mark])).toEqual(
    expect.arrayContaining([
      [5, '?'],
      [5, '??'],
    ]),
  );
  await page.getByRole('radio', { name: 'Cy' }).check();
  await expect(page.getByText(/There was no decision to judge\. 1 more could not be judged/)).toBeVisible();
});

test('a review that is slow to hear that it was left does not pull the reader back', async ({ page }) => {
  // The browser's own news of a new address is held back, until the test passes it on.
  await page.addInitScript(() =>
    addEventListener('hashchange', (news) => news.isTrusted && news.stopImmediatePropagation()),
  );
  await page.clock.install();
  await openFile(page, [BLUNDER]);
  await complete(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole('radio', { name: 'Cy' }).check();
  await page.goto('./#/open');
  await page.clock.runFor(1000);
  await page.evaluate(() => dispatchEvent(new Event('hashchange')));
  await expect(heading(page, 'Open a game file')).toBeVisible();
});

test('a review can be cancelled, and taken up again', async ({ page, context }) => {
  const release = await holdCoach(context);
  await openFile(page, [BLUNDER]);
  await button(page, 'Cancel').click();
  release();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', '1');
  await expect(page.getByText('The review is stopped.')).toBeVisible();
  await button(page, 'Go on').click();
  await complete(page);
});

test('a save waits for the coach, and a second in French replaces its notes', async ({ page, context }) => {
  const release = await holdCoach(context);
  await openFile(page, [BLUNDER]);
  await button(page, /^Save/).click();
  await button(page, 'Cancel').click();
  await expect(page.getByText('The file was not saved')).toBeVisible();
  const english = await saved(page, async () => {
    await button(page, /^Save/).click();
    await expect(button(page, 'Waiting to save…')).toBeVisible();
    await expect(page.getByText('The file will be saved once the coach')).toBeVisible();
    release();
  });
  const [own, ...coachs] = readEgn(english).notes;
  expect(coachs[0].text).toMatch(/^Right Bower on/);

  await page.goto('./#/settings');
  await page.getByRole('combobox', { name: 'Language' }).selectOption({ label: 'Français' });
  await reopen(page, english);
  const french = await saved(page, () => button(page, 'Enregistrer').click());
  expect(readEgn(french).notes).toEqual([
    own,
    ...coachs.map((note) => ({ ...note, text: expect.stringMatching(/^Right Bower, à propos/) })),
  ]);
});

test.describe('a game to one point', () => {
  test.use({ settings: { rules: { pointsToWin: 1 } } });

  test('calls nobody else “you” from another seat, and reopens from its player’s once saved', async ({ page }) => {
    await page.goto('./#/play?seed=coach');
    await playToEnd(page);
    await page.getByRole('link', { name: /Review/ }).click();
    await page.getByRole('radio').first().check();
    await complete(page);
    expect((await page.getByRole('main').innerText()).match(/.*\byour?\b.*/gi)).toEqual(['South (you)']);
    await page.getByRole('radio', { name: /^South/ }).check();
    await reopen(page, await saved(page, () => button(page, /^Save/).click()));
    await expect(page.getByRole('radio', { name: /^South/ })).toBeChecked();
  });
});

test('an address with no game behind it says so', async ({ page }) => {
  await page.goto('./#/review/nothing');
  await expect(page.getByText(/not in this browser’s history/)).toBeVisible();
  await page.goto('./#/review/file');
  await expect(page.getByText('No game file is open in this tab.')).toBeVisible();
});
