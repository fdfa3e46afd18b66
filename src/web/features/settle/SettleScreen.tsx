import type { JSX } from 'preact';
import { Loading } from '../../ui/lazy.tsx';

export function SettleScreen(): JSX.Element {
  return <Loading />;
}
