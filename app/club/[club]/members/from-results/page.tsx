import { ActionForm, Submit } from '@/app/_components/action-form';
import { clubPageHandler } from '@/app/_server/page-handler';
import { fullName, showCount, showShortDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Table } from '@/lib/reports/table';
import { listNonMembers } from '@/lib/services/members/from-results';
import { makeMembersAction } from '../actions';
import { MembersHeader } from '../members-header';
import styles from './from-results.module.css';

export const metadata = { title: 'Not yet members' };

export default clubPageHandler('manageClub', async ({ ctx, club }) => {
  const players = await listNonMembers(ctx, { clubId: club.id });
  return (
    <>
      <MembersHeader base={`/club/${club.slug}/members`} tab="others" />
      {players.length === 0 ? (
        <Empty title="Nobody to add">Players in your recent results who are not on your list are shown here.</Empty>
      ) : (
        <ActionForm action={makeMembersAction} values={{ clubId: club.id, slug: club.slug }}>
          <p>
            {showCount(players.length, 'player')} in your recent results {players.length === 1 ? 'is' : 'are'} not on
            your list. Those who belong to no other club are ticked. Untick any visitors.
          </p>
          <Submit>Make the ticked players members</Submit>
          <Table
            label="Not yet members"
            className={styles.players}
            rows={players}
            columns={[
              {
                heading: 'Player',
                rowHeader: true,
                cell: (player) => (
                  <label className="choice">
                    <input type="checkbox" name="personId" value={player.id} defaultChecked={!player.otherClub} />
                    <span>
                      {fullName(player)}
                      {player.otherClub && <span className="hint">Of {player.otherClub}</span>}
                    </span>
                  </label>
                ),
              },
              { heading: 'National number', figure: true, wideOnly: true, cell: (player) => player.nationalNumber },
              { heading: 'Sessions', figure: true, cell: (player) => player.sessions },
              {
                heading: 'Last played',
                figure: true,
                wideOnly: true,
                cell: (player) => showShortDay(player.lastPlayed),
              },
            ]}
          />
        </ActionForm>
      )}
    </>
  );
});
