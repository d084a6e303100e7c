import { utc } from '@date-fns/utc';
import { addDays as addDaysTo } from 'date-fns/addDays';
import { addMonths as addMonthsTo } from 'date-fns/addMonths';
import { millisecondsInDay } from 'date-fns/constants';
import { formatISO } from 'date-fns/formatISO';
import { isValid } from 'date-fns/isValid';
import { lastDayOfMonth } from 'date-fns/lastDayOfMonth';
import { parseISO } from 'date-fns/parseISO';
import { attempt } from 'es-toolkit';
import { memoize } from 'es-toolkit/function';

/** Days are ISO strings (`2026-03-02`) and months their first seven characters, so neither has a time zone. */

/** Without this, date-fns would count in the machine's own time zone. */
const IN_UTC = { in: utc };

/** The day that it is in UTC. */
export function dayOf(date: Date | number): string {
  return formatISO(date, { ...IN_UTC, representation: 'date' });
}

/** Whether a text is an ISO day that is on the calendar, which 30 February is not. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && isValid(parseISO(text, IN_UTC));
}

/** Days since 1970, which is how the rating keeps dates in its arrays. */
export function dayNumber(day: string): number {
  const time = Date.parse(`${day}T00:00:00Z`);
  if (Number.isNaN(time)) throw new RangeError(`"${day}" is not an ISO date.`);
  return time / millisecondsInDay;
}

/** The reverse of `dayNumber`. */
export function isoDate(number: number): string {
  return dayOf(number * millisecondsInDay);
}

export function addDays(day: string, days: number): string {
  return dayOf(addDaysTo(day, days, IN_UTC));
}

export function daysBetween(from: string, to: string): number {
  return dayNumber(to) - dayNumber(from);
}

export function monthOf(day: string): string {
  return day.slice(0, 7);
}

export function addMonths(month: string, months: number): string {
  return monthOf(dayOf(addMonthsTo(`${month}-01`, months, IN_UTC)));
}

export function lastDayOf(month: string): string {
  return dayOf(lastDayOfMonth(`${month}-01`, IN_UTC));
}

/** 0 is Sunday. */
export function weekdayOf(day: string): number {
  return utc(day).getDay();
}

/** Making a formatter costs far more than using one, and every page asks for the date. */
export function formatterByZone(options: Intl.DateTimeFormatOptions): (timeZone: string) => Intl.DateTimeFormat {
  return memoize((timeZone: string) => new Intl.DateTimeFormat('en-GB', { ...options, timeZone }));
}

const dayFormatter = formatterByZone({ year: 'numeric', month: '2-digit', day: '2-digit' });

/** The day that it is at `instant` in a time zone. */
export function dayIn(timeZone: string, instant: Date): string {
  const parts = dayFormatter(timeZone)
    .formatToParts(instant)
    .filter((part) => part.type !== 'literal');
  const { year, month, day } = Object.fromEntries(parts.map((part) => [part.type, part.value]));
  return `${year}-${month}-${day}`;
}

const clockFormatter = formatterByZone({ timeStyle: 'short' });

/** What the clocks of a time zone say at `instant`, as `2026-03-02T21:45`. */
export function clockIn(timeZone: string, instant: Date): string {
  return `${dayIn(timeZone, instant)}T${clockFormatter(timeZone).format(instant)}`;
}

/** The reverse of `clockIn`. The second round allows for a change of the clocks between the first guess and the answer. */
export function instantIn(timeZone: string, clock: string): Date {
  const wanted = Date.parse(`${clock}Z`);
  const corrected = (guess: number): number => guess + wanted - Date.parse(`${clockIn(timeZone, new Date(guess))}Z`);
  return new Date(corrected(corrected(wanted)));
}

export function isTimeZone(name: string): boolean {
  const [error] = attempt(() => dayFormatter(name));
  return error === null;
}
