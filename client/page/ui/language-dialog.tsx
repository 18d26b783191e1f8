import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGE_COOKIE } from '../../../shared/protocol/messages.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { safetyWords } from '../../../shared/words/en/safety.js';
import { hasUnsaved } from '../storage.js';
import { Dialog } from './dialog.js';

const LANGUAGES = document.querySelector<HTMLMetaElement>('meta[name="languages"]')?.content.split(' ') ?? [];

function ownNameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}

/** Each language is a build of its own, so the change takes a reload. Drafts outlast one. */
export function LanguageDialog({ onClose }: { onClose(): void }): VNode {
  const shown = document.documentElement.lang;
  const [chosen, setChosen] = useState(shown);
  const choose = (language: string): void => {
    const { name, seconds } = LANGUAGE_COOKIE;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
    document.cookie = `${name}=${language}; Path=/; Max-Age=${seconds}; SameSite=Lax`;
    const address = new URL(location.href);
    address.searchParams.delete('lang');
    history.replaceState(history.state, '', address);
    if (language === shown) onClose();
    else if (hasUnsaved()) setChosen(language);
    else location.reload();
  };
  return (
    <Dialog title={frameWords.topBar.language} onClose={onClose}>
      <div class="languages" translate={false}>
        {LANGUAGES.map((language) => (
          <button
            key={language}
            type="button"
            lang={language}
            aria-current={language === chosen}
            onClick={() => choose(language)}
          >
            {ownNameOf(language)}
          </button>
        ))}
      </div>
      {chosen !== shown && (
        <p class="notice" role="alert">
          {safetyWords.language.unsaved}{' '}
          <button type="button" onClick={() => location.reload()}>
            {frameWords.trouble.reload}
          </button>
        </p>
      )}
    </Dialog>
  );
}
