#!/usr/bin/env node
/** The `euchre` command. Each file beside this one exports one `command`. */
import { createRequire } from 'node:module';
import { Command } from 'commander';

const COMMANDS: Readonly<Record<string, () => Promise<{ command: Command }>>> = {
  serve: () => import('./serve.ts'),
  referee: () => import('./referee.ts'),
  bot: () => import('./bot.ts'),
  solve: () => import('./solve.ts'),
  advise: () => import('./advise.ts'),
  rotation: () => import('./rotation.ts'),
  arena: () => import('./arena.ts'),
  review: () => import('./review.ts'),
};

const { description, version } = createRequire(import.meta.url)('../../package.json');
const program = new Command('euchre').description(description).version(version);

const asked = process.argv[2] ?? '';
// A mistyped command must be reported as one, and not be handed to the default.
const hasCommand = /^[^-]/.test(asked);
// Only the command that was asked for is loaded, so that it starts at once.
for (const name of Object.hasOwn(COMMANDS, asked) ? [asked] : Object.keys(COMMANDS)) {
  program.addCommand((await COMMANDS[name]()).command, { isDefault: name === 'serve' && !hasCommand });
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`euchre: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
