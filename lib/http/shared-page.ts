// Next has no option to leave out its scripts, so this knows their markup. Check it when Next's pinned version changes.
import { createHash } from 'node:crypto';

/**
 * Whatever only a script can work: an action's form, a button that sends no form, a picker, or a part that React fills in
 * later. A page that has none of these is whole as it stands.
 */
const NEEDS_REACT = /needs-script|<noscript|method="POST"|type="button"|role="combobox"|<!--\$[?!]-->|__next_error__/;

const SMALL_BUTTON = /<button[^>]* data-(print|copy)=[^>]*>/g;

/** Does without React what `PrintButton` and `CopyBox` do, and a `Link` that keeps the reader's place on the page. */
const SMALL_SCRIPT = [
  'addEventListener("click",({target:t})=>{',
  'if(t.closest("[data-print]"))print();',
  'if(t.matches("[data-copy]")){getSelection().selectAllChildren(t.previousSibling);',
  'if(document.execCommand("copy"))t.textContent="Copied"}',
  'const a=t.closest("a[data-stay]");',
  'if(a)try{sessionStorage.stay=scrollY+" "+a.href}catch{}});',
  'try{const[y,to]=(sessionStorage.stay||"").split(" ");',
  'delete sessionStorage.stay;if(to===location.href)scrollTo(0,y)}catch{}',
].join('');

const SCRIPT = /<script\b([^>]*)>(.*?)<\/script>/gs;
const SCRIPT_PRELOAD = /<link(?=[^>]* as="script")[^>]*>/g;

/** Nothing reads it, and its place depends on timing, which would give one page two ETags. */
const IDLE_TAG = '<meta name="next-size-adjust" content=""/>';

/**
 * Makes a rendered page fit to send to many. It loses its scripts unless it needs them. A nonce that is shared protects
 * nothing, so `sources` allows by their hashes the inline scripts that had this one, and no others.
 */
export function sharedPage(rendered: string, nonce: string): { html: string; sources: string[] } {
  const withoutNonce = (text: string): string => text.replaceAll(` nonce="${nonce}"`, '').replaceAll(nonce, '');
  const allowed: string[] = [];
  const inline = (code: string, attributes = ''): string => {
    allowed.push(code);
    return `<script${attributes}>${code}</script>`;
  };
  const atEnd = (page: string, script: string): string => page.replace(/(<\/body><\/html>)?$/, (end) => script + end);

  let html = rendered.replace(SCRIPT, '').replace(SCRIPT_PRELOAD, '');
  if (!NEEDS_REACT.test(html.replace(SMALL_BUTTON, ''))) {
    if (/ data-(print|copy|stay)=/.test(html)) html = atEnd(html, inline(SMALL_SCRIPT));
  } else {
    // The page's data comes in many scripts, and a hash for each could make a header too long for a proxy.
    const data: string[] = [];
    html = rendered.replace(SCRIPT, (whole, attributes: string, code: string) => {
      if (code === '' || !attributes.includes(` nonce="${nonce}"`)) return whole;
      if (!code.startsWith('self.__next_f.push(')) return inline(withoutNonce(code), attributes);
      data.push(withoutNonce(code));
      return '';
    });
    if (data.length > 0) html = atEnd(html, inline(data.join(';')));
  }
  const hashes = allowed.map((code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`);
  return { html: withoutNonce(html).replace(IDLE_TAG, ''), sources: [...new Set(hashes)] };
}
