import { render } from 'preact';
import { safetyWords } from '../../../shared/words/en/safety.js';
import { Dialog } from '../ui/dialog.js';
import { PasswordForm } from '../ui/password-form.js';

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
