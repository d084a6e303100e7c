import { ActionForm, Submit } from '@/app/_components/action-form';
import { CheckField, TextField } from '@/app/_components/fields';
import { PageHeader } from '@/app/_components/page-header';
import { Pager } from '@/app/_components/pager';
import { PlayerPicker } from '@/app/_components/player-picker';
import { fullName, showShortDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { listPlayedEvents } from '@/lib/services/merges/move-results';
import { moveResultsAction } from '../../actions';
import { personPageHandler } from '../open-person';

export const metadata = { title: 'Move results' };

export default personPageHandler(async ({ ctx, person, back, query }) => {
  const { events, page, more } = await listPlayedEvents(ctx, { personId: person.id, page: query.page });
  return (
    <>
      <PageHeader
        title="Move results"
        lead="Each event gets a correction, which enters the next list. Published lists stay as they are."
        back={back}
      />
      {events.length === 0 ? (
        <Empty title="No results to move">This player is in no finalized event.</Empty>
      ) : (
        <ActionForm action={moveResultsAction} values={{ personId: person.id }}>
          <div className="stack">
            <fieldset className="field">
              <legend>Which events were not {fullName(person)}’s?</legend>
              {events.map(({ eventId, name, date, club, partners, givenAs, beingCorrected }) => (
                <CheckField
                  key={eventId}
                  name="eventIds"
                  value={eventId}
                  disabled={beingCorrected}
                  label={`${showShortDay(date)}: ${name}`}
                  hint={[
                    club,
                    partners && `with ${partners}`,
                    givenAs && `in the file as ${givenAs}`,
                    beingCorrected && 'the club is correcting it now',
                  ]
                    .filter(Boolean)
                    .join(', ')}
                />
              ))}
            </fieldset>
            <div className="card stack narrow">
              <PlayerPicker name="toId" label="Who really played?" />
              <CheckField name="nobody" label="Nobody knows" hint="The seat becomes an unknown player’s." />
              <TextField name="reason" label="Reason" hint="The club sees it in the event’s history." />
              <Submit>Move the results</Submit>
            </div>
          </div>
        </ActionForm>
      )}
      <Pager page={page} more={more} href={(page) => `${back.href}/results?page=${page}`} />
    </>
  );
});
