import type { ReactNode } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import styles from '@/app/_public/public.module.css';
import { NoticeWhen } from '@/app/partners/notice-when';
import { showDate } from '@/lib/core/club/wording';
import { Section } from '@/lib/reports/section';
import type { OwnNotice } from '@/lib/services/partner-finder/notices';
import { removeNotice } from '../actions';

export function OwnNotices({ notices, today }: { notices: readonly OwnNotice[]; today: string }): ReactNode {
  if (notices.length === 0) return null;
  return (
    <Section title="You are looking for a partner" look="tight">
      <ul className="card plain-list ruled split-rows">
        {notices.map((notice) => {
          const { club, occasion, dated, note } = notice;
          return (
            <li key={club.id + occasion}>
              <div>
                <NoticeWhen notice={notice} today={today} />
                <div className={`small muted ${styles.message}`}>{note}</div>
              </div>
              <ActionForm action={removeNotice} values={{ club: club.id, occasion }}>
                <Submit look="small">
                  Remove
                  <span className="visually-hidden">{` ${club.name}${dated ? `, ${showDate(dated.date, today)}` : ''}`}</span>
                </Submit>
              </ActionForm>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
