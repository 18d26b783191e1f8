import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_LENGTH, codeIn } from '../../../shared/room/code.js';
import { goTo, roomPath } from '../links.js';

/** Takes a room's code, or its whole link, private or not. */
export function CodeForm(): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const code = codeIn(typed);
    const response = code && (await fetch(`api/rooms/${code}`).catch(() => null));
    if (!code) setProblem(`A room code is ${CODE_LENGTH} letters and digits.`);
    else if (!response) setProblem("The server can't be reached. Try again.");
    else if (response.status === 404) setProblem(`There is no room ${code}. Check the code with your host.`);
    else goTo(roomPath(code) + (/#pass=[\w-]+/.exec(typed)?.[0] ?? ''));
  };
  return (
    <form class="code-form" onSubmit={onSubmit}>
      <div class="joined">
        <input
          aria-label="Room code"
          placeholder="Room code"
          value={typed}
          autoComplete="off"
          autoCapitalize="characters"
          spellcheck={false}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setProblem('');
          }}
        />
        <button type="submit">Join</button>
      </div>
      <p class="warning" role="alert">
        {problem}
      </p>
    </form>
  );
}
