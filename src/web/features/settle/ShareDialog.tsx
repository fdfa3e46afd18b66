import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Verdict } from '../../../coach/verdict.ts';
import { messagesOf } from '../../../text/messages.ts';
import { download } from '../../platform/download.ts';
import { linkTo } from '../../platform/router.ts';
import { canShare, canShareFile, copyFrom, share } from '../../platform/share.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { notify } from '../../ui/Notices.tsx';
import { addressOf } from './address.ts';
import type { Draft } from './draft.ts';
import type { Line } from './line.ts';
import { drawPicture } from './picture.ts';

const t = messagesOf('settle');

interface ShareProps {
  readonly draft: Draft;
  readonly line: Line;
  readonly verdict: Verdict | null;
  onClose(): void;
}

/** The file is made before it is asked for, as Safari shares only in direct answer to a tap. */
function Picture({
  draft,
  line,
  verdict,
  link,
}: Omit<ShareProps, 'onClose'> & { verdict: Verdict; link: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File>();
  useEffect(() => {
    if (!canvas.current) return;
    drawPicture(canvas.current, draft, line.position, verdict).then(
      (png) => setFile(new File([png], 'settle-it.png', { type: png.type })),
      () => notify('picture', t('pictureFailed'), { problem: true }),
    );
  }, [verdict.progress === 1]);
  return (
    <>
      <div class="button-grid">
        {file && canShareFile(file) && (
          <button type="button" class="button" onClick={() => share({ files: [file], text: link })}>
            {t('sharePicture')}
          </button>
        )}
        <button type="button" class="button" disabled={!file} onClick={() => file && download(file.name, [file])}>
          {t('savePicture')}
        </button>
      </div>
      <canvas ref={canvas} class="settle-picture" role="img" aria-label={t('picture')} />
    </>
  );
}

export function ShareDialog({ draft, line, verdict, onClose }: ShareProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const link = linkTo(addressOf(draft, line));
  return (
    <Dialog title={t('share')} onClose={onClose}>
      <p>{t('shareHelp')}</p>
      <input ref={field} class="input" readOnly aria-label={t('link')} value={link} />
      <div class="button-grid">
        {canShare && (
          <button type="button" class="button" onClick={() => share({ url: link })}>
            {t('shareLink')}
          </button>
        )}
        <button type="button" class="button" aria-live="polite" onClick={() => copyFrom(field.current).then(setCopied)}>
          {t(isCopied ? 'copied' : 'copy')}
        </button>
      </div>
      {verdict && <Picture draft={draft} line={line} verdict={verdict} link={link} />}
    </Dialog>
  );
}
