/** Day first, as the daily puzzles are dated. */
const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export const formatDate = (time: number): string => DATES.format(time);
