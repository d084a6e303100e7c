'use server';

import { postNotice, withdrawNotice } from '@/lib/services/me/partner-finder';
import { sendMessage } from '@/lib/services/me/partner-messages';
import { changePrivacy } from '@/lib/services/me/privacy';
import type { FormState } from '../_components/form-state';
import { perform } from '../_server/perform';

export async function savePrivacy(_: FormState, form: FormData): Promise<FormState> {
  return perform(changePrivacy, form, () => 'Saved. Your choice applies everywhere from now.');
}

export async function saveNotice(_: FormState, form: FormData): Promise<FormState> {
  return perform(postNotice, form, ({ club }) => `You are in the partner finder for ${club}.`);
}

export async function removeNotice(_: FormState, form: FormData): Promise<FormState> {
  return perform(withdrawNotice, form);
}

export async function writeMessage(_: FormState, form: FormData): Promise<FormState> {
  return perform(sendMessage, form, () => 'Sent. Their answer will appear here.');
}
