import type { ReactNode } from 'react';
import '@/styles/match.css';

export default function MatchesLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
