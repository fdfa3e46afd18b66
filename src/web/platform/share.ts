/** Passing text and pictures on to other people, as far as the browser allows. */
export const canShare = 'share' in navigator;

export function canShareFile(file: File): boolean {
  return canShare && navigator.canShare?.({ files: [file] });
}

/** Opens the system's share sheet. Closing it is a rejection too, and needs no answer. */
export function share(data: ShareData): Promise<void> {
  return navigator.share(data).catch(() => {});
}

/**
 * Copies the text that an element shows, and tells whether it could. Over plain HTTP there is no clipboard to write to,
 * but a selection can still be copied, if need be by hand.
 */
export async function copyFrom(element: HTMLElement | null): Promise<boolean> {
  if (!element) return false;
  const isField = element instanceof HTMLInputElement;
  try {
    await navigator.clipboard.writeText(isField ? element.value : element.textContent);
    return true;
  } catch {
    if (isField) element.select();
    else getSelection()?.selectAllChildren(element);
    return document.execCommand('copy');
  }
}
