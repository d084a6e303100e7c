import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { CheckField, TextField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { Note } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { fullName, showCount } from '@/lib/core/display';
import { Section } from '@/lib/reports/section';
import { previewErasure } from '@/lib/services/erasure/erase';
import type { Title } from '@/lib/services/erasure/titles';
import { personPageHandler } from '../open-person';
import { eraseAction } from './actions';

export const metadata = { title: 'Erase a player' };

function Titles({ titles }: { titles: Title[] }): ReactElement {
  return (
    <Section title="Rename these too?" look="card">
      <p>Each holds a part of their name. Tick those that are about this player.</p>
      <ul className="plain-list ruled">
        {titles.map(({ kind, text, suggested, likely }, index) => (
          <li key={text} className="stack tight">
            <CheckField name={`from${index}`} value={text} label={`${kind}: ${text}`} defaultChecked={likely} />
            <TextField name={`to${index}`} label="New name" defaultValue={suggested} autoComplete="off" />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export default personPageHandler(async ({ ctx, person, back }) => {
  const { titles } = await previewErasure(ctx, { personId: person.id });
  return (
    <>
      <PageHeader title={`Erase ${fullName(person)}`} back={back} />
      <Note tone="warning" title="This can’t be undone">
        If they have asked for a copy, <Link href={`${back.href}/export`}>export their data</Link> first.
      </Note>
      <div className="prose">
        <ul>
          <li>
            Their name, numbers and contact details go from their record, the results, the audit log and kept files.
          </li>
          {person.hasLogin && <li>Their login is deleted, with any roles that it has at clubs.</li>}
          <li>
            Their scores in {showCount(person.sessions, 'session')} stay under “Erased player”, so nobody else’s rating
            moves.
          </li>
          <li>A members file that still lists them will not bring them back.</li>
          <li>Backups made before now still hold their details. Restoring one here erases them again.</li>
        </ul>
      </div>
      <ActionForm action={eraseAction} values={{ personId: person.id }} className="stack narrow">
        {titles.length > 0 && <Titles titles={titles} />}
        <TextField name="surname" label="Type their surname to confirm" autoComplete="off" />
        <div className="cluster">
          <Submit look="danger">Erase this player for good</Submit>
          <Link href={back.href}>Cancel</Link>
        </div>
      </ActionForm>
    </>
  );
});
