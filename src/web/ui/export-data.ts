import { messagesOf } from '../../text/messages.ts';
import { dateOf } from '../data/day.ts';
import { exportAll } from '../data/export-file.ts';
import { Problem } from '../data/problems.ts';
import { download } from '../platform/download.ts';
import { notify } from './Notices.tsx';

const t = messagesOf('saves');

/** Saves all of the player's data as a file, or tells them that it could not. */
export async function exportToFile(): Promise<void> {
  const lines = await exportAll();
  if (lines instanceof Problem) notify('yourData', t('storageFailed'), { problem: true });
  else download(`right-bower-${dateOf(new Date())}.jsonl`, lines);
}
