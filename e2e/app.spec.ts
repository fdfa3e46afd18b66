import { button, cardsAtTurn, doubleTap, expect, expectAccessible, heading, move, PHONE, test } from './fixtures.ts';

const link = (page, name) => page.getByRole('link', { name });

test('one click deals, and Back, Forward and deep links do what they should @main', async ({ page }) => {
  await page.goto('./');
  await expect(link(page, /New to Euchre/)).toBeVisible();
  await button(page, 'Play').click();
  const cards = await cardsAtTurn(page);
  await page.goBack();
  await expect(button(page, 'Continue')).toBeVisible();
  await expect(heading(page, 'Right Bower')).toBeFocused();
  await expect(link(page, /New to Euchre/)).toBeVisible();
  await page.goForward();
  expect(await cardsAtTurn(page)).toEqual(cards);

  await page.goto('about:blank');
  await page.goto('./#/help');
  await expect(page).toHaveTitle('How to play · Right Bower');
  await button(page, 'Back').click();
  await expect(button(page, 'Play')).toBeVisible();
});

test('Back closes a dialog, and only then leaves the table', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Play').click();
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  // The driver's own goBack would wait for a navigation that never comes.
  const devtools = await page.context().newCDPSession(page);
  const { entries, currentIndex } = await devtools.send('Page.getNavigationHistory');
  const back = () => devtools.send('Page.navigateToHistoryEntry', { entryId: entries[currentIndex - 1].id });
  await back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'Menu')).toBeFocused();
  // The browser may still be giving up the first.
  await expect(async () => {
    await back();
    await expect(button(page, 'Continue')).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });
});

test.describe('at the usual pace', () => {
  test.use({ ...PHONE, settings: { pace: 'normal' } });

  test('the second half of a double tap does nothing on the next screen', async ({ page }) => {
    await page.goto('./');
    await page.evaluate(() => {
      window.clicked = [];
      document.addEventListener('click', ({ target }) => window.clicked.push(target.textContent));
    });
    await doubleTap(page, page.getByText('Change'), () => heading(page, 'New game').waitFor());
    expect(await page.evaluate(() => window.clicked)).toEqual(['Change players or rules']);
  });

  test('Enter held on Menu leaves it open', async ({ page }) => {
    await page.goto('./#/play');
    await cardsAtTurn(page);
    await button(page, 'Menu').focus();
    await page.keyboard.down('Enter');
    await expect(button(page, 'Close')).toBeFocused();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await button(page, 'Settings').click();
    await expect(heading(page, 'Settings')).toBeVisible();
  });
});

test('a bad link says what is wrong with it', async ({ page }) => {
  for (const [path, problem] of [
    ['constructor', 'There is no such page'],
    ['%E0%A4%A', 'There is no such page'],
    ['play?rules={"<b>bold</b>":true}', 'unknown rule "<b>bold</b>"'],
    ['play?rules={"joker":true,"noTrump":true}', 'joker and noTrump cannot be chosen together'],
    ['play?rules={', 'Its rules cannot be read'],
    [`play?seed=${'x'.repeat(201)}`, 'longer than 200 characters'],
  ]) {
    await page.goto(`./#/${path}`);
    await expect(page.getByText(problem)).toBeVisible();
  }
});

test('a shared link deals the same cards by the same rules', async ({ page }) => {
  await page.goto('./#/play?rules={"joker":true}');
  const cards = await cardsAtTurn(page);
  await button(page, 'Menu').click();
  await button(page, 'Share the deals').click();
  const shared = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto('./#/play?seed=another');
  await button(page, 'Start a new game').click();
  await cardsAtTurn(page);
  await page.goto(shared);
  await button(page, 'Start a new game').click();
  await expect.poll(() => cardsAtTurn(page)).toEqual(cards);
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toContainText('A joker is added');
});

test('house rules are remembered, cannot conflict, and never change a game in progress', async ({ page }) => {
  await page.goto('./');
  await link(page, /Change/).click();
  await page.getByRole('radio', { name: 'British' }).check();
  const noTrump = page.getByRole('checkbox', { name: 'No trump' });
  await expect(noTrump).toBeDisabled();
  await expect(noTrump).toHaveAccessibleDescription(/Not with the joker/);
  await expect(page.getByRole('combobox', { name: 'Fixed number of hands' })).toBeDisabled();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'British' })).toBeChecked();
  await button(page, 'Deal the cards').click();
  await move(page);

  await page.goto('./#/new');
  await page.getByRole('radio', { name: 'Tournament' }).check();
  await page.getByRole('combobox', { name: 'Fixed number of hands' }).selectOption('8');
  await expect(page.getByRole('combobox', { name: 'Points to win' })).toBeDisabled();
  await page.goto('./#/help');
  await expect(page.getByText('ahead after 8 deals wins')).toBeVisible();
  await expect(page.getByText('The dealer, who speaks last, must call')).toBeVisible();

  await page.goto('./#/play');
  await button(page, 'Menu').click();
  await expect(heading(page, 'Rules in force: British')).toBeVisible();
  await button(page, 'How to play').click();
  await expect(page.getByText('The deck has 25 cards')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'Menu')).toBeFocused();
});

test('a setting takes effect at once in every tab, and is remembered', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('./');
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Wine' }).check();
  await expect(other.locator('html')).toHaveAttribute('data-felt', 'wine');
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Wine' })).toBeChecked();
});

test('a screen that cannot be fetched says so', async ({ page }) => {
  await page.goto('./#/settings');
  await page.route('**/CreditsScreen*', (request) => request.abort());
  await link(page, 'Credits').click();
  await expect(heading(page, 'This page could not be shown')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(heading(page, 'Credits')).toBeVisible();
});

test.describe('on the smallest phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, settings: { rules: { joker: true } } });

  /** Text under 16 px, targets under 44 px, and whatever runs off the screen or out of its button. */
  function faultsOf(within) {
    const shown = [...within.querySelectorAll(':not(svg *, .visually-hidden, option)')].filter((element) =>
      element.checkVisibility(),
    );
    const isTarget = (element) => element.matches('a, button, label:has(input, select)');
    const tests = {
      'small text': (element) => element.textContent && Number.parseFloat(getComputedStyle(element).fontSize) < 16,
      'small target': (element) => isTarget(element) && Math.min(element.offsetWidth, element.offsetHeight) < 44,
      'too wide': (element) => element.getBoundingClientRect().right > 320,
      spills: (element) =>
        element.matches('.button, p, dt, dd, h1, h2') && element.scrollWidth > element.clientWidth + 4,
    };
    return Object.entries(tests).flatMap(([fault, isSo]) =>
      shown.filter(isSo).map(({ outerHTML }) => `${fault}: ${outerHTML.slice(0, 120)}`),
    );
  }

  /** Shows each screen in turn, with a saved game, a history and a daily result in it. */
  async function* screens(page) {
    await page.clock.setSystemTime(new Date('2026-12-20T12:00'));
    await page.goto('./#/history');
    await page.locator('input[type="file"]').setInputFiles('src/web/data/samples/export-1.jsonl');
    await page.locator('.history-imported .button').click();
    for (const [path, landmark] of [
      ['history', '.history-game'],
      ['', '.home-score'],
      ['new', '.bot-pairs'],
      ['ladder', '.ladder-done'],
      ['settings', '.settings-sample'],
      ['help', '.help-trumps'],
      ['credits', '[href$="licences.txt"]'],
      ['open', '.open-drop'],
      ['daily', '.daily-hands'],
      ['friends', '.one-field'],
    ]) {
      await page.goto(`./#/${path}`);
      await page.locator(landmark).first().waitFor();
      yield path;
    }
    await page.getByRole('textbox').first().fill('Marguerite-Anne Lavallée');
    await page.keyboard.press('Enter');
    await page.locator('.seats').waitFor();
    yield 'lobby';
  }

  test('every screen and dialog is accessible', async ({ page }) => {
    for await (const _ of screens(page)) await expectAccessible(page);
    await page.goto('./#/play');
    await button(page, 'Menu').click();
    await expectAccessible(page);
    expect(await page.getByRole('dialog').evaluate(faultsOf)).toEqual([]);
  });

  for (const language of ['en', 'fr', 'zh-Hant']) {
    test.describe(language, () => {
      test.use({ settings: { language } });

      test('every screen is large enough and fits, with text at its usual size and at twice that', async ({ page }) => {
        for await (const screen of screens(page)) {
          for (const size of ['200%', '100%']) {
            await page.evaluate((fontSize) => document.documentElement.style.setProperty('font-size', fontSize), size);
            expect.soft(await page.getByRole('main').evaluate(faultsOf), `${screen} at ${size}`).toEqual([]);
          }
        }
      });
    });
  }
});

test('a notice shows above a dialog, where it can be dismissed', async ({ page }) => {
  await page.route('**/HowToPlay*', (request) => request.abort());
  await page.goto('./#/play');
  await button(page, 'Menu').click();
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('could not be loaded');
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.getByRole('dialog')).toBeVisible();
});
