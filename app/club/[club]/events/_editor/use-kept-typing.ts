import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';
import type { TypedSession } from './typed-session';

interface KeptTyping {
  session: TypedSession;
  setSession: Dispatch<SetStateAction<TypedSession>>;
  /** Goes up when the whole session is swapped, so that the boxes can start afresh. */
  generation: number;
  restored: boolean;
  startAgain(): void;
  forget(): void;
}

/** A browser that is out of room, or forbids storage, simply keeps nothing. */
function attemptStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Keeps what has been typed in the browser's tab, since a phone reloads a page whenever it likes. */
export function useKeptTyping(key: string, start: TypedSession): KeptTyping {
  const [first] = useState(start);
  const [session, setSession] = useState(first);
  const [{ generation, restored }, setOrigin] = useState({ generation: 0, restored: false });
  const forget = (): void => attemptStorage((storage) => storage.removeItem(key));

  useEffect(() => {
    const kept = attemptStorage((storage): TypedSession | null => JSON.parse(storage.getItem(key) ?? 'null'));
    if (!kept) return;
    setSession(kept);
    setOrigin({ generation: 1, restored: true });
  }, [key]);

  useEffect(() => {
    if (session !== first) attemptStorage((storage) => storage.setItem(key, JSON.stringify(session)));
  }, [key, session, first]);

  function startAgain(): void {
    forget();
    setSession(first);
    setOrigin({ generation: generation + 1, restored: false });
  }
  return { session, setSession, generation, restored, startAgain, forget };
}
