export const SECTIONS = {
  results: { path: '', title: 'Results' },
  ladder: { path: '/ladder', title: 'Ladder' },
  improved: { path: '/improved', title: 'Most improved' },
  partnerships: { path: '/partnerships', title: 'Best partnerships' },
  attendance: { path: '/attendance', title: 'Attendance' },
} as const;

export type Section = keyof typeof SECTIONS;

export function isSection(name: string): name is Section {
  return Object.hasOwn(SECTIONS, name);
}
