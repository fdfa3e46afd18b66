import { button, expect, expectAccessible, heading } from './fixtures.ts';
import { enterScore, NAMES, namesAt, startNight, startRound, tab, tile } from './night.ts';
import { guestIn, ownServer, test } from './online-fixtures.ts';

/** Returns the link. */
async function letPhonesJoin(page) {
  await page.getByRole('link', { name: 'Phones' }).click();
  await button(page, 'Let phones join').click();
  const link = await page.getByRole('textbox', { name: 'Link to this night' }).inputValue();
  await button(page, 'Close').click();
  return link;
}

async function sendScore(phone, one, other) {
  const points = phone.getByRole('textbox', { name: /^Points for/ });
  await points.first().fill(String(one));
  await points.last().fill(String(other));
  await button(phone, `Send the score, ${one}–${other}`).click();
}

test('a phone shows each seat and sends its score, and the organiser has the last word', async ({ page, browser }) => {
  await startNight(page, NAMES.slice(0, 8), 3);
  const [you, partner] = await namesAt(page, 2);
  const phone = await guestIn(browser);
  await phone.goto(await letPhonesJoin(page));
  await button(phone, you).click();
  await phone.reload();
  await expect(phone.getByRole('status').getByText(`Table 2, with ${partner}`)).toBeVisible();
  await expect(phone.getByRole('textbox', { name: `Points for You & ${partner}`, exact: true })).toBeVisible();
  await expectAccessible(phone);

  await sendScore(phone, 90, 4);
  await button(phone, 'Keep 90–4 anyway').click();
  await expect(tile(page, 2)).toContainText('Check this score');
  await button(phone, 'Correct it').click();
  await sendScore(phone, 9, 4);
  await expect(tile(page, 2)).toHaveText(/9.*4.*Sent by the table/);
  await enterScore(page, 2, 8, 4);
  await expect(phone.getByText('so only they can change it')).toBeVisible();
  await expect(button(phone, 'Correct it')).toHaveCount(0);

  await enterScore(page, 1, 6, 6);
  const [, table, next] = /Table (\d), with (.+)/.exec(await phone.getByText('Next, in round 2').textContent());
  await startRound(page, 2);
  await expect(tile(page, table)).toContainText(new RegExp(`${you} & ${next}|${next} & ${you}`));
  await expect(heading(phone, `How did table ${table} finish?`)).toBeVisible();

  await button(page, 'Start round 3').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Start round 3' }).click();
  await button(phone, 'Send it now').click();
  await sendScore(phone.getByRole('dialog'), 5, 5);
  await tab(page, 'Standings');
  await expect(page.getByRole('row', { name: new RegExp(`${you} 8 5 `) })).toBeVisible();
  await phone.context().close();
});

test('when the server is lost, the organiser carries on with every score', async ({ page, browser }) => {
  const server = await ownServer({});
  const organiser = await browser.newPage({ baseURL: server.local, locale: 'en-US' });
  await startNight(organiser, NAMES.slice(0, 4), 2);
  const [you] = await namesAt(organiser, 1);
  await page.goto(await letPhonesJoin(organiser));
  await button(page, you).click();
  await sendScore(page, 9, 4);
  await expect(tile(organiser, 1)).toContainText('Sent by the table');
  await server.close();

  await organiser.getByRole('link', { name: 'Carry on without phones' }).click();
  await button(organiser, 'Carry on without phones').click();
  await expect(tile(organiser, 1)).toHaveText(/9.*4/);
  await startRound(organiser, 2);
  await organiser.close();
});
