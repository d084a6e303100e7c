import type { ReactElement } from 'react';
import { ask } from '@/app/_server/ask';
import { AttendanceTables } from '@/lib/reports/club/attendance';
import { viewAttendance } from '@/lib/services/site/club-attendance';
import { ClubPage, type ClubPageProps, clubQuery, clubTitle } from '../club-page';

export const generateMetadata = clubTitle('attendance');

export default async function AttendancePage(props: ClubPageProps): Promise<ReactElement> {
  const query = await clubQuery(props);
  const attendance = await ask(viewAttendance, query);
  return (
    <ClubPage section="attendance" period={attendance} query={query}>
      <AttendanceTables {...attendance} />
    </ClubPage>
  );
}
