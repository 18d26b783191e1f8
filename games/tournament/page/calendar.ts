import { createEvent } from 'ics';

interface Appointment {
  title: string;
  link: string;
  start: number;
  minutes: number;
}

/** The link is also the event's id, so that adding the file twice makes one entry. */
export function calendarFile({ title, link, start, minutes }: Appointment): Blob {
  const { value, error } = createEvent({
    productId: 'duelhall',
    uid: link,
    title,
    description: link,
    start,
    startInputType: 'utc',
    duration: { minutes },
  });
  if (!value) throw error;
  return new Blob([value], { type: 'text/calendar' });
}
