import { redirect } from 'next/navigation';
import { demand } from '../_server/ask';

export default async function CentrePage(): Promise<never> {
  await demand('runCentre');
  redirect('/centre/month-end');
}
