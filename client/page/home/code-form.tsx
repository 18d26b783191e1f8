import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_LENGTH, codeIn } from '../../../shared/room/code.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { homeWords as words } from '../../../shared/words/en/home.js';
import { goTo, roomPath } from '../links.js';

/** Takes a room's code, or its whole link, private or not. */
export function CodeForm(): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const code = codeIn(typed);
    const response = code && (await fetch(`api/rooms/${code}`).catch(() => null));
    if (!code) setProblem(words.code.malformed({ length: CODE_LENGTH }));
    else if (!response) setProblem(frameWords.trouble.unreachable);
    else if (response.status === 404) setProblem(words.code.unknown({ code }));
    else goTo(roomPath(code) + (/#pass=[\w-]+/.exec(typed)?.[0] ?? ''));
  };
  return (
    <form class="code-form" onSubmit={onSubmit}>
      <div class="joined">
        <input
          aria-label={words.code.label}
          placeholder={words.code.label}
          value={typed}
          autoComplete="off"
          autoCapitalize="characters"
          spellcheck={false}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setProblem('');
          }}
        />
        <button type="submit">{words.code.join}</button>
      </div>
      <p class="warning" role="alert">
        {problem}
      </p>
    </form>
  );
}
