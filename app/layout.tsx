import '@fontsource-variable/source-sans-3';
import '@fontsource-variable/source-serif-4';
import '@/styles/tokens.css';
import '@/styles/base.css';
import '@/styles/report.css';
import '@/styles/controls.css';
import '@/styles/frame.css';
import '@/styles/card-room.css';
import '@/styles/player.css';
import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { Masthead } from './_components/masthead';
import { NavLinks } from './_components/nav-links';
import { Suits } from './_public/suits';
import { currentFederation } from './_server/call-service';
import { requestContext } from './_server/context';
import { StorageWarnings } from './storage-warnings';

export const dynamic = 'force-dynamic';

export async function generateMetadata(): Promise<Metadata> {
  const { name } = await currentFederation();
  return {
    title: { default: name, template: `%s · ${name}` },
    manifest: '/manifest.webmanifest',
    icons: {
      icon: [
        { url: '/favicon.ico', sizes: '32x32' },
        { url: '/icon.svg', type: 'image/svg+xml' },
      ],
      apple: '/apple-touch-icon.png',
    },
  };
}

const FOOTER = [
  { href: '/how-ratings-work', label: 'How ratings work' },
  { href: '/accuracy', label: 'How accurate they are' },
  { href: '/club-strength', label: 'Club strength' },
  { href: '/lists', label: 'Lists to print' },
  { href: '/where-to-play', label: 'Where to play' },
  { href: '/partners', label: 'Find a partner' },
];

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  const [{ actor }, { name, invented, paper }] = await Promise.all([requestContext(), currentFederation()]);
  return (
    <html lang="en-GB">
      <body data-paper={paper}>
        <header>
          <a className="skip-link" href="#main">
            Skip to the page
          </a>
          {invented && (
            <div className="invented">
              <div className="bounds">A demonstration: every person, club and result is invented.</div>
            </div>
          )}
          <Masthead name={name} actor={actor} />
        </header>
        <main id="main" className="bounds stack" tabIndex={-1}>
          <StorageWarnings actor={actor} />
          {children}
        </main>
        <footer className="site-footer baize">
          <div className="bounds stack tight">
            <Suits />
            <NavLinks label="More" items={FOOTER} />
            <p className="small muted">Made with Overtrick, an open-source rating portal for duplicate bridge.</p>
          </div>
        </footer>
      </body>
    </html>
  );
}
