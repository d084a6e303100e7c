import { ActionForm } from '@/app/_components/action-form';
import { RadioField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { Notice } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { Section } from '@/lib/reports/section';
import { viewPrivacy } from '@/lib/services/players/privacy';
import { savePrivacy } from '../actions';
import { ownPageHandler } from '../own-player';
import { VISIBILITY_LABELS } from './labels';

export const metadata = { title: 'Privacy' };

export default ownPageHandler(async ({ ctx }) => {
  const { chosen, defaultVisibility, ownClubs } = await viewPrivacy(ctx, {});
  const options = [
    {
      value: 'public',
      label: VISIBILITY_LABELS.public,
      hint: 'Anybody can see it, and you appear on lists and ladders.',
    },
    { value: 'members', label: VISIBILITY_LABELS.members, hint: 'Only players and club officials who have signed in.' },
    {
      value: 'private',
      label: VISIBILITY_LABELS.private,
      hint: `Only you, the centre and the directors of your own clubs${ownClubs.length > 0 ? `: ${ownClubs.join(', ')}` : ''}.`,
    },
    { value: 'default', label: 'The national default', hint: `That is now: ${VISIBILITY_LABELS[defaultVisibility]}.` },
  ];
  return (
    <>
      <PageHeader title="Privacy" />
      <ActionForm action={savePrivacy} startedFrom={{ visibility: chosen ?? 'default' }} submit="Save">
        <RadioField
          name="visibility"
          label="Who can see your rating?"
          options={options}
          defaultValue={chosen ?? 'default'}
        />
      </ActionForm>
      <Notice title="What stays public">
        <p>
          Your name, places and percentages stay in each event's results, and anybody could estimate your rating closely
          from those. Your results still count towards everybody's ratings, and handicaps already given stay as they
          were.
        </p>
        <p>Your address, phone number, email address and date of birth are never shown, whatever you choose.</p>
      </Notice>
      <Section title="More choices" look="tight">
        <Link href="/me/mail">Get your results by email</Link>
        <Link href="/me/find-a-partner">Join or leave the partner finder</Link>
        <a href="/me/data">Download your results and ratings</a>
        <Link href="/account">Change your password</Link>
      </Section>
    </>
  );
});
