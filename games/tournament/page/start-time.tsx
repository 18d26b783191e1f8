import { minutesAndSeconds } from 'duelhall/kit';
import { IS_PROJECTOR, reporting, roomPath, saveFile, useTicking } from 'duelhall/view';
import type { VNode } from 'preact';
import { organiserWords as words } from '../words/en/organiser.js';
import type { Tournament } from './wording.js';

const HOUR_S = 3600;
const DAY_S = 24 * HOUR_S;

/** The language of the page, in the reader's region if their browser names one, for a 12 or 24-hour clock. */
function locale(): string {
  const { lang } = document.documentElement;
  return navigator.languages.find((each) => each.startsWith(lang)) ?? lang;
}

function countdown(seconds: number): string {
  if (seconds < HOUR_S) return minutesAndSeconds(seconds);
  const amount = (unit: string, count: number): string =>
    Math.floor(count).toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'short' });
  return seconds < DAY_S
    ? `${amount('hour', seconds / HOUR_S)} ${amount('minute', (seconds % HOUR_S) / 60)}`
    : `${amount('day', seconds / DAY_S)} ${amount('hour', (seconds % DAY_S) / HOUR_S)}`;
}

async function saveCalendar(
  { code, state: { play } }: Tournament,
  start: number,
  minutes: number,
): Promise<void> {
  const { calendarFile } = await import('./calendar.js');
  const link = new URL(roomPath(code), location.href).href;
  saveFile(`${code}.ics`, calendarFile({ title: play.eventTitle ?? words.untitled, link, start, minutes }));
}

/** When a tournament starts by itself, in the reader's own zone. */
export function StartTime({
  room,
  startsAt,
  minutes,
}: {
  room: Tournament;
  startsAt: number;
  minutes: number;
}): VNode {
  useTicking(500);
  const seconds = Math.ceil((startsAt - room.now()) / 1000);
  if (seconds <= 0) return <p class="start-time">{words.overdue}</p>;
  const when = new Date(startsAt).toLocaleString(locale(), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
  return (
    <p class="start-time">
      <time dateTime={new Date(startsAt).toISOString()}>{when}</time>
      <b role="timer">{words.startsIn({ time: countdown(seconds) })}</b>
      {!IS_PROJECTOR && (
        <button type="button" class="small" onClick={() => reporting(saveCalendar(room, startsAt, minutes))}>
          {words.calendar}
        </button>
      )}
    </p>
  );
}
