import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, testServer } from './testing/servers.ts';

test('the page is checked at each visit, under a policy that allows nothing inline or from elsewhere', async () => {
  const { headers, status } = await fetch((await testServer()).local);
  expect([status, headers.get('cache-control')]).toEqual([200, 'no-cache']);
  expect(headers.get('content-security-policy')).toContain("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';");
  expect(headers.get('content-security-policy')).not.toMatch(/'unsafe|\*|upgrade/);
});

test('hashed files are compressed and kept for good, and a missing one is not', async () => {
  const { local } = await testServer();
  const response = await fetch(`${local}assets/app-1a2b.js`, { headers: { 'accept-encoding': 'gzip' } });
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(await response.text()).toContain('euchre');
  const missing = await fetch(`${local}assets/gone.js`);
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, null]);
});

test('the site is served while the database cannot be opened, and online play starts once it can', async () => {
  const folder = join(scratchFolder(), 'data');
  writeFileSync(folder, 'a file in the way');
  const server = await testServer({ database: { folder } });
  const health = async () => (await fetch(`${server.local}healthz`)).status;
  expect(server.trouble.message).toContain('EEXIST');
  expect([(await fetch(server.local)).status, await health()]).toEqual([200, 503]);
  rmSync(folder);
  await expect.poll(health, { timeout: 60_000 }).toBe(200);
  expect((await server.party(1)).code).toMatch(/^\d{8}$/);
});

test('a missing site and a bad proxy address are named', async () => {
  await expect(testServer({ site: scratchFolder() })).rejects.toThrow('there is no built site in');
  await expect(testServer({ trustProxy: ['nginx'] })).rejects.toThrow('--trust-proxy: invalid IP address: nginx');
});
