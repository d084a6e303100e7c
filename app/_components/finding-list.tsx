import type { ReactElement } from 'react';
import { showCount } from '@/lib/core/display';
import { describeFinding, type Finding } from '@/lib/core/finding';
import { Notice } from './notice';

const MOST_SHOWN = 100;
const LEVELS = [
  { level: 'error', verb: 'put right' },
  { level: 'warning', verb: 'check' },
] as const;

/** Errors, then warnings. Nothing at all where there are none. */
export function FindingList({ findings }: { findings: readonly Finding[] }): ReactElement {
  return (
    <>
      {LEVELS.map(({ level, verb }) => {
        const lines = [...new Set(findings.filter((finding) => finding.level === level).map(describeFinding))];
        if (lines.length === 0) return null;
        return (
          <Notice key={level} tone={level} title={`${showCount(lines.length, 'thing')} to ${verb}`}>
            <ul>
              {lines.slice(0, MOST_SHOWN).map((line) => (
                <li key={line}>{line}</li>
              ))}
              {lines.length > MOST_SHOWN && <li>And {lines.length - MOST_SHOWN} more.</li>}
            </ul>
          </Notice>
        );
      })}
    </>
  );
}
