import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { safetyWords } from '../../../shared/words/en/safety.js';
import { Dialog } from './dialog.js';
import { Form } from './fields.js';

interface PasswordFormProps {
  label: string;
  button: string;
  onSubmit(password: string): void;
}

export function PasswordForm({ label, button, onSubmit }: PasswordFormProps): VNode {
  const [typed, setTyped] = useState('');
  return (
    <Form class="joined" onSubmit={() => onSubmit(typed)}>
      <input
        type="password"
        autocomplete="current-password"
        aria-label={label}
        placeholder={label}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="primary" disabled={typed === ''}>
        {button}
      </button>
    </Form>
  );
}

const words = safetyWords.password;

/** Opens over whatever asked for a room, so that its choices are kept. Null if the person gives up. */
export function askHostPassword(wasWrong: boolean): Promise<string | null> {
  const place = document.body.appendChild(document.createElement('div'));
  return new Promise((resolve) => {
    const answer = (password: string | null): void => {
      render(null, place);
      place.remove();
      resolve(password);
    };
    render(
      <Dialog title={words.title} onClose={() => answer(null)}>
        <p>{words.lead}</p>
        {wasWrong && (
          <p class="notice" role="alert">
            {words.wrong}
          </p>
        )}
        <PasswordForm label={words.label} button={words.go} onSubmit={answer} />
      </Dialog>,
      place,
    );
  });
}
