import type { ReactElement } from 'react';
import { Link } from '@/app/_components/link';
import { capitalized, showShortDay } from '@/lib/core/display';
import { Section } from '@/lib/reports/section';
import { type Columns, Table } from '@/lib/reports/table';
import type { listWaitingRecords } from '@/lib/services/hand-records/waiting';
import type { ResultOf } from '@/lib/services/service';

type Records = ResultOf<typeof listWaitingRecords>;

const TITLE = 'Hand records waiting for their results';

export function WaitingRecords(props: { records: Records; slug: string; most?: number }): ReactElement | null {
  const { records, slug, most = records.length } = props;
  if (records.length === 0) return null;
  const columns: Columns<Records[number]> = [
    {
      heading: 'File',
      rowHeader: true,
      cell: ({ recordId, fileName }) => <Link href={`/club/${slug}/deals/${recordId}`}>{fileName}</Link>,
    },
    { heading: 'Date', cell: ({ date }) => (date ? showShortDay(date) : 'Not known') },
    { heading: 'Deals', cell: ({ boards }) => capitalized(boards) },
  ];
  return (
    <Section title={TITLE} look="tight">
      <Table label={TITLE} rows={records.slice(0, most)} columns={columns} />
      {records.length > most && <Link href={`/club/${slug}/deals`}>All hand records that are waiting</Link>}
    </Section>
  );
}
