import { readFileSync } from 'node:fs';
import { rate, rating } from 'openskill';
import Papa from 'papaparse';

// What `overtrick rate` is timed against: the plain way to do its job with two good packages.

const skills = new Map();
let field = [];

function rateField() {
  const teams = field.map((row) => [row.player1, row.player2]);
  const before = teams.map((team) => team.map((player) => skills.get(player) ?? rating()));
  const after = rate(before, { score: field.map((row) => Number(row.percent)) });
  teams.forEach((team, entry) => {
    skills.set(team[0], after[entry][0]).set(team[1], after[entry][1]);
  });
  field = [];
}

Papa.parse(readFileSync(process.argv[2], 'utf8'), {
  header: true,
  skipEmptyLines: true,
  step({ data: row }) {
    const [first] = field;
    if (first && (first.session_id !== row.session_id || first.direction !== row.direction)) rateField();
    field.push(row);
  },
});
rateField();
process.stdout.write([...skills].map(([player, { mu, sigma }]) => `${player},${mu},${sigma}\n`).join(''));
