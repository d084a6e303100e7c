export function formText(form: FormData, name: string): string {
  return String(form.get(name) ?? '');
}

/** The desk of the club whose `slug` the form carries. */
export function deskOf(form: FormData): string {
  return `/club/${encodeURIComponent(formText(form, 'slug'))}`;
}
