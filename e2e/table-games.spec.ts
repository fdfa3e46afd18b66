/** The table for two, for three, and with a longer deck. */
import { button, choices, expect, expectAccessible, gameOver, PHONE, playWith, test } from './fixtures.ts';
import { OTHER_SCENES, openScene } from './table-scenes.ts';

test.use(PHONE);

for (const [rules, names] of [
  [{ players: 2, deckSize: 32 }, ['You', 'Walt']],
  [{ players: 3, deckSize: 28 }, ['You', 'Walt', 'Gloria']],
])
  test.describe(`with ${rules.players} players`, () => {
    test.use({ settings: { rules: { ...rules, pointsToWin: 2 }, opponents: 'medium' } });

    test('a whole game ends with a column for each, and the whole deck can be seen', async ({ page }) => {
      await page.goto('./#/play?seed=few');
      await playWith(page, (x, y) => page.touchscreen.tap(x, y));
      await expect(page.getByRole('columnheader')).toHaveText(['Hand', 'Result', ...names]);
      const cells = await page.getByRole('row').last().getByRole('cell').allTextContents();
      const [own, ...others] = cells.slice(1).map(Number);
      await expect(gameOver(page)).toHaveText(own > Math.max(...others) ? /^You won/ : /^You lost/);
      await button(page, 'Show hand 1').tap();
      await expect(page.getByRole('dialog').locator('.recall-card')).toHaveCount(rules.deckSize);
    });
  });

test('in cutthroat the sides are marked, and a game goes on while its leaders are level', async ({ page }) => {
  await openScene(page, OTHER_SCENES.levelOfThree);
  await expect(page.locator('.maker')).toHaveText(['With you', 'Maker', 'Defender']);
  await expect(page.locator('.piles p')).toHaveText(['Our tricks: 5', 'Gloria’s tricks: 0']);
  await expect(page.locator('.score')).toHaveText(['You 2', 'Walt 2', 'Gloria 0']);
  await expect(page.locator('.prompt')).toContainText('The leaders are level, so the game goes on.');
  await expect(choices(page)).toHaveText(['Next hand']);
  await expectAccessible(page);
});

test('a tie is a loss for a player who does not share it', async ({ page }) => {
  await openScene(page, OTHER_SCENES.tiedOfThree);
  await expect(gameOver(page)).toHaveText('You tied');
  await openScene(page, OTHER_SCENES.lastOfThree);
  await expect(gameOver(page)).toHaveText('You lost');
});
