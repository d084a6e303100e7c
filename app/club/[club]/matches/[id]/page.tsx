import { MatchDeals } from '@/app/_boards/match-deals';
import { MatchDealsCard } from '@/app/_boards/match-deals-card';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { CopyBox } from '@/app/_components/copy-box';
import { NumberField, SelectField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { BackLink } from '@/app/_components/page-header';
import { ReportLinks } from '@/app/_components/report-links';
import { MatchDownloads } from '@/app/_match/downloads';
import { clubPageHandler } from '@/app/_server/page-handler';
import { describeBoards } from '@/lib/core/deals/describe';
import { MatchReport } from '@/lib/reports/match/match-report';
import { Section } from '@/lib/reports/section';
import { viewMatchDeals } from '@/lib/services/hand-records/match-deals';
import { revisionShown } from '@/lib/services/matches/save';
import { viewMatch } from '@/lib/services/matches/view';
import { dropMatchDeals, holdMatch, takeMatchDealsAway } from '../../deals/actions';
import { changeSharing, deleteMatch, saveOptions } from '../actions';

export const metadata = { title: 'Match analysis' };

export default clubPageHandler<'id'>('analyseMatches', async ({ ctx, club: { id: clubId, slug }, params }) => {
  const matchId = params.id;
  const { report, match, teamId, boardLimit, link, revision } = await viewMatch(ctx, { clubId, matchId });
  const dealt = await viewMatchDeals(ctx, { clubId, matchId });
  const home = `/club/${slug}/matches`;
  const here = `${home}/${matchId}`;
  const values = { clubId, matchId, slug };

  return (
    <>
      <div className="cluster apart no-print">
        <BackLink href={home} label="Teams of eight" />
        <div className="cluster">
          <Link href={`${here}/edit`}>Correct the match</Link>
          <a href="#more">Share, download or rescore</a>
          <ReportLinks pdf={`${here}/pdf`} />
        </div>
      </div>
      <MatchReport {...report} />
      <MatchDeals dealt={dealt} path={here} />
      <MatchDealsCard
        dealt={{ ...dealt, boards: dealt.deals.length > 0 ? describeBoards(dealt.deals) : null }}
        values={values}
        actions={{ drop: dropMatchDeals, remove: takeMatchDealsAway, hold: holdMatch }}
        whoSees="Anyone with the match’s link sees them"
        slug={slug}
      />
      <div id="more" className="grid no-print">
        <Section title="Share" look="card">
          <ActionForm action={changeSharing} values={{ ...values, share: link ? 'no' : 'yes' }}>
            <p>
              {link
                ? 'Anyone with this link can read the analysis.'
                : 'Only the club’s directors can see this match. A link lets your team read it without signing in.'}
            </p>
            {link && <CopyBox text={link} />}
            <Submit look="">{link ? 'Stop sharing' : 'Make a link'}</Submit>
          </ActionForm>
        </Section>
        <Section title="Download" look="card">
          <MatchDownloads href={(name) => `${here}/files/${name}`} />
        </Section>
        <Section title="Rescore" look="card">
          <ActionForm
            action={saveOptions}
            values={values}
            startedFrom={{ boardLimit, teammates: report.analysis.teammates }}
            submit="Score again"
            look=""
          >
            <NumberField
              name="boardLimit"
              label="Boards to score"
              hint={`How many, from the first played. Leave it blank for all ${match.boards.length}.`}
              defaultValue={boardLimit ?? ''}
            />
            <SelectField
              name="teammates"
              label={`Team-mates of ${match.pairs[0]}`}
              hint="For scoring as two teams of four."
              options={match.pairs.map((label, index) => ({ value: String(index + 1), label })).slice(1)}
              defaultValue={String(report.analysis.teammates)}
            />
          </ActionForm>
        </Section>
      </div>
      <div className="stack tight no-print">
        <p>
          <Link href={`${home}/teams/${teamId}`}>See this team’s season</Link>
        </p>
        <details>
          <summary>Delete this match</summary>
          <ActionForm
            action={deleteMatch}
            values={values}
            startedFrom={revisionShown({ revision })}
            submit="Delete it for good"
            look="danger"
          >
            <p>
              The match will go for good, from the season too. Download the match file first if you may want it again.
            </p>
          </ActionForm>
        </details>
      </div>
    </>
  );
});
