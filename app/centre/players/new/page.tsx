import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { PageHeader } from '@/app/_components/page-header';
import { demand } from '@/app/_server/ask';
import { addPersonAction } from '../actions';
import { PersonFields } from '../person-fields';

export const metadata = { title: 'Add a player' };

export default async function NewPlayerPage(): Promise<ReactElement> {
  await demand('runCentre');
  return (
    <>
      <PageHeader title="Add a player" back={{ href: '/centre/players', label: 'Players' }} />
      <ActionForm action={addPersonAction} className="stack narrow">
        <PersonFields />
        <div>
          <Submit>Add the player</Submit>
        </div>
      </ActionForm>
    </>
  );
}
