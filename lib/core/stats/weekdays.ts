import { showList } from '../display';

const NAMES = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** Monday first. As elsewhere, 0 is Sunday. */
export const WEEK = [1, 2, 3, 4, 5, 6, 0] as const;

export function weekdayName(weekday: number): string {
  return NAMES[weekday] ?? '';
}

/** Monday, Friday and Sunday */
export function showWeekdays(weekdays: readonly number[]): string {
  const names = WEEK.filter((day) => weekdays.includes(day)).map(weekdayName);
  return names.length === WEEK.length ? 'Any day' : showList(names);
}
