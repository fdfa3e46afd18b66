import type { JSX } from 'preact';
import { messagesOf } from '../../../text/messages.ts';
import { Page } from '../../ui/Page.tsx';

const t = messagesOf('puzzles');

export function PuzzlesScreen(): JSX.Element {
  return <Page title={t('title')}>{null}</Page>;
}
