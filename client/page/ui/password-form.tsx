import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface PasswordFormProps {
  label: string;
  button: string;
  onSubmit(password: string): void;
}

export function PasswordForm({ label, button, onSubmit }: PasswordFormProps): VNode {
  const [typed, setTyped] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit(typed);
  };
  return (
    <form class="joined" onSubmit={submit}>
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
    </form>
  );
}
