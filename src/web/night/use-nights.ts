import { useEffect, useState } from 'preact/hooks';
import { type KeptNight, nights, openNights } from '../data/nights.ts';

/** Newest first, and undefined until they have been read. */
export function useNights(): readonly KeptNight[] | undefined {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => void openNights().then(() => setOpen(true)), []);
  return isOpen ? [...nights.value.values()].sort((one, other) => other.createdAt - one.createdAt) : undefined;
}
