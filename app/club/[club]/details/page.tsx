import { ActionForm } from '@/app/_components/action-form';
import { EmailField, TextAreaField, TextField } from '@/app/_components/fields';
import { TimeZoneField } from '@/app/_components/time-zone-field';
import { ClubLogo } from '@/app/_public/club-logo';
import { clubPageHandler } from '@/app/_server/page-handler';
import { Section } from '@/lib/reports/section';
import { viewClubDetails } from '@/lib/services/club-page/details';
import { viewLogoPath } from '@/lib/services/clubs/logo';
import { deleteLogo, saveDetails, saveLogo } from '../_public-page/actions';
import { PublicPageHeader } from '../_public-page/header';
import { LogoDrop } from './logo-drop';

export const metadata = { title: 'The club’s logo and address' };

export default clubPageHandler('manageClub', async ({ ctx, club, federation }) => {
  const values = { clubId: club.id };
  const [details, logo] = [await viewClubDetails(ctx, values), await viewLogoPath(ctx, values)];
  const box = (name: keyof typeof details): { name: string; defaultValue: string } => ({
    name,
    defaultValue: details[name] ?? '',
  });
  return (
    <>
      <PublicPageHeader club={club} current="details" />
      <div className="split">
        <ActionForm action={saveDetails} values={values} startedFrom={details} submit="Save">
          <h2>Address and contact</h2>
          <p className="muted">Fill in as much or as little as you like.</p>
          <TextAreaField
            {...box('about')}
            label="A welcome"
            hint="A sentence or two for somebody new."
            maxLength={600}
            rows={3}
          />
          <TextAreaField
            {...box('address')}
            label="Where you play"
            hint="Give the town, so that visitors can find you."
            maxLength={200}
            rows={3}
          />
          <TextField
            {...box('name')}
            label="Who to ask"
            hint="Check that they are happy to be named."
            autoComplete="off"
            maxLength={100}
          />
          <TextField {...box('phone')} label="Phone number" type="tel" autoComplete="off" maxLength={40} />
          <EmailField label="Email address" defaultValue={details.email ?? ''} />
          <TextField {...box('website')} label="The club’s own website" inputMode="url" autoComplete="off" />
          <TimeZoneField current={details.timeZone ?? ''} national={federation.timeZone} />
        </ActionForm>
        <Section title="Logo">
          {logo && (
            <div className="cluster">
              <ClubLogo path={logo} alt="The club’s logo" />
              <ActionForm action={deleteLogo} values={values} submit="Remove the logo" look="small" />
            </div>
          )}
          <ActionForm action={saveLogo} values={values}>
            <LogoDrop />
          </ActionForm>
        </Section>
      </div>
    </>
  );
});
