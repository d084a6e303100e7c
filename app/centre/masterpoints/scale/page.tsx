import type { ReactElement } from 'react';
import { ActionForm } from '@/app/_components/action-form';
import { NumberField, RadioField, SelectField, TextField } from '@/app/_components/fields';
import { Note } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { pageHandler } from '@/app/_server/page-handler';
import { capitalized } from '@/lib/core/display';
import { prizes } from '@/lib/core/masterpoints/apply-scale';
import { type Colour, colourOf, showAmount } from '@/lib/core/session/awards';
import type { Scale } from '@/lib/core/session/scale';
import { Section } from '@/lib/reports/section';
import { Table } from '@/lib/reports/table';
import { viewScale } from '@/lib/services/masterpoints/scale';
import { removeScaleAction, scaleAction } from '../actions';
import { BACK, openScheme } from '../open-scheme';

export const metadata = { title: 'The scale of masterpoints' };

const METHODS = [
  {
    value: 'steps',
    label: 'In equal steps',
    hint: 'The last place that wins gets the rate, and each above it that much more.',
  },
  {
    value: 'tables',
    label: 'By the number of tables',
    hint: 'The winner gets the rate for each table, and the rest a percentage of that.',
  },
];

const RATES = [
  ['oneWinner', 'Pairs, one winner'],
  ['twoWinners', 'Pairs, two winners'],
  ['teams', 'Teams'],
  ['individual', 'Individual'],
] as const;

function Examples({ scale, colour }: { scale: Scale; colour: Colour }): ReactElement {
  const rows = [
    { session: '6 tables, one winner', won: prizes(scale, scale.oneWinner, 6, 2) },
    { session: '12 tables, each direction', won: prizes(scale, scale.twoWinners, 12, 1) },
    { session: '8 teams', won: prizes(scale, scale.teams, 8, 1) },
  ];
  return (
    <Table
      label="Examples"
      rows={rows}
      columns={[
        { heading: 'Session', rowHeader: true, cell: (row) => row.session },
        {
          heading: `${capitalized(colour.name)}, from first place`,
          cell: ({ won }) => won.map((each) => showAmount(each, colour)).join(', ') || null,
        },
      ]}
    />
  );
}

export default pageHandler('runCentre', async ({ ctx }) => {
  const { colours } = await openScheme(ctx);
  const { saved, typed } = await viewScale(ctx, {});
  const field = (name: keyof Scale) => ({ name, defaultValue: typed[name] });
  return (
    <>
      <PageHeader
        title="The scale"
        lead="It works out the awards of a session whose file has none. Those who tie share them."
        back={BACK}
      />
      {!saved && <Note>No scale is in use. Here is one to start from: check it, then save it.</Note>}
      <div className="split">
        <ActionForm
          action={scaleAction}
          startedFrom={saved ? typed : {}}
          className="card stack"
          submit="Save the scale"
        >
          <div className="cluster bottom">
            <SelectField
              label="Colour"
              className="short"
              options={colours.map(({ name }) => ({ value: name, label: capitalized(name) }))}
              {...field('colour')}
            />
            <TextField label="For play from" type="date" {...field('from')} />
          </div>
          <div className="cluster bottom">
            <NumberField label="Fewest boards" {...field('leastBoards')} />
            <NumberField label="Fewest tables" {...field('leastTables')} />
            <NumberField label="Percentage of the field that wins" decimal {...field('share')} />
          </div>
          <RadioField label="How the awards fall" options={METHODS} {...field('method')} />
          <fieldset className="field">
            <legend>The rate, for each player</legend>
            <div className="cluster bottom">
              {RATES.map(([name, label]) => (
                <NumberField key={name} label={label} decimal {...field(name)} />
              ))}
            </div>
          </fieldset>
          <TextField
            label="Percentages, from second place"
            hint="Only when awards go by tables. Like 70, 50, 35. Later places tail off."
            {...field('percentages')}
          />
          <NumberField
            label="The most that a place can win"
            hint="Leave it empty for no limit."
            decimal
            {...field('most')}
          />
          <NumberField
            label="For winning a match head to head"
            hint="As in a league. A draw is half."
            decimal
            {...field('matchWon')}
          />
        </ActionForm>
        {saved && (
          <Section title="What the saved scale gives">
            <Examples scale={saved} colour={colourOf(saved.colour, colours)} />
            <p>A finalized session keeps the scale that it had, even when it is corrected.</p>
            <ActionForm action={removeScaleAction} submit="Stop using a scale" look="" />
          </Section>
        )}
      </div>
    </>
  );
});
