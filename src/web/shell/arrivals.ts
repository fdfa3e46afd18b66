/** Game files that come unasked: dropped on any screen, or opened with the installed app. The reader loads only then. */

import { withMessages } from '../platform/language.ts';
import { fetchHandedFile } from './windows-app.ts';

interface LaunchQueue {
  setConsumer(consumer: (launch: { readonly files: readonly FileSystemFileHandle[] }) => void): void;
}

async function open(file: File | undefined): Promise<void> {
  if (!file) return;
  const { openGame } = await withMessages(import('../features/open/open.ts'));
  await openGame(file);
}

export function welcomeFiles(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void open(file);
  });
  void fetchHandedFile().then(open);
  const { launchQueue } = window as { launchQueue?: LaunchQueue };
  launchQueue?.setConsumer(({ files }) => void files[0]?.getFile().then(open));
}
