import { PageHeader } from '@/app/_components/page-header';
import { LARGE_EVENT } from '@/lib/core/long-lists';
import { Empty } from '@/lib/reports/empty';
import { viewClubScheme } from '@/lib/services/settings/masterpoints';
import { SessionEditor } from '../../_editor/session-editor';
import { coloursToType, nextSession, typedSession } from '../../_editor/typed-session';
import { chosenSession, EDITABLE, eventPageHandler } from '../../_parts/open-event';
import { sessionPath } from '../../_parts/paths';

export const metadata = { title: 'Edit the session' };

export default eventPageHandler(EDITABLE, async ({ ctx, club, event, values, query, federation }) => {
  const scheme = await viewClubScheme(ctx, { clubId: club.id });
  const { session: asked } = query;
  const adding = asked === 'new';
  const session = chosenSession(event, adding ? String(event.sessions.length) : asked);
  if (session.entries.length > LARGE_EVENT) {
    return (
      <>
        <PageHeader
          back={{ href: sessionPath(club.slug, event.id, session.number), label: event.name }}
          title="Edit the session"
        />
        <Empty title="This session is too large to edit as a whole">
          Go back, find the entry by name and press Change beside it. For many changes, send a corrected file.
        </Empty>
      </>
    );
  }
  const typed = typedSession(event.name, session, event.players, scheme.colours);
  const target = { ...values, kind: event.kind, version: event.version };
  return (
    <>
      <PageHeader
        back={{ href: sessionPath(club.slug, event.id, session.number), label: event.name }}
        title={adding ? `Type in session ${session.number + 1}` : 'Edit the session'}
        lead={adding && "Last session's players are filled in. Change any who differ."}
      />
      <SessionEditor
        target={adding ? target : { ...target, session: session.number }}
        start={adding ? nextSession(typed, federation.today) : typed}
        colours={coloursToType(scheme, [session])}
      />
    </>
  );
});
