import { redirect } from 'next/navigation';
import { ActionForm } from '@/app/_components/action-form';
import { SelectField } from '@/app/_components/fields';
import { Note } from '@/app/_components/notice';
import { ReportBar } from '@/app/_components/report-links';
import { clubPageHandler } from '@/app/_server/page-handler';
import { withQuery } from '@/app/_server/query';
import { showFigure } from '@/lib/core/display';
import { DIRECTIONS } from '@/lib/core/results';
import { DIRECTION_NAMES } from '@/lib/core/session/labels';
import { mostSections } from '@/lib/core/tools/seating';
import { Facts } from '@/lib/reports/labelled-values';
import { Section } from '@/lib/reports/section';
import { SeatingReport } from '@/lib/reports/tools/seating-report';
import { viewSeating } from '@/lib/services/seating/seating';
import { seat } from '../actions';

export const metadata = { title: 'Where to sit' };

export default clubPageHandler('runEvents', async ({ ctx, club, query: { sections, phantom } }) => {
  const plan = await viewSeating(ctx, { clubId: club.id, sections, phantom });
  const seeding = `/club/${club.slug}/tools/seeding`;
  if (plan.pairs < 2) redirect(seeding);
  const counts = Array.from({ length: mostSections(plan.pairs) }, (_, index) => String(index + 1));
  const halfTable = plan.pairs % 2 === 1;
  const averages = plan.sections.map(({ name, averages }) => [
    `Section ${name}`,
    DIRECTIONS.map((each) => `${DIRECTION_NAMES[each]} ${showFigure(averages[each], 1)}`).join(', '),
  ]);
  return (
    <>
      <ReportBar
        back={seeding}
        label="Change the pairs"
        pdf={withQuery(`${seeding}/seating/pdf`, { sections, phantom })}
      />
      {plan.displaced.length > 0 && (
        <div className="no-print">
          <Note tone="warning" title="There are too few North-South seats">
            These pairs sit East-West: {plan.displaced.map(({ names }) => names.join(' & ')).join('; ')}.
          </Note>
        </div>
      )}
      <SeatingReport plan={plan} />
      <Section title="Average ratings" look="card no-print">
        <Facts values={Object.fromEntries(averages)} />
        <p>A late pair takes a spare seat, and nobody else moves. Seating again may move everybody.</p>
        <ActionForm
          action={seat}
          values={{ clubId: club.id, slug: club.slug }}
          submit="Seat again"
          look=""
          className="cluster bottom"
        >
          <SelectField
            name="sections"
            label="Sections"
            className="tiny"
            options={counts.map((count) => ({ value: count, label: count }))}
            defaultValue={String(plan.sections.length)}
          />
          {halfTable && (
            <SelectField
              name="phantom"
              label="Missing pair"
              className="short"
              options={DIRECTIONS.map((value) => ({ value, label: DIRECTION_NAMES[value] }))}
              defaultValue={plan.phantom}
            />
          )}
        </ActionForm>
      </Section>
    </>
  );
});
